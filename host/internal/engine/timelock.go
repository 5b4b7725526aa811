package engine

import (
	"errors"
	"time"

	"github.com/skephost/skep/host/internal/change"
)

// A timelock is the time in which anyone can see a change and a signer can cancel it, so it
// runs only while the host does. The host is known to have been up until its latest entry.

// signsOfLife is how many entries an idle network spends on one timelock. A restart loses at most the time between two.
const signsOfLife = 100

// waiting returns the change whose timelock had yet to end at the latest entry, or nil.
func (w *writer) waiting() *change.Record {
	if open := w.standing.history.Open(); open != nil && open.State == change.Pending && open.DueAt > w.head.Time {
		return open
	}
	return nil
}

// downtime adds the time since the latest entry to the timelock. It must be the first entry after a start.
type downtime struct{}

func (downtime) apply(w *writer, now int64) error {
	waiting := w.waiting()
	if waiting == nil {
		return errNothingToDo
	}
	record := *waiting
	record.DueAt += now - w.head.Time
	w.note(record, w.standing.program)
	return nil
}

// alive writes nothing: the time of its entry is all that it says.
type alive struct{}

func (alive) apply(w *writer, now int64) error {
	interval := max(w.standing.program.Charter.Timelock/signsOfLife, time.Second)
	if w.waiting() == nil || now-w.head.Time < interval.Milliseconds() {
		return errNothingToDo
	}
	return nil
}

// discountDowntime closes the network if it fails.
func (n *Network) discountDowntime() (*Network, error) {
	if err := n.commit(RoleChange, downtime{}); err != nil && !errors.Is(err, errNothingToDo) {
		return nil, errors.Join(err, n.Close())
	}
	return n, nil
}
