package engine

import (
	"context"
	"errors"
	"time"

	"github.com/skephost/skep/host/internal/store"
)

// ManualTimers fires a network's timers one by one, for whoever moves its clock. It takes the place of [Network.StartTimers].
type ManualTimers struct {
	network *Network
	// No timer is set in the past, so scans start here, clear of the keys that fired timers leave deleted.
	lastFired uint64
}

// ManualTimers returns them. Keep to the one value.
func (n *Network) ManualTimers() *ManualTimers { return &ManualTimers{network: n} }

// DueTimer is a timer that was set when it was listed.
type DueTimer struct {
	Handler, Key string
	At           time.Time
	alarm        alarm
}

// Earliest returns the timers that share the earliest time, unless that is after limit or the network is paused.
func (m *ManualTimers) Earliest(limit time.Time) (due []DueTimer, err error) {
	if m.network.Paused() {
		return nil, nil
	}
	state := m.network.Snapshot()
	defer state.Discard()
	err = state.Scan(store.Range{Prefix: store.AreaTimersDue, After: store.Number(m.lastFired)}, func(listing string, _ []byte) bool {
		a := alarm{timerID(listing[8:]), store.ParseNumber(listing)}
		at := time.UnixMilli(int64(a.at))
		if at.After(limit) {
			return false
		}
		handler, key := a.id.split()
		due, limit = append(due, DueTimer{handler, key, at, a}), at
		return true
	})
	return due, err
}

// Fire runs a timer's handler, unless the timer has been moved or cancelled since it was listed.
func (m *ManualTimers) Fire(ctx context.Context, t DueTimer) error {
	m.lastFired = t.alarm.at
	if err := m.network.fire(ctx, &t.alarm); !errors.Is(err, errStaleAlarm) {
		return err
	}
	return nil
}

// Rule returns the rule that fills a slot, or nil.
func (p *Program) Rule(slot string) *Rule { return p.rules[slot] }
