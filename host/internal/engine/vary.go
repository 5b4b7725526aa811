package engine

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/btree"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Witness is shown what happened and what would have. One is nil if it has no counterpart.
type Witness func(recorded, replayed *Entry)

// OnUnknownFact sets what is told, once each, of the facts that calls ask for and history lacks.
func (r *Replay) OnUnknownFact(tell func(abi.FactQuery)) { r.past.onUnknown = tell }

// Vary runs an entry again in a world that may have parted from the recorded one. What callers and chains
// did is held fixed, with its time and seed. Timers follow from the replay's own state.
func (r *Replay) Vary(ctx context.Context, recorded *Entry, see Witness) error {
	if err := r.fireOwn(ctx, r.turnOf(recorded), see); err != nil {
		return err
	}
	if r.isAltered() {
		r.past.remember(recorded)
	}
	r.own.note(recorded, -1)
	if r.adopted && (recorded.Role == RoleChange || !r.standing.program.accepts(recorded)) {
		see(recorded, nil)
		return nil
	}
	if err := r.catchUp(ctx, recorded, see); err != nil {
		return err
	}
	replayed, err := r.rerun(recorded)
	if errors.As(err, new(fatal)) || err != nil && recorded.Role == RoleChange && !errors.Is(err, errNothingToDo) {
		return err
	}
	r.head.Time = max(r.head.Time, int64(recorded.Time)) // the host was up, whatever came of the call
	r.own.note(replayed, +1)
	see(recorded, replayed)
	return r.finishUndoing(see)
}

// Finish fires the timers that came due by the last entry or, if later, by when the network is known to have run until.
func (r *Replay) Finish(ctx context.Context, until time.Time, see Witness) error {
	return r.fireOwn(ctx, store.Number(uint64(max(r.past.latest, until.UnixMilli()))+1), see)
}

// ownTimers is the due timers that only the replay has. Those that the history has too
// wait for their recorded entries, however late those came, or no replay could be exact.
type ownTimers struct {
	surplus map[string]int // by listing: 1 if only the replay has it, -1 if only the history
	due     btree.Set[string]
}

func (o *ownTimers) note(e *Entry, side int) {
	if e == nil {
		return
	} else if o.surplus == nil {
		o.surplus = map[string]int{}
	}
	for _, w := range e.Writes {
		listing, isTimer := strings.CutPrefix(w.Key, store.AreaTimersDue)
		if !isTimer || len(listing) < 8 {
			continue
		}
		if o.surplus[listing] += side; w.Deleted {
			o.surplus[listing] -= 2 * side
		}
		if o.surplus[listing] > 0 {
			o.due.Insert(listing)
		} else if o.due.Delete(listing); o.surplus[listing] == 0 {
			delete(o.surplus, listing)
		}
	}
}

// turnOf returns the listing before which timers come first. Those of one moment go by handler and key.
func (r *Replay) turnOf(recorded *Entry) string {
	r.past.latest = max(r.past.latest, int64(recorded.Time))
	if r.own.due.Len() > 0 {
		if id, isTimer := recorded.timer(); isTimer {
			return store.Number(recorded.Time) + string(id)
		}
	}
	return store.Number(recorded.Time + 1)
}

func (r *Replay) fireOwn(ctx context.Context, before string, see Witness) error {
	const mostAtOnce = 100_000
	for atOnce := 0; atOnce < mostAtOnce; atOnce++ {
		listing, exists := r.own.due.Min()
		if !exists || listing >= before || ctx.Err() != nil {
			return ctx.Err()
		}
		a := &alarm{timerID(listing[8:]), store.ParseNumber(listing)}
		if int64(a.at) > r.head.Time {
			atOnce = 0
		}
		handler, _ := a.id.split()
		seed := sha256.Sum256([]byte(store.Number(r.head.Seq) + listing))
		err := r.runOwn(&job{Call: Call{Role: abi.RoleTimer, Handler: handler}, alarm: a, recorded: &Entry{Seed: seed[:]}}, a.at, see)
		if errors.Is(err, ErrPaused) || errors.Is(err, errHeld) {
			return nil
		} else if err != nil {
			return fmt.Errorf("the timer %.80q: %w", a.id, err)
		}
	}
	return fmt.Errorf("timers have set each other off %d times at one moment", mostAtOnce)
}

// runOwn is for what has no recorded entry.
func (r *Replay) runOwn(j *job, at uint64, see Witness) error {
	replayed, err := r.try(j, at)
	if replayed != nil {
		r.own.note(replayed, +1)
		see(nil, replayed)
	}
	return err
}

// catchUp does what must come before a recorded entry, and took other steps in the history.
func (r *Replay) catchUp(ctx context.Context, recorded *Entry, see Witness) error {
	if _, isTimer := recorded.timer(); isTimer && recorded.Role == abi.RoleChain {
		var outcome abi.Outcome
		_ = wire.Unmarshal(recorded.Input, &outcome) // it has been read once
		err := r.runOwn(&job{Call: Call{Role: RoleHost, Handler: "assumed"}, act: reported{effect.Assumed(outcome)}}, recorded.Time, see)
		if !errors.Is(err, effect.ErrStale) {
			return err
		}
	}
	if recorded.Role == RoleChange && recorded.Handler == "enact" {
		return r.finishMigrating(ctx, recorded.Time, see)
	}
	return nil
}

func (r *Replay) finishMigrating(ctx context.Context, at uint64, see Witness) error {
	// No time passes here, so the charter's limit would never end it.
	mostSteps := 200 + r.written
	for range mostSteps {
		j, err := r.migrationStep()
		if errors.Is(err, errNothingToDo) {
			return nil
		} else if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if err := r.runOwn(j, at, see); err != nil {
			return err
		} else if j.cause != nil {
			return fmt.Errorf("the migration fails: %w", j.cause)
		}
	}
	return fmt.Errorf("the migration is not done after %d steps, more than one for each value that was ever stored", mostSteps)
}

func (r *Replay) finishUndoing(see Witness) error {
	for open := r.standing.migration(); open != nil && open.State == change.Undoing; open = r.standing.migration() {
		if err := r.runOwn(&job{Call: Call{Role: RoleChange, Handler: "undo"}, act: undo{}}, 0, see); err != nil {
			return err
		}
	}
	return nil
}
