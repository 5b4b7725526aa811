package engine

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/skephost/skep/host/internal/store"
)

// Trouble is how often one module has failed, since its version came into force or the host started.
type Trouble struct {
	Module  string `json:"module"`
	Count   uint64 `json:"count"`
	Time    int64  `json:"time"` // of the last failure, in Unix milliseconds
	Handler string `json:"handler"`
	Cause   string `json:"cause"`
}

type troubles struct {
	mu       sync.Mutex
	byModule map[string]Trouble
}

func (t *troubles) note(failure *Failure, handler string, now int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.byModule == nil {
		t.byModule = map[string]Trouble{}
	}
	t.byModule[failure.Module] = Trouble{failure.Module, t.byModule[failure.Module].Count + 1, now, handler, failure.Cause.Error()}
}

// Troubles returns those of the modules that have failed.
func (p *Program) Troubles() []Trouble {
	p.troubles.mu.Lock()
	defer p.troubles.mu.Unlock()
	all := slices.AppendSeq([]Trouble{}, maps.Values(p.troubles.byModule))
	slices.SortFunc(all, func(a, b Trouble) int { return strings.Compare(a.Module, b.Module) })
	return all
}

// FailedTimer is work that waits because its last try failed.
type FailedTimer struct {
	Handler  string `json:"handler"`
	Key      string `json:"key"`
	Failures uint64 `json:"failures"`
	Cause    string `json:"cause"`
	Parked   bool   `json:"parked"` // it is tried again only after a change, or when the operator asks
	alarm    alarm
}

// MostFailedTimers is how many are listed, or retried, at once.
const MostFailedTimers = 1000

// FailedTimers returns the first of them.
func (n *Network) FailedTimers() (failed []FailedTimer, err error) {
	state := n.Snapshot()
	defer state.Discard()
	failed = []FailedTimer{}
	scanErr := state.Scan(store.Range{Prefix: store.AreaTimersFailed}, func(listing string, _ []byte) bool {
		id := timerID(listing[8:])
		var t *timer
		if t, err = store.Load[timer](state, id.key()); t != nil {
			handler, key := id.split()
			failed = append(failed, FailedTimer{handler, key, t.Failures, t.Cause, t.parked(), alarm{id, t.At}})
		}
		return err == nil && len(failed) < MostFailedTimers
	})
	return failed, errors.Join(scanErr, err)
}

// rearm gives a fresh start to some of the timers that failed under an earlier version.
type rearm struct{}

func (rearm) apply(w *writer, now int64) error {
	const most = 200
	var ids []timerID
	err := w.batch.Scan(store.Range{Prefix: store.AreaTimersFailed}, func(listing string, _ []byte) bool {
		if store.ParseNumber(listing) == w.standing.program.Version.Number {
			return false
		}
		ids = append(ids, timerID(listing[8:]))
		return len(ids) < most
	})
	if err == nil && len(ids) == 0 {
		return errNothingToDo
	}
	for _, id := range ids {
		t, err := id.remove(w.batch)
		if err != nil {
			return err
		}
		id.put(w.batch, &timer{At: uint64(now), SetBy: t.SetBy})
	}
	return err
}
