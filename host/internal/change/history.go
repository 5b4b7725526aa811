package change

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// State is how far a change has come.
//
//	pending ──timelock──▶ (migrating) ──▶ applied
//	   ╰───────────────────(undoing) ──▶ cancelled or failed
type State string

const (
	Pending   State = "pending"
	Migrating State = "migrating"
	Undoing   State = "undoing"
	Applied   State = "applied"
	Cancelled State = "cancelled"
	Failed    State = "failed"
)

// Open reports that the change has yet to end one way or the other.
func (s State) Open() bool { return s == Pending || s.HoldsCommands() }

// HoldsCommands reports that the state is half migrated, so that nothing else may write to it.
func (s State) HoldsCommands() bool { return s == Migrating || s == Undoing }

// Record is a change that a network has accepted, and what came of it. Times are Unix milliseconds.
type Record struct {
	Change
	State       State      `json:"state"`
	Entry       uint64     `json:"entry"` // of the journal, that accepted it
	AcceptedAt  int64      `json:"acceptedAt"`
	DueAt       int64      `json:"dueAt"`
	EndedAt     int64      `json:"endedAt,omitempty"`
	CancelledBy *Signature `json:"cancelledBy,omitempty"`

	// Reason says why it failed. It may quote the state, so it is for the operator alone.
	Reason string `json:"reason,omitempty"`
}

// Due returns when the timelock ends.
func (r *Record) Due() time.Time { return time.UnixMilli(r.DueAt) }

// History is a network's records, from its install on. Only the last can be open.
type History []*Record

// InForce returns the version that is running.
func (h History) InForce() *Record { return h.last(func(r *Record) bool { return r.State == Applied }) }

// Version returns the change that brought a version, or nil.
func (h History) Version(number uint64) *Record {
	return h.last(func(r *Record) bool { return r.State == Applied && r.Number == number })
}

// Open returns the change that is under way, or nil.
func (h History) Open() *Record {
	if last := h[len(h)-1]; last.State.Open() {
		return last
	}
	return nil
}

// Find returns the latest record of a change, or nil.
func (h History) Find(t *Terms) *Record { return h.last(func(r *Record) bool { return r.Terms == *t }) }

// IsDoneWith reports that a change is of this network, and was applied, overtaken or cancelled, or has failed.
func (h History) IsDoneWith(t *Terms) bool {
	if record := h.Find(t); record != nil {
		return !record.State.Open()
	}
	inForce := h.InForce()
	return t.Network == inForce.Network && t.Instance == inForce.Instance && t.Number <= inForce.Number
}

// Names reports whether any record is of this bundle.
func (h History) Names(bundle string) bool {
	return h.last(func(r *Record) bool { return r.Bundle == bundle }) != nil
}

// Decimals returns those of an asset in the last charter in force that listed it.
func (h History) Decimals(asset string) (decimals int64, listed bool) {
	for _, r := range slices.Backward(h) {
		var charter struct {
			Assets map[string]struct{ Decimals int64 }
		}
		if r.State != Applied || json.Unmarshal([]byte(r.Charter), &charter) != nil {
			continue
		}
		if found, listed := charter.Assets[asset]; listed {
			return found.Decimals, true
		}
	}
	return 0, false
}

func (h History) last(wanted func(*Record) bool) *Record {
	for _, r := range slices.Backward(h) {
		if wanted(r) {
			return r
		}
	}
	return nil
}

// Pinned returns the version whose rules serve work that began under this one: itself, unless it was withdrawn.
func (h History) Pinned(number uint64) *Record {
	var pinned *Record
	for _, r := range h {
		if r.State == Applied && (r.Number == number || pinned != nil && r.Withdraws != 0 && r.Withdraws <= pinned.Number) {
			pinned = r
		}
	}
	return pinned
}

// Admit fails unless the change may be the next record.
func (h History) Admit(c *Change) error {
	if err := c.Verify(&h.InForce().Terms); err != nil {
		return err
	}
	if earlier := h.Find(&c.Terms); earlier != nil && earlier.CancelledBy != nil {
		return Refuse("cancelled", "%s cancelled this change, for good; propose it again", earlier.CancelledBy.Signer)
	}
	if open := h.Open(); open != nil {
		return Refuse("change_pending", "the change sha256:%.12s is %s, and there can be one at a time; wait for it, or cancel it", open.Digest(), open.State)
	}
	return nil
}

// Verify checks every link and signature.
func (h History) Verify() error {
	if len(h) == 0 || slices.Contains(h, nil) || h[0].State != Applied {
		return errors.New("the history of changes is not whole")
	}
	inForce := h[0]
	if err := inForce.verifyInstall(); err != nil {
		return fmt.Errorf("the install: %w", err)
	}
	for _, r := range h[1:] {
		if err := r.verifyAfter(&inForce.Terms); err != nil {
			return fmt.Errorf("the change to version %d: %w", r.Number, err)
		} else if r.State == Applied {
			inForce = r
		}
	}
	return nil
}

func (r *Record) verifyAfter(inForce *Terms) error {
	if err := r.Verify(inForce); err != nil || r.CancelledBy == nil {
		return err
	}
	return r.CheckCancellation(inForce, *r.CancelledBy)
}

// CheckCancellation fails unless one of the signers in force has signed the change's cancellation.
func (t *Terms) CheckCancellation(inForce *Terms, by Signature) error {
	quorum, err := inForce.Quorum()
	if err != nil {
		return err
	}
	return quorum.Check(t.Cancellation(), by)
}
