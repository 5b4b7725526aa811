// Package store keeps every network's data in one Badger database. Each network
// has a Space of its own, with snapshots for readers and batches for its one writer.
package store

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
)

// Directory is the database's place in a data directory.
const Directory = "db"

// Format is the version of the layout of keys and values.
const Format = "1"

// Values from this size go to Badger's value log, where compaction does not copy them again.
const valueLogThreshold = 64

// ErrInUse means that another process has the database open.
var ErrInUse = errors.New("is in use by another skep; stop that one, or give this one another --data")

// DB is an open database.
type DB struct {
	badger  *badger.DB
	scratch string // the directory that goes with it, if it is not to last
}

// Open opens or creates the database in dir.
func Open(dir string, log *slog.Logger) (*DB, error) {
	return openWith(tuned(dir).WithSyncWrites(true).WithLogger(newPacer(log)))
}

// OpenScratch creates a database that syncs nothing and is removed when it is closed.
// Badger's in-memory mode would not do: it takes no value over 1 MiB.
func OpenScratch(log *slog.Logger) (*DB, error) {
	dir, err := os.MkdirTemp("", "skep-scratch-")
	if err != nil {
		return nil, err
	}
	// Nobody waits on its compactions, so they are few and large.
	db, err := openWith(tuned(dir).WithLogger(badgerLog{log}).WithMemTableSize(32 << 20).
		WithNumLevelZeroTables(12).WithNumLevelZeroTablesStall(24).WithBaseLevelSize(1 << 30).WithBaseTableSize(8 << 20))
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	db.scratch = dir
	return db, nil
}

func tuned(dir string) badger.Options {
	how := badger.DefaultOptions(dir)
	how.TableSizeMultiplier = 1 // every table is then of 2 MiB, and quick to build and to sync
	return how.
		WithDetectConflicts(false). // each space has one writer
		WithMemTableSize(16 << 20).
		WithNumMemtables(2).
		WithValueThreshold(valueLogThreshold).
		WithValueLogFileSize(256 << 20).
		WithCompression(options.None). // tables are then read in place, with no block cache
		WithBlockCacheSize(0).
		WithNumCompactors(2).
		WithBaseLevelSize(64 << 20).
		WithMetricsEnabled(false)
}

func openWith(how badger.Options) (*DB, error) {
	dir := how.Dir
	opened, err := badger.Open(how)
	if err != nil {
		// Badger flattens the cause into text.
		if strings.Contains(err.Error(), "Another process is using this Badger database") {
			return nil, fmt.Errorf("%s %w", dir, ErrInUse)
		}
		return nil, fmt.Errorf("open %s: %w", dir, err)
	}
	db := &DB{badger: opened}
	if err := db.checkFormat(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", dir, err), db.Close())
	}
	return db, nil
}

func (db *DB) checkFormat() error {
	batch := db.Host().Begin()
	defer batch.Discard()
	switch stored, err := batch.Get(KeyFormat); {
	case err != nil:
		return err
	case stored == nil:
		batch.Put(KeyFormat, []byte(Format))
		return batch.Commit()
	case string(stored) != Format:
		return fmt.Errorf("the data is in format %s and this skep reads format %s; use the skep that wrote it, or a later one", stored, Format)
	}
	return nil
}

// Close flushes and closes the database.
func (db *DB) Close() error { return errors.Join(db.badger.Close(), os.RemoveAll(db.scratch)) }

// Host returns the space that belongs to no network.
func (db *DB) Host() *Space { return db.Network("") }

// Network returns a network's space. Its writer must keep to the one value,
// which remembers what it has read.
func (db *DB) Network(name string) *Space {
	return &Space{db: db.badger, prefix: name + "/", hot: newHotKeys(), floors: floors{}}
}

// Space is a part of the database that shares no key with any other.
type Space struct {
	db     *badger.DB
	prefix string
	hot    *hotKeys
	floors floors
	draft  *draft
}
