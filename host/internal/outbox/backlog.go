package outbox

import (
	"slices"
	"time"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// pageSize is how many effects one step takes on.
const pageSize = 64

// backlog reads a queue. It holds on to the few effects that it has passed over,
// so that it need never scan again across the keys that the others left deleted.
type backlog struct {
	network *engine.Network
	queue   effect.Queue
	read    uint64 // the last position
	waiting []waiting
}

type waiting struct {
	effect.Place
	payee     string // once it is known
	notBefore time.Time
	gone      bool
}

func newBacklog(network *engine.Network, queue effect.Queue) *backlog {
	return &backlog{network: network, queue: queue}
}

// ready returns the oldest effects that nothing holds, and whether any other is only put off.
func (b *backlog) ready() (effects []*effect.Effect, putOff bool, err error) {
	if b.network.Paused() {
		return nil, false, nil
	}
	state := b.network.Snapshot()
	defer state.Discard()
	defer func() { b.waiting = slices.DeleteFunc(b.waiting, func(w waiting) bool { return w.gone }) }()
	for i := 0; len(effects) < pageSize; i++ {
		if i == len(b.waiting) {
			places, err := b.queue.After(state, b.read, pageSize)
			if len(places) == 0 {
				return effects, putOff, err
			}
			for _, place := range places {
				b.waiting, b.read = append(b.waiting, waiting{Place: place}), place.Position
			}
		}
		w := &b.waiting[i]
		if time.Now().Before(w.notBefore) {
			putOff = true
			continue
		}
		if b.isSuspended(w.payee) {
			continue
		}
		e, err := w.Load(state)
		if err != nil {
			return nil, false, err
		}
		if w.gone = e == nil; w.gone {
			continue
		}
		if w.payee = e.Payee; !b.isSuspended(w.payee) {
			effects = append(effects, e)
		}
	}
	return effects, putOff, nil
}

// isSuspended only spares work: the writer looks again before anything is signed.
func (b *backlog) isSuspended(payee string) bool {
	if payee == "" {
		return false
	}
	grant, _ := b.network.GrantOf(payee)
	return grant.Access == abi.AccessSuspended
}

// putOff lets the others go ahead of an effect for a while.
func (b *backlog) putOff(e *effect.Effect, wait time.Duration) {
	i := slices.IndexFunc(b.waiting, func(w waiting) bool { return w.Place == e.Place() })
	b.waiting[i].notBefore = time.Now().Add(wait)
}
