package store

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dgraph-io/badger/v4"
)

// Reader reads one consistent state. The values it returns must not be changed.
type Reader interface {
	// Get returns nil if there is no such key, and an empty slice for an empty value.
	Get(key string) ([]byte, error)
	// Scan visits a range in order until visit returns false. Keys are given without the range's prefix.
	Scan(r Range, visit func(key string, value []byte) bool) error
}

// Range is the keys that start with Prefix.
type Range struct {
	Prefix     string
	After      string // if set, only the keys past Prefix+After in the direction of the scan
	Descending bool
}

// start returns where a scan begins. That key itself is left out if After is set.
func (r Range) start() string {
	if r.Descending && r.After == "" {
		return r.Prefix + afterEveryKey
	}
	return r.Prefix + r.After
}

// MaxKeyLength bounds the part of a key that follows the prefix of any scan.
const MaxKeyLength = 512

var afterEveryKey = strings.Repeat("\xff", MaxKeyLength+1)

// Snapshot is the committed state of a space at one moment.
type Snapshot struct {
	txn    *badger.Txn
	prefix string
}

// Snapshot returns the state as it is now. Discard it after use.
func (s *Space) Snapshot() *Snapshot { return &Snapshot{s.db.NewTransaction(false), s.prefix} }

// Get reads one committed value.
func (s *Space) Get(key string) ([]byte, error) {
	snapshot := s.Snapshot()
	defer snapshot.Discard()
	return snapshot.Get(key)
}

// Discard releases the snapshot.
func (s *Snapshot) Discard() { s.txn.Discard() }

// Get implements [Reader].
func (s *Snapshot) Get(key string) ([]byte, error) {
	value, err := s.get(key)
	if errors.Is(err, ErrDamaged) { // unless the collector has just moved it
		return s.get(key)
	}
	return value, err
}

func (s *Snapshot) get(key string) ([]byte, error) {
	item, err := s.txn.Get([]byte(s.prefix + key))
	if errors.Is(err, badger.ErrKeyNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return valueOf(item)
}

// Scan implements [Reader].
func (s *Snapshot) Scan(r Range, visit func(key string, value []byte) bool) error {
	_, err := s.scan(r, visit)
	return err
}

func (s *Snapshot) scan(r Range, visit func(key string, value []byte) bool) (dead deadRun, err error) {
	anyLive := false
	prefix := s.prefix + r.Prefix
	// Without AllVersions, a descending scan runs on past the prefix, through every deleted key that it meets.
	cursor := s.txn.NewIterator(badger.IteratorOptions{Prefix: []byte(prefix), Reverse: r.Descending, AllVersions: true})
	defer cursor.Close()
	for cursor.Seek([]byte(s.prefix + r.start())); cursor.Valid(); {
		key := string(cursor.Item().Key())
		value, err := newestVersion(cursor, key, r.Descending)
		if err != nil {
			return dead, err
		}
		if key = key[len(prefix):]; r.After != "" && key == r.After {
			continue
		}
		if anyLive = anyLive || value != nil; !anyLive {
			dead = deadRun{dead.count + 1, key}
		} else if value != nil && !visit(key, value) {
			break
		}
	}
	return dead, nil
}

// newestVersion returns the value of the key under the cursor, or nil if it is
// deleted, and moves on to the next key. Versions come newest first, and so
// oldest first in a descending scan.
func newestVersion(cursor *badger.Iterator, key string, descending bool) (value []byte, err error) {
	for first := true; cursor.Valid() && string(cursor.Item().Key()) == key; cursor.Next() {
		if first || descending {
			value = nil
			if item := cursor.Item(); !item.IsDeletedOrExpired() {
				value, err = valueOf(item)
			}
		}
		first = false
	}
	return value, err
}

// ErrDamaged is for a value that the store lists and cannot read.
var ErrDamaged = errors.New("the data is damaged; restore it from a backup")

// valueOf tells an empty value from one that is lost, for which Badger gives no error.
func valueOf(item *badger.Item) ([]byte, error) {
	value, err := item.ValueCopy([]byte{})
	if err == nil && len(value) == 0 && item.ValueSize() > 0 {
		return nil, fmt.Errorf("%.80q: %w", item.Key(), ErrDamaged)
	}
	return value, err
}
