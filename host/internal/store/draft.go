package store

import (
	"strings"

	"github.com/dgraph-io/ristretto/v2/z"
)

// Draft returns a space, by a name that has never been used, for a lone writer whose work is thrown
// away if anything fails. Its batches are not atomic, and cost about half as much.
func (db *DB) Draft(name string) *Space {
	s := db.Network(name)
	s.draft = &draft{z.NewBloomFilter(draftFilterBits, 2)}
	return s
}

const (
	draftFilterBits  = 1 << 27 // wrong of one absent key in 15, once it holds 20 million
	draftBatchWeight = 8 << 20
	// Badger applies a transaction's keys in random order. Many small ones keep them nearly sorted, which spares the CPU's cache.
	draftKeysPerCommit = 256
)

// draft is what sets such a space apart. It is nil for any other.
type draft struct{ written *z.Bloom }

// notePut notes a key, and each of its beginnings that ends in a zero byte, as the names and groups of a protocol's indexes do.
func (d *draft) notePut(key string) {
	if d == nil {
		return
	}
	for end := range len(key) - 1 {
		if key[end] == 0 {
			d.written.Add(z.MemHashString(key[:end+1]))
		}
	}
	d.written.Add(z.MemHashString(key))
}

// lacks reports that a key has certainly never been committed.
func (d *draft) lacks(key string) bool { return d != nil && !d.written.Has(z.MemHashString(key)) }

// lacksAll reports the same of every key under a prefix. Badger would look for them in each of its tables.
func (d *draft) lacksAll(prefix string) bool {
	noted := prefix[:strings.LastIndexByte(prefix, 0)+1]
	return noted != "" && d.lacks(noted)
}

func (d *draft) batchWeight() int {
	if d == nil {
		return MaxStepWeight
	}
	return draftBatchWeight
}

func (d *draft) splitsAfter(keys int) bool { return d != nil && keys%draftKeysPerCommit == 0 }
