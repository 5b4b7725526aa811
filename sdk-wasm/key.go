package sdk

import (
	"encoding/binary"
	"math/bits"
	"reflect"
	"strings"
)

var stateNames = map[string]bool{}

// claimPrefix reserves the keys of one state declaration.
func claimPrefix(name string) []byte {
	if stateNames[name] {
		panic("sdk: two state declarations are named " + name)
	}
	stateNames[name] = true
	prefix := appendStringKey(nil, name)
	return prefix[:len(prefix):len(prefix)]
}

// newKey starts a key with room for the rest of it.
func newKey(prefix []byte) []byte { return append(make([]byte, 0, 128), prefix...) }

// appendKey encodes strings, integers, booleans, amounts and structs of them so
// that the bytes sort as the values do and no key is a prefix of another.
func appendKey[K any](key []byte, part K) []byte {
	return appendValueKey(key, reflect.ValueOf(&part).Elem())
}

var amountType = reflect.TypeFor[Amount]()

func appendValueKey(key []byte, part reflect.Value) []byte {
	switch kind := part.Kind(); {
	case kind == reflect.String:
		return appendStringKey(key, part.String())
	case part.CanInt():
		return appendIntKey(key, part.Int())
	case kind == reflect.Bool && part.Bool():
		return append(key, 1)
	case kind == reflect.Bool:
		return append(key, 0)
	case part.Type() == amountType:
		units := part.Interface().(Amount).Int()
		if units.Sign() < 0 {
			panic("sdk: a negative amount cannot be part of a key")
		}
		magnitude := units.Bytes()
		return append(appendIntKey(key, int64(len(magnitude))), magnitude...)
	case kind == reflect.Struct:
		for i := range part.NumField() {
			key = appendValueKey(key, part.Field(i))
		}
		return key
	}
	panic("sdk: a key is made of strings, signed integers, booleans and amounts, not " + part.Type().String())
}

// A string ends with a 0 byte. The bytes 0 and 1 inside it become 1,1 and 1,2.
func appendStringKey(key []byte, text string) []byte {
	if strings.IndexByte(text, 0) >= 0 || strings.IndexByte(text, 1) >= 0 {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\x01", "\x01\x02"), "\x00", "\x01\x01")
	}
	return append(append(key, text...), 0)
}

// An integer is a byte that orders by sign and length, then its significant bytes.
func appendIntKey(key []byte, n int64) []byte {
	length := (bits.Len64(uint64(n^n>>63)) + 7) / 8
	lead := 0x80 + length
	if n < 0 {
		lead = 0x7f - length
	}
	var digits [8]byte
	binary.BigEndian.PutUint64(digits[:], uint64(n))
	return append(append(key, byte(lead)), digits[8-length:]...)
}
