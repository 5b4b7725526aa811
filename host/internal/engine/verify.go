package engine

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Verify runs an entry again, and fails unless every byte comes out as recorded. Fuel is left out.
func (r *Replay) Verify(recorded *Entry) error {
	replayed, err := r.rerun(recorded)
	if err != nil {
		return fmt.Errorf("it could not have happened: %w", err)
	}
	return recorded.differsFrom(replayed)
}

func (r *Replay) rerun(recorded *Entry) (*Entry, error) {
	if r.standing == nil {
		entry, err := r.install(recorded)
		if err != nil {
			return nil, fatal{err}
		}
		return entry, nil
	}
	j, err := r.jobFor(recorded)
	if err != nil {
		return nil, err
	}
	return r.try(j, recorded.Time)
}

// differsFrom names causes before their effects.
func (e *Entry) differsFrom(replayed *Entry) error {
	return cmp.Or(
		differ("time", strconv.AppendUint(nil, e.Time, 10), strconv.AppendUint(nil, replayed.Time, 10)),
		differ("role", []byte(e.Role), []byte(replayed.Role)),
		differ("handler", []byte(e.Handler), []byte(replayed.Handler)),
		differ("caller", []byte(e.Caller), []byte(replayed.Caller)),
		differ("input", e.Input, replayed.Input),
		differ("seed", e.Seed, replayed.Seed),
		differ("idempotency key", []byte(e.IdempotencyKey), []byte(replayed.IdempotencyKey)),
		differEach("fact", e.Facts, replayed.Facts, func(a, b FactRecord) error {
			return cmp.Or(differ("kind", []byte(a.Kind), []byte(b.Kind)), differ("question", a.Args, b.Args), differ("answer", a.Answer, b.Answer))
		}),
		differEach("run of a rule", e.Rules, replayed.Rules, func(a, b RuleRecord) error {
			return cmp.Or(differ("slot", []byte(a.Slot), []byte(b.Slot)), differ("input", a.Input, b.Input), differ("output", a.Output, b.Output))
		}),
		differ("failure", []byte(e.Failure), []byte(replayed.Failure)),
		differ("refusal", e.Refusal, replayed.Refusal),
		differ("reply", e.Reply, replayed.Reply),
		differ("reply's meta", e.ReplyMeta, replayed.ReplyMeta),
		differEach("event", e.Published, replayed.Published, func(a, b abi.Publication) error {
			return cmp.Or(differ("topic", []byte(a.Topic), []byte(b.Topic)), differ("type", []byte(a.Type), []byte(b.Type)), differ("data", a.Data, b.Data))
		}),
		differEach("write", e.Writes, replayed.Writes, differInWrite),
	)
}

func differInWrite(a, b store.Write) error {
	switch {
	case a.Key != b.Key:
		return differ("key", []byte(a.Key), []byte(b.Key))
	case a.Deleted != b.Deleted:
		return fmt.Errorf("only one of the journal and the replay deletes %.80q", a.Key)
	case bytes.Equal(a.Value, b.Value):
		return nil
	}
	return differ(fmt.Sprintf("value for %.80q", a.Key), a.Value, b.Value)
}

func differEach[T any](what string, recorded, replayed []T, differ func(a, b T) error) error {
	for i := range min(len(recorded), len(replayed)) {
		if err := differ(recorded[i], replayed[i]); err != nil {
			return fmt.Errorf("%s %d: %w", what, i+1, err)
		}
	}
	if len(recorded) != len(replayed) {
		return fmt.Errorf("only one of the journal and the replay has a %s %d", what, min(len(recorded), len(replayed))+1)
	}
	return nil
}

// differ quotes both from a little before where they part.
func differ(what string, recorded, replayed []byte) error {
	if bytes.Equal(recorded, replayed) {
		return nil
	}
	same := 0
	for same < min(len(recorded), len(replayed)) && recorded[same] == replayed[same] {
		same++
	}
	from := max(0, same-40)
	return fmt.Errorf("the journal's %s has %+.80q, and the replay's %+.80q", what, recorded[from:], replayed[from:])
}
