package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// A migration writes in place, through an undo log. Meanwhile commands and timers wait, and
// queries run the old version on the state as the log says it was.

// longestHold is how long a command waits for a migration before it is told to come back.
const longestHold = 10 * time.Second

// errHeld drops a command that met a migration.
var errHeld = errors.New("the state is being migrated")

// progress is how far the open change's migration has come.
type progress struct {
	BeganAt uint64
	Steps   uint64
	Cursor  []byte
}

func (p *progress) done() bool { return p.Steps > 0 && len(p.Cursor) == 0 }

func (p *progress) step(inForce, next *Program) *job {
	return &job{migrator: next, dossier: dossier{patient: true}, Call: Call{
		Role: abi.RoleMigration, Handler: abi.MigrationFrom(inForce.Manifest.Layout), Input: wire.Marshal(abi.Progress{Cursor: p.Cursor}),
	}}
}

func undoLogOf(r *change.Record) store.UndoLog {
	return store.UndoLog(store.AreaUndo + store.Number(r.Entry))
}

func (w *writer) beginMigration(record change.Record, now int64) {
	w.batch.Put(store.KeyMigration, store.Encode(progress{BeganAt: uint64(now)}))
	record.State = change.Migrating
	w.note(record, w.standing.program)
}

// migrate runs the next step, if there is one.
func (c *changer) migrate(s *standing, open *change.Record) (done bool, err error) {
	state := c.Snapshot()
	at, err := store.Load[progress](state, store.KeyMigration)
	state.Discard()
	if err != nil || at.done() {
		return err == nil, err
	}
	if limit := s.program.Charter.MaxMigration; c.now()-int64(at.BeganAt) > limit.Milliseconds() {
		return false, c.abandon(open, fmt.Errorf("its migration was not done after %d steps and %s, the charter's maxMigration", at.Steps, limit))
	}
	j := at.step(s.program, c.next)
	if _, err = c.do(context.Background(), j, c.command); j.cause != nil && !errors.Is(err, ErrStopped) {
		return false, c.abandon(open, fmt.Errorf("step %d of its migration: %w", at.Steps+1, j.cause))
	}
	return false, err
}

// runMigration is [attempt.run] for a step.
func (w *writer) runMigration(a *attempt, input []byte) (Reply, error) {
	undoable := &store.Undoable{Writer: w.batch, Log: undoLogOf(w.standing.migration())}
	a.writes = undoable
	reply, err := a.run(input)
	if undoable.Err != nil {
		return Reply{}, undoable.Err
	} else if err != nil {
		return Reply{}, err
	}
	next, err := argument[abi.Progress]("the reply of a migration's step", reply.Body)
	if err != nil {
		return Reply{}, err
	}
	at, err := store.Load[progress](w.batch, store.KeyMigration)
	if err == nil {
		w.batch.Put(store.KeyMigration, store.Encode(progress{at.BeganAt, at.Steps + 1, next.Cursor}))
	}
	return reply, err
}

// awaitMigration returns once there is none.
func (n *Network) awaitMigration(ctx context.Context) error {
	for tooLong := time.After(longestHold); ; {
		s := n.published.Load()
		if s.migration() == nil {
			return nil
		}
		select {
		case <-s.replaced:
		case <-tooLong:
			return ErrMigrating
		case <-ctx.Done():
			return ErrStopped
		case <-n.stopping.Done():
			return ErrStopped
		}
	}
}

// undo takes back a part of a migration. After the last, the change has ended.
type undo struct{}

func (undo) apply(w *writer, now int64) error {
	record := w.standing.migration()
	if record == nil || record.State != change.Undoing {
		return errNothingToDo
	}
	undid, err := undoLogOf(record).Undo(w.batch)
	if err == nil && !undid {
		w.giveUp(*record, now)
	}
	return err
}

// forget drops a part of the undo logs of migrations that have succeeded.
type forget struct{}

func (forget) apply(w *writer, _ int64) error {
	if w.standing.migration() != nil {
		return errNothingToDo
	}
	if forgot, err := store.UndoLog(store.AreaUndo).Forget(w.batch); forgot || err != nil {
		return err
	}
	return errNothingToDo
}
