package store

import (
	"errors"
	"iter"

	"github.com/dgraph-io/badger/v4"
)

// Each visits every key of every space, as they are at one moment. Badger's own backup reads from several moments.
func (db *DB) Each(visit func(key string, value []byte) error) (err error) {
	whole := &Snapshot{txn: db.badger.NewTransaction(false)}
	defer whole.Discard()
	scanErr := whole.Scan(Range{}, func(key string, value []byte) bool {
		err = visit(key, value)
		return err == nil
	})
	return errors.Join(scanErr, err)
}

// Fill writes into a new database what [DB.Each] gave of another.
func (db *DB) Fill(pairs iter.Seq2[string, []byte]) error {
	batch := db.badger.NewWriteBatch()
	defer batch.Cancel()
	for key, value := range pairs {
		if err := batch.Set([]byte(key), value); err != nil {
			return err
		}
	}
	if err := batch.Flush(); err != nil {
		return err
	}
	return db.checkFormat()
}

// leastWaste is the share of a file of values that must be dead before it is rewritten. The journal
// keeps a copy of each value for good, so Badger's usual half would never be reached.
const leastWaste = 0.2

// Collect gives back the room of overwritten and deleted values in one file, and reports whether it found such a file.
func (db *DB) Collect() (found bool, err error) {
	if err = db.badger.RunValueLogGC(leastWaste); errors.Is(err, badger.ErrNoRewrite) {
		return false, nil
	}
	return err == nil, err
}
