package lab

import (
	"context"
	"io"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// A trial must be quick at any length of history. The state before the recent entries can only be
// had by reading all the earlier ones, so past some length only the rules are tried.
const (
	trialEntries       = 3_000
	longestWholeReplay = 10_000
)

// FirstForTrial returns the entry from which to export a journal of some length for [Lab.Trial].
func FirstForTrial(entries uint64) uint64 {
	if entries <= longestWholeReplay {
		return 1
	}
	return entries - trialEntries + 1
}

// Trial runs a history's recent entries under a proposed version, whose bundle is b.
// Given the whole history it replays them, and otherwise it rescores them.
func (l Lab) Trial(ctx context.Context, from io.Reader, inForce, proposed change.Terms, b *bundle.Bundle) (*Result, error) {
	s, err := l.open(from)
	if err != nil {
		return nil, err
	}
	defer s.close()
	if err := engine.KeepBundle(s.db, b.Packed); err != nil {
		return nil, err
	}
	t := newTally(s.Network, Variant{})
	if s.First == 1 {
		err := s.replayRecent(ctx, t, inForce, proposed)
		return t.result(), err
	}
	r := &rescoring{source: s, tally: t, wants: func(string) bool { return true }, versions: map[uint64]change.Terms{}, adopted: true}
	if err := r.switchTo(proposed); err != nil {
		return nil, err
	}
	return r.run(ctx)
}

func (s *source) replayRecent(ctx context.Context, t *tally, inForce, proposed change.Terms) error {
	replay := engine.NewReplay(s.db, s.Runtime, nil)
	defer replay.Close()
	replay.OnUnknownFact(t.noteUnknown)

	var recent []*engine.Entry
	migrating := false
	err := s.each(ctx, func(e *engine.Entry) error {
		recent = append(recent, e)
		// What came before a migration was in another layout.
		skipped := max(0, len(recent)-trialEntries)
		if migrating = migrating || e.Role == abi.RoleMigration; migrating || e.Seq == 1 {
			skipped = len(recent)
		}
		if record := e.Record(); record != nil {
			migrating = record.State.HoldsCommands()
		}
		for _, earlier := range recent[:skipped] {
			if err := replay.Skip(earlier); err != nil {
				return err
			}
		}
		recent = recent[skipped:]
		return nil
	})
	if err != nil || migrating {
		return err
	}
	if err := replay.Adopt(inForce, proposed, t.compare); err != nil {
		return err
	}
	t.Diverged = 0 // what the switch itself set off
	t.noteAssets(replay.Program().Charter)
	for _, e := range recent {
		if err := replay.Vary(e, t.compare); err != nil {
			return err
		}
	}
	return replay.Finish(t.compare)
}
