package lab

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Rescore feeds rules their recorded inputs: those that the variant replaces or, if it sets a param or nothing, all.
func (l Lab) Rescore(ctx context.Context, from io.Reader, variant Variant) (*Result, error) {
	s, err := l.openWhole(from)
	if err != nil {
		return nil, err
	}
	defer s.close()
	r := &rescoring{source: s, tally: newTally(s.Network, variant), alter: s.alter(variant), versions: map[uint64]change.Terms{}}
	r.wants = func(slot string) bool { return !variant.leaves(slot) }
	return r.run(ctx)
}

// A stretch of runs is shared out among the cores, and then added up in order.
const (
	runsPerStretch  = 512
	bytesPerStretch = 16 << 20
	maxScorers      = 16
)

type rescoring struct {
	*source
	tally *tally
	alter engine.Alter
	wants func(slot string) bool

	versions map[uint64]change.Terms
	inForce  change.Terms
	baseline *change.Terms // if set, its outputs stand in for the recorded ones, and the history's own changes are passed over
	scorers  map[string]*scorer

	stretch []run
	size    int
}

// scorer is a slot as one version fills it.
type scorer struct {
	*engine.Rule // nil if that version has no such slot
	pays         *bundle.Pays
}

// run is one recorded run of a rule, and what the scorer makes of it.
type run struct {
	engine.RuleRecord
	call             Difference
	stood            bool // its call committed
	scorer, baseline *scorer

	output []byte
	err    error
}

func (r *rescoring) run(ctx context.Context) (*Result, error) {
	r.tally.Rescored = true
	defer r.closeScorers()
	if err := r.each(ctx, r.take); err != nil {
		return nil, err
	}
	err := r.score()
	return r.tally.result(), err
}

func (r *rescoring) closeScorers() {
	for _, s := range r.scorers {
		if s.Rule != nil {
			_ = s.Close() // it only frees memory
		}
	}
	r.scorers = map[string]*scorer{}
}

func (r *rescoring) take(e *engine.Entry) error {
	r.tally.countEntry(e)
	if record := e.Record(); record != nil && record.State == change.Applied && r.baseline == nil {
		return r.switchTo(record.Terms)
	}
	for _, recorded := range e.Rules {
		slot, _, _ := strings.Cut(recorded.Slot, "@")
		if !r.wants(slot) || e.Role == abi.RoleMigration {
			continue
		}
		if err := r.add(run{RuleRecord: recorded, call: callOf(e), stood: len(e.Refusal) == 0}); err != nil {
			return err
		}
	}
	if len(r.stretch) >= runsPerStretch || r.size >= bytesPerStretch {
		return r.score()
	}
	return nil
}

func (r *rescoring) add(next run) (err error) {
	if len(r.scorers) >= maxScorers {
		if err := r.score(); err != nil {
			return err
		}
		r.closeScorers()
	}
	if next.scorer, err = r.scorerOf(next.Slot, r.inForce); err != nil || next.scorer.Rule == nil {
		return err
	}
	if r.baseline != nil {
		if next.baseline, err = r.scorerOf(next.Slot, *r.baseline); err != nil || next.baseline.Rule == nil {
			return err
		}
	}
	r.stretch, r.size = append(r.stretch, next), r.size+len(next.Input)
	return nil
}

func (r *rescoring) switchTo(version change.Terms) error {
	if err := r.score(); err != nil {
		return err
	}
	r.closeScorers()
	r.inForce, r.versions[version.Number] = version, version
	charter, err := policy.ParseCharter([]byte(version.Charter))
	if err != nil {
		return err
	}
	r.tally.noteAssets(charter)
	_, _, err = r.alter.Load(r.db, version) // a variant that does not fit is an error, though no rule may run
	return err
}

// scorerOf takes SLOT, or SLOT@VERSION for pinned work.
func (r *rescoring) scorerOf(name string, inForce change.Terms) (*scorer, error) {
	key := fmt.Sprint(name, " in ", inForce.Number)
	if s := r.scorers[key]; s != nil {
		return s, nil
	}
	slot, pin, isPinned := strings.Cut(name, "@")
	version, s := inForce, new(scorer)
	if number, _ := strconv.ParseUint(pin, 10, 64); isPinned {
		version = r.versions[number]
	}
	if r.scorers[key] = s; version.Number == 0 {
		return s, nil
	}
	charter, charterErr := policy.ParseCharter([]byte(inForce.Charter))
	version, b, err := r.alter.Load(r.db, version)
	if err = cmp.Or(charterErr, err); err != nil {
		return nil, err
	}
	if contract, exists := b.Manifest.Rules[slot]; exists {
		s.pays = contract.Pays
		s.Rule, err = engine.StartRuleOf(r.Runtime, b, slot, []byte(version.Params), charter.Guards[slot])
	}
	return s, err
}

func (r *rescoring) score() error {
	var workers sync.WaitGroup
	var taken atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(r.stretch); i = int(taken.Add(1)) - 1 {
				run := &r.stretch[i]
				if run.output, _, run.err = run.scorer.Run(run.Input); run.baseline != nil {
					run.Output, _, _ = run.baseline.Run(run.Input) // none, if it fails
				}
			}
		})
	}
	workers.Wait()
	for _, run := range r.stretch {
		if err := r.count(run); err != nil {
			return err
		}
	}
	r.stretch, r.size = r.stretch[:0], 0
	return nil
}

func (r *rescoring) count(run run) error {
	if _, misfits := errors.AsType[*engine.ContractError](run.err); misfits {
		return nil // only another version's protocol would have sent it
	} else if _, failed := errors.AsType[*engine.Failure](run.err); run.err != nil && !failed {
		return run.err
	} else if failed && len(run.Output) > 0 {
		r.tally.noteFailure(fmt.Sprintf("entry %d, on %.300s: %v", run.call.Entry, run.Input, run.err))
	}
	if !bytes.Equal(run.output, run.Output) {
		r.tally.Diverged++
	}
	if pays := run.scorer.pays; pays != nil && run.stood {
		why := func() string {
			return explainRun(engine.RuleRecord{Slot: run.Slot, Input: run.Input, Output: run.output}, run.Output)
		}
		r.tally.pay(run.call, decided(pays, run.Input, run.Output), decided(pays, run.Input, run.output), why)
	}
	return nil
}
