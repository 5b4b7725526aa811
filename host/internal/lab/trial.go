package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	trialEntries       = 3_000
	longestWholeReplay = 10_000
)

// Trial is a proposed version, to be held against the one in force on recent history.
// Both are run, since what was recorded may have come of yet other versions.
type Trial struct {
	History          change.History
	Proposed         change.Terms
	Running, Follows *bundle.Bundle // of the version in force, and of the proposed one
}

// First returns the entry from which the trial needs a journal of some length. The state before the recent entries can
// only be had by reading all the earlier ones, so in a long journal that is done only for a new protocol.
func (t Trial) First(entries uint64) uint64 {
	if entries <= longestWholeReplay || !slices.Equal(t.Running.Files[bundle.FileProtocol], t.Follows.Files[bundle.FileProtocol]) {
		return 1
	}
	return entries - trialEntries + 1
}

// Try replays the recent entries if it is given the whole history, and otherwise rescores what it is given.
func (l Lab) Try(ctx context.Context, from io.Reader, trial Trial) (*Result, error) {
	s, err := l.open(from)
	if err != nil {
		return nil, err
	}
	defer s.close()
	if err := cmp.Or(engine.KeepBundle(s.db, trial.Running.Packed), engine.KeepBundle(s.db, trial.Follows.Packed)); err != nil {
		return nil, err
	}
	t := newTally(s.Network, Variant{})
	if s.First == 1 {
		err := s.replayRecent(ctx, t, trial)
		return t.result(), err
	}
	r := &rescoring{source: s, tally: t, wants: func(string) bool { return true }, baseline: &trial.History.InForce().Terms}
	r.versions = map[uint64]change.Terms{}
	for _, record := range trial.History {
		if record.State == change.Applied {
			r.versions[record.Number] = record.Terms // work that is pinned to it must meet the new guards too
		}
	}
	if err := r.switchTo(trial.Proposed); err != nil {
		return nil, err
	}
	return r.run(ctx)
}

// twins is one history under the version in force and under the proposed one.
type twins [2]*engine.Replay

func (s *source) replayRecent(ctx context.Context, t *tally, trial Trial) error {
	both := twins{engine.NewReplay(s.db, "a", s.Runtime, nil), engine.NewReplay(s.db, "b", s.Runtime, nil)}
	defer both[0].Close()
	defer both[1].Close()
	both[1].OnUnknownFact(t.noteUnknown)
	recent, err := s.skipToRecent(ctx, both)
	if err != nil {
		return err
	}

	// Each is a change, so that what any change sets off is no difference.
	unchanged := trial.History.InForce().Terms
	unchanged.Number = trial.Proposed.Number
	err = both.step(t, 0, func(side int, see engine.Witness) error {
		if err := both[side].Resume(trial.History); err != nil {
			return err
		}
		return both[side].Adopt(ctx, []change.Terms{unchanged, trial.Proposed}[side], see)
	})
	if err != nil {
		return err
	}
	t.noteAssets(both[0].Program().Charter)
	t.noteAssets(both[1].Program().Charter)
	for _, e := range recent {
		t.countEntry(e)
		if err := both.step(t, e.Seq, func(side int, see engine.Witness) error { return both[side].Vary(ctx, e, see) }); err != nil {
			return err
		}
	}
	if err := both.step(t, 0, func(side int, see engine.Witness) error { return both[side].Finish(ctx, s.RanUntil, see) }); err != nil {
		return err
	}
	// A migration will meet the state as it is now.
	return both[0].Adopt(ctx, trial.Proposed, func(_, _ *engine.Entry) {})
}

// skipToRecent leaves the state whole, and in the layout of the version in force.
func (s *source) skipToRecent(ctx context.Context, both twins) (recent []*engine.Entry, err error) {
	var latest, skipped change.State // of the last record read, and of the last one skipped
	err = s.each(ctx, func(e *engine.Entry) error {
		recent = append(recent, e)
		keep := trialEntries
		if record := e.Record(); record != nil {
			if e.Seq == 1 || latest == change.Migrating && record.State == change.Applied {
				keep = 0
			}
			latest = record.State
		}
		for ; len(recent) > keep || len(recent) > 0 && skipped.HoldsCommands(); recent = recent[1:] {
			if record := recent[0].Record(); record != nil {
				skipped = record.State
			}
			if err := cmp.Or(both[0].Skip(recent[0]), both[1].Skip(recent[0])); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && latest.HoldsCommands() {
		return nil, errors.New("the state is being migrated; wait for that to end")
	}
	return recent, err
}

// step does the same on both sides, and compares the calls that came of it.
func (both twins) step(t *tally, seq uint64, do func(side int, see engine.Witness) error) error {
	pairs := map[string]*[2]*engine.Entry{}
	var order []string
	for side := range both {
		repeats := map[string]int{}
		err := do(side, func(recorded, replayed *engine.Entry) {
			if replayed == nil || replayed.Role == abi.RoleMigration {
				return
			}
			call := "recorded"
			if replayed.Seq = seq; recorded == nil {
				call = fmt.Sprint(replayed.Time, replayed.Handler, string(replayed.Input))
			}
			repeats[call]++
			if call = fmt.Sprint(call, repeats[call]); pairs[call] == nil {
				pairs[call], order = new([2]*engine.Entry), append(order, call)
			}
			pairs[call][side] = replayed
		})
		if err != nil {
			return err
		}
	}
	for _, call := range order {
		t.compare(pairs[call][0], pairs[call][1])
	}
	return nil
}
