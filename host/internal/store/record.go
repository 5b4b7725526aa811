package store

import (
	"fmt"

	"github.com/ethereum/go-ethereum/rlp"
)

// The host's own records are RLP: it has one encoding for each value, which a
// hash chain and a byte-for-byte replay both need.

// Encode returns a record's stored form.
func Encode(record any) []byte {
	encoded, err := rlp.EncodeToBytes(record)
	if err != nil {
		panic(err) // a type that RLP cannot hold
	}
	return encoded
}

// Decode is the inverse of [Encode].
func Decode[T any](stored []byte) (*T, error) {
	record := new(T)
	if err := rlp.DecodeBytes(stored, record); err != nil {
		return nil, fmt.Errorf("a stored %T is damaged: %w", *record, err)
	}
	return record, nil
}

// Count returns the counter at key, which starts from 0.
func Count(r Reader, key string) (uint64, error) {
	stored, err := r.Get(key)
	if stored == nil {
		return 0, err
	}
	return ParseNumber(string(stored)), nil
}

// Add changes the counter at key, and returns what it was.
func Add(w Writer, key string, delta int64) (uint64, error) {
	count, err := Count(w, key)
	w.Put(key, []byte(Number(count+uint64(delta))))
	return count, err
}

// Load returns the record at key, or nil.
func Load[T any](r Reader, key string) (*T, error) {
	stored, err := r.Get(key)
	if stored == nil || err != nil {
		return nil, err
	}
	return Decode[T](stored)
}
