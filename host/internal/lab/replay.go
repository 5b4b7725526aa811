package lab

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/ledger"
)

// Replay runs a whole history again under a variant, so that caps, slots and timers have their knock-on effects.
func (l Lab) Replay(ctx context.Context, from io.Reader, variant Variant) (*Result, error) {
	s, err := l.openWhole(from)
	if err != nil {
		return nil, err
	}
	defer s.close()
	t, replay := newTally(s.Network, variant), engine.NewReplay(s.db, "r", l.Runtime, s.alter(variant))
	defer replay.Close()
	replay.OnUnknownFact(t.noteUnknown)
	replay.KeepRules(variant.leaves)
	err = s.each(ctx, func(e *engine.Entry) error {
		t.countEntry(e)
		err := replay.Vary(ctx, e, t.compare)
		if err == nil && e.Role == engine.RoleChange {
			t.noteAssets(replay.Program().Charter)
		}
		return err
	})
	if err == nil {
		err = replay.Finish(ctx, s.RanUntil, t.compare)
	}
	return t.result(), err
}

var nothing engine.Entry

// compare is an [engine.Witness].
func (t *tally) compare(recorded, replayed *engine.Entry) {
	either := cmp.Or(recorded, replayed)
	call := callOf(either)
	if recorded == nil {
		call.Entry = 0
	}
	was, is := cmp.Or(recorded, &nothing), cmp.Or(replayed, &nothing)
	before, after, ruledOtherwise := ledger.Gains(was.Writes), ledger.Gains(is.Writes), otherRun(was, is) >= 0
	call.ByRule = ruledOtherwise && len(before) == len(after)
	paysOtherwise := t.pay(call, before, after, func() string {
		if ruledOtherwise && !call.ByRule {
			return fmt.Sprintf("payments made here: %d in place of %d, as when one waits for a cap; also, %s", len(after), len(before), explain(recorded, replayed))
		}
		return explain(recorded, replayed)
	})
	if !either.IsCall() {
		return
	}
	if paysOtherwise || ruledOtherwise || !bytes.Equal(was.Reply, is.Reply) || !bytes.Equal(was.Refusal, is.Refusal) {
		t.Diverged++
	}
	if is.Failure != "" && was.Failure == "" && !is.IsOrphan() {
		t.noteFailure(describe(either) + ": " + is.Failure)
	}
}

// otherRun returns the first run of a rule that both entries have with another output, or -1.
func otherRun(was, is *engine.Entry) int {
	for i := range min(len(was.Rules), len(is.Rules)) {
		if !bytes.Equal(was.Rules[i].Output, is.Rules[i].Output) {
			return i
		}
	}
	return -1
}

func explain(recorded, replayed *engine.Entry) string {
	switch {
	case recorded == nil:
		return "this ran only in the replay, as when a payment had waited for a cap"
	case replayed == nil:
		return "this did not run in the replay, as when a payment had no need to wait"
	case len(replayed.Refusal) > 0:
		return fmt.Sprintf("the replay refused it: %.200s", cmp.Or(replayed.Failure, string(replayed.Refusal)))
	case len(recorded.Refusal) > 0:
		return fmt.Sprintf("it had been refused: %.200s", cmp.Or(recorded.Failure, string(recorded.Refusal)))
	}
	if i := otherRun(recorded, replayed); i >= 0 {
		return explainRun(replayed.Rules[i], recorded.Rules[i].Output)
	}
	if slices.ContainsFunc(replayed.Facts, engine.FactRecord.IsUnknown) {
		return "it needed a fact that history lacks"
	}
	return "a knock-on effect of earlier calls, such as more or less room under a cap"
}

func explainRun(run engine.RuleRecord, recordedOutput []byte) string {
	return fmt.Sprintf("%s gave %.120s in place of %.120s, for %.300s", run.Slot, run.Output, recordedOutput, run.Input)
}
