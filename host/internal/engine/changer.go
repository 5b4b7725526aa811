package engine

import (
	"errors"
	"sync"
	"time"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// changer sees an accepted change through: its timelock, its migration, the switch and the clearing up.
// Each step is an entry, and the writer decides whether it still fits, so the host may die at any point.
type changer struct {
	*Network
	mu       sync.Mutex // held for a step, and for a submission
	next     *Program   // of the open change, once it has been started
	onSwitch []func()
}

// OnSwitch adds to what is told after each switch to another version.
func (n *Network) OnSwitch(tell func()) {
	n.changer.mu.Lock()
	defer n.changer.mu.Unlock()
	n.changer.onSwitch = append(n.changer.onSwitch, tell)
}

func (c *changer) hold(next *Program) {
	if c.next != nil {
		_ = c.next.Close() // it only frees memory
	}
	c.next = next
}

func (c *changer) run() {
	for c.stopping.Err() == nil {
		s, wait, err := c.step()
		if err != nil && !errors.Is(err, errNothingToDo) && !errors.Is(err, ErrStopped) {
			c.log.Error("a change cannot go on", "error", err)
		}
		if err == nil && wait == 0 {
			continue
		}
		var again <-chan time.Time
		if s.history.Open() != nil {
			again = c.clock.After(min(max(wait, time.Millisecond), maxSleep))
		}
		if err != nil && !errors.Is(err, errNothingToDo) {
			again = time.After(maxSleep)
		}
		select {
		case <-again:
		case <-s.replaced:
		case <-c.stopping.Done():
		}
	}
}

// step does the next thing, or says how long to wait for it.
func (c *changer) step() (s *standing, wait time.Duration, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s = c.published.Load()
	open := s.history.Open()
	switch {
	case open == nil:
		c.hold(nil)
		return s, 0, c.clearUp()
	case open.State == change.Undoing:
		return s, 0, c.commit(RoleChange, undo{})
	case open.DueAt > c.now():
		if err := c.clearUp(); !errors.Is(err, errNothingToDo) {
			return s, 0, err
		}
		if err := c.commit(RoleChange, alive{}); !errors.Is(err, errNothingToDo) {
			return s, 0, err
		}
		return s, max(open.Due().Sub(c.Now()), time.Millisecond), nil
	}
	return s, 0, c.carryOut(s, open)
}

func (c *changer) clearUp() error {
	if err := c.commit(RoleChange, rearm{}); !errors.Is(err, errNothingToDo) {
		return err
	}
	return c.commit(RoleChange, forget{})
}

func (c *changer) carryOut(s *standing, open *change.Record) error {
	if c.next == nil { // after a restart
		b, err := StoredBundle(c.db, open.Bundle)
		if err == nil {
			c.next, err = s.program.startVersion(c.runtime, &open.Terms, b)
		}
		if err != nil {
			return c.abandon(open, err)
		}
	}
	if open.State == change.Migrating {
		if done, err := c.migrate(s, open); err != nil || !done {
			return err
		}
	}
	err := c.commit(RoleChange, enact{open.Digest(), c.next})
	if refusal, refused := errors.AsType[*abi.Refusal](err); refused && refusal != ErrStopped {
		return c.abandon(open, err)
	}
	if c.Program() == c.next {
		c.log.Info("a change is in force", "version", open.Number, "change", open.Digest())
		c.next = nil
		for _, tell := range c.onSwitch {
			tell()
		}
		return s.program.Close()
	}
	return err
}

func (c *changer) abandon(open *change.Record, cause error) error {
	c.log.Error("a change has failed, and the version before runs on", "version", open.Number, "error", WithStack(cause))
	return c.commit(RoleChange, abandon{open.Digest(), cause.Error()})
}

// openAs returns a copy of the open change, unless a cancellation has overtaken the step that asks.
func (w *writer) openAs(digest string) (change.Record, error) {
	open := w.standing.history.Open()
	if open == nil || open.State == change.Undoing || open.Digest() != digest {
		return change.Record{}, errNothingToDo
	}
	return *open, nil
}

// enact puts a change in force, or first begins its migration.
type enact struct {
	Change string `json:"change"`
	next   *Program
}

func (e enact) apply(w *writer, now int64) error {
	record, err := w.openAs(e.Change)
	if err != nil {
		return err
	}
	if err := w.checkRipe(&record, now); err != nil {
		return err
	}
	inForce := w.standing.program
	if record.State == change.Pending {
		if err := e.next.checkState(w.standing, w.batch); err != nil {
			return err
		}
		if e.next.Manifest.Layout != inForce.Manifest.Layout {
			w.beginMigration(record, now)
			return nil
		}
	}
	if err := e.next.takeOverEvents(inForce, w.batch); err != nil {
		return err
	}
	if e.next.Handlers[abi.HandlerChanged] == abi.KindTimer {
		if err := newTimerID(abi.HandlerChanged, "").set(w.batch, &timer{At: uint64(now), SetBy: w.head.Seq + 1}); err != nil {
			return err
		}
	}
	record.State, record.EndedAt = change.Applied, now
	w.note(record, e.next)
	return nil
}

// checkRipe repeats on the writer what the changer has seen, so that a replay checks it too.
func (w *writer) checkRipe(record *change.Record, now int64) error {
	if record.DueAt > now {
		return errors.New("the change's timelock has not passed")
	} else if record.State != change.Migrating {
		return nil
	}
	at, err := store.Load[progress](w.batch, store.KeyMigration)
	if err == nil && !at.done() {
		return errors.New("the change's migration is not done")
	}
	return err
}

type abandon struct {
	Change string `json:"change"`
	Reason string `json:"reason"`
}

func (a abandon) apply(w *writer, now int64) error {
	record, err := w.openAs(a.Change)
	if record.Reason = a.Reason; err == nil {
		w.giveUp(record, now)
	}
	return err
}

// giveUp ends a change, unless there is a migration to undo first.
func (w *writer) giveUp(record change.Record, now int64) {
	switch {
	case record.State == change.Migrating:
		record.State = change.Undoing
	case record.CancelledBy != nil:
		record.State, record.EndedAt = change.Cancelled, now
	default:
		record.State, record.EndedAt = change.Failed, now
	}
	w.note(record, w.standing.program)
}
