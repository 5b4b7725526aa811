package sdktest

import (
	"slices"
	"strings"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Chain is what a node knows. All else is absent.
type Chain struct {
	Receipts  []abi.Receipt
	Contracts []sdk.Address // that hold code
	// Read answers a view, or returns nil if it reverts.
	Read func(query abi.ChainQuery) *abi.Reading
	// Unavailable, if it is one of abi's reasons, is the answer to every question.
	Unavailable string
}

func (n *Network) answer(query abi.FactQuery) abi.FactAnswer {
	about := argument[abi.ChainQuery](query.Args)
	chain := n.Chains[sdk.Chain(about.Chain)]
	switch {
	case query.Kind == abi.FactChainServed:
		return present(chain != nil)
	case chain == nil:
		return abi.FactAnswer{State: abi.FactUnavailable, Reason: abi.ReasonNotServed}
	case chain.Unavailable != "":
		return abi.FactAnswer{State: abi.FactUnavailable, Reason: chain.Unavailable}
	case query.Kind == abi.FactChainCode:
		return present(slices.Contains(chain.Contracts, sdk.AddressOf(about.Address)))
	case query.Kind == abi.FactChainReceipt:
		for _, receipt := range chain.Receipts {
			if strings.EqualFold(receipt.Tx, about.Tx) {
				return present(receipt)
			}
		}
	case query.Kind == abi.FactChainRead && chain.Read != nil:
		if reading := chain.Read(about); reading != nil {
			return present(reading)
		}
	}
	return abi.FactAnswer{State: abi.FactAbsent}
}

func present[T any](value T) abi.FactAnswer {
	return abi.FactAnswer{State: abi.FactPresent, Value: wire.Marshal(value)}
}

// Deliver gives confirmed events to a watcher's handler, in one call. The test fails if that does.
func (n *Network) Deliver(watcher string, events ...abi.Event) {
	n.t.Helper()
	n.need(watcher, abi.KindWatcher)
	if n.books.paused {
		n.t.Fatal("a paused network is given no events; resume it first")
	}
	n.handle(abi.Header{Handler: watcher, Role: abi.RoleChain}, wire.Marshal(abi.Delivery{Watcher: watcher, Events: events})).ok()
	n.Advance(0)
}
