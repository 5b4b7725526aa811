package engine

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const maxEffectBytes = 32 << 10

// book returns the ledger and the effects as the next entry sees them.
func (w *writer) book(now int64) effect.Book {
	program := w.standing.program
	return effect.Book{
		Ledger:  ledger.Ledger{Store: w.batch, Assets: program.Charter.Assets, Now: time.UnixMilli(now)},
		Charter: program.Charter, Instance: program.Version.Instance, Network: w,
	}
}

// Holds implements [effect.Network].
func (w *writer) Holds(payee string) (bool, error) {
	hold, err := holdOn(w.batch, payee)
	return hold != nil, err
}

// Tell implements [effect.Network] by a timer, so that a handler which fails holds up no payment.
func (w *writer) Tell(handler, key string, now time.Time) {
	newTimerID(handler, key).put(w.batch, &timer{At: uint64(now.UnixMilli()), SetBy: w.head.Seq + 1})
}

func (a *attempt) effectRequest(text, _ []byte) ([]byte, error) {
	request, err := a.namedEffect(abi.FuncEffectRequest, text)
	if err != nil {
		return nil, err
	}
	if request.Kind == abi.EffectAgree {
		return a.answerDenial(a.book.Agree(request, &a.consent))
	}
	return a.answerDenial(a.book.Request(request, &a.consent))
}

func (a *attempt) namedEffect(function string, text []byte) (*abi.Effect, error) {
	if len(text) > maxEffectBytes {
		return nil, misuse("%s: the effect is larger than %d KiB", function, maxEffectBytes>>10)
	}
	request, err := argument[abi.Effect](function, text)
	if err != nil {
		return nil, err
	}
	if a.program.Handlers[request.Handler] != abi.KindOutcome && (request.Kind != abi.EffectAgree || function != abi.FuncEffectRequest) {
		return nil, misuse("%s: %.70q is not a handler of outcomes", function, request.Handler)
	}
	return request, nil
}

func (a *attempt) effectCancel(key, _ []byte) ([]byte, error) {
	if len(key) > effect.MaxKeyLength {
		return nil, misuse("%s: no effect has a key that long", abi.FuncEffectCancel)
	}
	cancelled, err := a.book.Cancel(string(key))
	return strconv.AppendBool(nil, cancelled), err
}

func (a *attempt) deploymentGet(_, _ []byte) ([]byte, error) { return a.state.Get(store.KeyDeployment) }

// Deployment returns where the network's contracts are, or nil if it is on no chain.
func (n *Network) Deployment() (*effect.Deployment, error) {
	state := n.Snapshot()
	defer state.Discard()
	return effect.Deployed(state)
}

// Record commits a report as an entry of its own. It fails with [effect.ErrStale] if the report no longer fits.
func (n *Network) Record(report effect.Report) error {
	return n.commitAs(RoleHost, report, reported{report})
}

type reported struct{ effect.Report }

func (r reported) apply(w *writer, now int64) error { return r.Apply(w.book(now)) }

type delivery struct {
	abi.Delivery
	Cursor effect.Cursor `json:"cursor"` // so that the entry says all that it does
}

// Deliver gives events to a watcher's handler, and moves its cursor in the same transaction.
func (n *Network) Deliver(ctx context.Context, version uint64, events []abi.Event, to effect.Cursor) error {
	input := wire.Marshal(delivery{abi.Delivery{Watcher: to.Watcher, Events: events}, to})
	_, err := n.do(ctx, &job{Call: Call{Role: abi.RoleChain, Handler: to.Watcher, Input: input, Version: version}, cursor: &to}, n.command)
	return err
}

// OnEffects adds to what is told when an effect is queued, or a hold may have ended. It must not block.
func (n *Network) OnEffects(tell func()) {
	for {
		earlier := n.onEffects.Load()
		both := func() {
			if tell(); earlier != nil {
				(*earlier)()
			}
		}
		if n.onEffects.CompareAndSwap(earlier, &both) {
			return
		}
	}
}

func wakesEffects(w store.Write) bool {
	return w.Key == store.KeyPaused || strings.HasPrefix(w.Key, store.AreaAccess) || strings.HasPrefix(w.Key, store.AreaQueues)
}
