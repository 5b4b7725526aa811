package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// standing is what a network runs, and what it is about to. The writer replaces it whole, between two calls.
type standing struct {
	history  change.History
	program  *Program
	replaced chan struct{} // is closed then
}

func newStanding(history change.History, program *Program) *standing {
	return &standing{history, program, make(chan struct{})}
}

// migration returns the change that has the state half migrated, or nil.
func (s *standing) migration() *change.Record {
	if open := s.history.Open(); open != nil && open.State.HoldsCommands() {
		return open
	}
	return nil
}

// note commits a record with the current entry: a new one, or the next state of the open one.
func (w *writer) note(record change.Record, program *Program) {
	earlier := w.standing.history
	if earlier.Open() != nil {
		earlier = earlier[:len(earlier)-1]
	}
	putRecord(w.batch, &record)
	w.standing = newStanding(append(slices.Clip(earlier), &record), program)
}

// view returns a snapshot with the standing that goes with it.
func (n *Network) view() (*store.Snapshot, *standing) {
	n.switching.RLock()
	defer n.switching.RUnlock()
	return n.space.Snapshot(), n.published.Load()
}

// commitAndPublish lets no reader see one version's code with another's state.
func (w *writer) commitAndPublish() error {
	old := w.published.Load()
	if old == w.standing {
		return w.batch.Commit()
	}
	w.switching.Lock()
	defer w.switching.Unlock()
	if err := w.batch.Commit(); err != nil {
		return err
	}
	w.published.Store(w.standing)
	close(old.replaced)
	w.timers.notice(0)
	return nil
}

func recordKey(entry uint64) string { return store.AreaChanges + store.Number(entry) }

func putRecord(w store.Writer, r *change.Record) { w.Put(recordKey(r.Entry), wire.Marshal(r)) }

// StoredHistory returns a network's changes, or nil if there is no such network.
func StoredHistory(db *store.DB, name string) (change.History, error) {
	state := db.Network(name).Snapshot()
	defer state.Discard()
	return readHistory(state)
}

func readHistory(state store.Reader) (history change.History, err error) {
	scanErr := state.Scan(store.Range{Prefix: store.AreaChanges}, func(_ string, stored []byte) bool {
		history = append(history, new(change.Record))
		err = wire.Unmarshal(stored, history[len(history)-1])
		return err == nil
	})
	if len(history) > 0 && history.InForce() == nil {
		err = errors.Join(err, errors.New("the stored history has no version in force"))
	}
	return history, errors.Join(scanErr, err)
}

// StoredBundle returns the bundle that a change of some network names.
func StoredBundle(db *store.DB, digest string) (*bundle.Bundle, error) {
	packed, err := PackedBundle(db, digest)
	if err != nil {
		return nil, err
	}
	b, err := bundle.Open(packed)
	if err != nil {
		return nil, fmt.Errorf("the stored bundle: %w", err)
	} else if b.Digest != digest {
		return nil, fmt.Errorf("the stored bundle is %s, but %s was signed", b.Digest, digest)
	}
	return b, nil
}

// PackedBundle returns the file of a bundle that the network's history names, or nil.
func (n *Network) PackedBundle(digest string) ([]byte, error) {
	if !n.History().Names(digest) {
		return nil, nil
	}
	return PackedBundle(n.db, digest)
}

// PackedBundle returns a stored bundle's file, unchecked.
func PackedBundle(db *store.DB, digest string) ([]byte, error) {
	packed, err := db.Host().Get(store.AreaBundles + digest)
	if err == nil && packed == nil {
		err = fmt.Errorf("the bundle sha256:%.64s is missing", digest)
	}
	return packed, err
}

// KeepBundle stores a bundle's file under its digest.
func KeepBundle(db *store.DB, packed []byte) error {
	shared := db.Host().Begin()
	defer shared.Discard()
	shared.Put(store.AreaBundles+bundle.Digest(packed), packed)
	return shared.Commit()
}

// Record returns the record of a change that the entry wrote, or nil.
func (e *Entry) Record() *change.Record {
	for _, w := range e.Writes {
		if record := new(change.Record); e.Role == RoleChange && strings.HasPrefix(w.Key, store.AreaChanges) && wire.Unmarshal(w.Value, record) == nil {
			return record
		}
	}
	return nil
}
