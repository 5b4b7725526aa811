package hosttest

import (
	"sync/atomic"
	"testing"
	"time"
)

// Clock runs with the system's, ahead by what a test has skipped.
type Clock struct{ skipped atomic.Int64 }

// Now implements host.Clock.
func (c *Clock) Now() time.Time { return time.Now().Add(time.Duration(c.skipped.Load())) }

// After implements host.Clock. It wakes early, so that a skip is soon noticed.
func (c *Clock) After(d time.Duration) <-chan time.Time {
	return time.After(min(d, 10*time.Millisecond))
}

// Skip moves the clock forward.
func (c *Clock) Skip(d time.Duration) { c.skipped.Add(int64(d)) }

// SkipTo moves the clock forward to a time, unless that has passed.
func (c *Clock) SkipTo(at time.Time) { c.Skip(max(0, at.Sub(c.Now()))) }

// Eventually waits for what the host does in its own time, and fails the test if it never comes.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(60 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
