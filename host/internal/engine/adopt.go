package engine

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/jsontree"
)

// Skip takes an entry's writes as they are, and runs nothing. [Replay.Resume] must follow the last.
func (r *Replay) Skip(recorded *Entry) error {
	if err := renew(&r.batch, r.space); err != nil {
		return err
	}
	r.past.remember(recorded)
	r.past.latest = int64(recorded.Time)
	for _, w := range recorded.Writes {
		if w.Deleted {
			r.batch.Delete(w.Key)
		} else {
			r.batch.Put(w.Key, w.Value)
		}
	}
	r.keep(recorded)
	return r.past.err
}

// Resume starts the version that a network has in force today, on the state that was skipped to, which must be
// in its layout. From then on [Replay.Vary] passes over the history's own changes.
func (r *Replay) Resume(today change.History) error {
	program, err := r.start(&today.InForce().Terms)
	if err == nil {
		r.standing, r.adopted = newStanding(today, program), true
		r.published.Store(r.standing)
	}
	return err
}

// Adopt puts a version in force that nobody has signed, with its migration if it needs one.
func (r *Replay) Adopt(ctx context.Context, proposed change.Terms, see Witness) (err error) {
	if r.next, err = r.start(&proposed); err != nil {
		return err
	}
	r.note(change.Record{Change: change.Change{Terms: proposed}, State: change.Pending, Entry: r.head.Seq + 1}, r.Program())
	r.batch.EndStep()
	for r.next != nil && err == nil {
		if err = r.finishMigrating(ctx, 0, see); err == nil {
			err = r.runOwn(&job{Call: Call{Role: RoleChange, Handler: "enact"}, act: enact{proposed.Digest(), r.next}}, 0, see)
		}
	}
	return err
}

// accepts stands in for the gateway, which checked a recorded input against another version's schemas.
func (p *Program) accepts(recorded *Entry) bool {
	if !recorded.isRequest() {
		return true
	}
	input, err := jsontree.Parse(recorded.Input)
	for _, endpoints := range []map[string]bundle.Endpoint{p.Manifest.Tools, p.Manifest.Routes} {
		for _, endpoint := range endpoints {
			if err == nil && slices.Contains(endpoint.Handlers(), recorded.Handler) && (endpoint.Input == nil || endpoint.Input.Validate(input) == nil) {
				return true
			}
		}
	}
	return false
}

var errNoHandler = errors.New("an earlier version left it waiting")

// IsOrphan reports that the entry is of a timer whose handler is gone, which is no fault in the code.
func (e *Entry) IsOrphan() bool { return strings.HasSuffix(e.Failure, errNoHandler.Error()) }
