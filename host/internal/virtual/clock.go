package virtual

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// maxRoundsAtOneTime tells timers that will never rest from long work that goes in steps.
const maxRoundsAtOneTime = 5_000

type clock struct{ unixMilli atomic.Int64 }

func newClock(start time.Time) *clock {
	c := new(clock)
	c.unixMilli.Store(start.UnixMilli())
	return c
}

func (c *clock) Now() time.Time { return time.UnixMilli(c.unixMilli.Load()).UTC() }

// After never rings: only the engine's scheduler sleeps, and that is not started.
func (c *clock) After(time.Duration) <-chan time.Time { return nil }

// advanceTo leaves the clock alone for a timer that a pause has made late.
func (c *clock) advanceTo(at time.Time) { c.unixMilli.Store(max(c.unixMilli.Load(), at.UnixMilli())) }

// Now returns the network's time.
func (n *Network) Now() time.Time { return n.clock.Now() }

// Wait lets time pass, which may be none, and fires each timer at its own time until none is due.
// A timer that fails or refuses is a fault in the [Log], and is tried again as on any host.
func (n *Network) Wait(ctx context.Context, d time.Duration) error {
	until := n.Now().Add(d)
	for rounds := 1; ctx.Err() == nil; rounds++ {
		due, err := n.timers.Earliest(until)
		switch {
		case err != nil:
			return err
		case len(due) == 0:
			n.clock.advanceTo(until)
			return nil
		case due[0].At.After(n.Now()):
			rounds = 0
			n.clock.advanceTo(due[0].At)
		case rounds > maxRoundsAtOneTime:
			return fmt.Errorf("timers have set timers %d times with no time passing, and now %s %q is due; one that polls must wait in between",
				maxRoundsAtOneTime, due[0].Handler, due[0].Key)
		}
		for _, timer := range due {
			if err := n.fire(ctx, timer); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func (n *Network) fire(ctx context.Context, timer engine.DueTimer) error {
	err := n.timers.Fire(ctx, timer)
	refusal, refused := errors.AsType[*abi.Refusal](err)
	if !refused {
		return err
	}
	if refusal.Code != PluginFailed { // the engine has logged that one, with its cause
		n.Log.logger().Error("a timer was refused", "handler", timer.Handler, "key", timer.Key, "error", refusal.Code+": "+refusal.Message)
	}
	return nil
}
