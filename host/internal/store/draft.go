package store

import "github.com/dgraph-io/ristretto/v2/z"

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

func (d *draft) notePut(key string) {
	if d != nil {
		d.written.Add(z.MemHashString(key))
	}
}

// lacks reports that a key has certainly never been committed.
func (d *draft) lacks(key string) bool { return d != nil && !d.written.Has(z.MemHashString(key)) }

func (d *draft) batchWeight() int {
	if d == nil {
		return MaxStepWeight
	}
	return draftBatchWeight
}

func (d *draft) splitsAfter(keys int) bool { return d != nil && keys%draftKeysPerCommit == 0 }
