package sdktest

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	maxTimerKey = 255
	// maxAlarmsAtOnce stops a timer that sets itself for the present again and again.
	maxAlarmsAtOnce = 10_000
)

// alarm is a timer, or an effect whose handler has yet to be told the outcome.
type alarm struct{ handler, key string }

// Now returns the network's time, which only [Network.Advance] moves.
func (n *Network) Now() time.Time { return n.now }

// Advance moves the clock, and runs each timer at the moment when it is due. During a pause they wait.
func (n *Network) Advance(by time.Duration) {
	n.t.Helper()
	if by < 0 {
		n.t.Fatal("a network's clock cannot go back")
	}
	until := n.now.Add(by)
	for atOnce := 0; !n.books.paused && len(n.books.alarms) > 0; atOnce++ {
		next := n.books.nextAlarm()
		due := time.UnixMilli(n.books.alarms[next]).UTC()
		if due.After(until) {
			break
		} else if due.After(n.now) {
			n.now, atOnce = due, 0
		} else if atOnce == maxAlarmsAtOnce {
			n.t.Fatalf("%d timers have run with no time passing; does %s set itself for the present?", atOnce, next.handler)
		}
		n.raise(next)
	}
	n.now = until
}

func (b *books) nextAlarm() alarm {
	return slices.MinFunc(slices.Collect(maps.Keys(b.alarms)), func(x, y alarm) int {
		return cmp.Or(cmp.Compare(b.alarms[x], b.alarms[y]), cmp.Compare(x.handler, y.handler), cmp.Compare(x.key, y.key))
	})
}

func (n *Network) raise(a alarm) {
	n.t.Helper()
	delete(n.books.alarms, a)
	if n.handlers[a.handler] == abi.KindOutcome {
		n.handle(abi.Header{Handler: a.handler, Role: abi.RoleChain}, wire.Marshal(n.books.takeOutcome(a.key))).ok()
	} else {
		n.handle(abi.Header{Handler: a.handler, Role: abi.RoleTimer}, wire.Marshal(a.key)).ok()
	}
}

func (c *call) alarmOf(timer abi.Timer) alarm {
	if c.handlers[timer.Handler] != abi.KindTimer {
		panic("the timer " + timer.Handler + " has no handler; give it one in init")
	} else if len(timer.Handler)+len(timer.Key) > maxTimerKey {
		panic("a timer's name and key are too long")
	}
	return alarm{timer.Handler, timer.Key}
}
