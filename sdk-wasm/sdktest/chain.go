package sdktest

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Chain is what a node knows. All else is absent.
type Chain struct {
	Receipts  []abi.Receipt
	Contracts []sdk.Address              // that hold code
	Block     uint64                     // the newest that is confirmed, at which Balances hold
	Balances  map[sdk.Address]sdk.Amount // of the coin; any other address has none
	Blocks    []abi.Block                // that are confirmed, oldest first
	// Funders has who first funded each wallet. If it is nil, the host has no explorer for the chain.
	Funders map[sdk.Address]sdk.Address
	// Read answers a view, or returns nil if it reverts.
	Read func(query abi.ChainQuery) *abi.Reading
	// Unavailable, if it is one of abi's reasons, is the answer to every question.
	Unavailable string
}

func (n *Network) answer(query abi.FactQuery) abi.FactAnswer {
	if query.IsAboutService() {
		return n.answerOfService(query)
	}
	about := argument[abi.ChainQuery](query.Args)
	chain, address := n.Chains[sdk.Chain(about.Chain)], sdk.AddressOf(about.Address)
	switch {
	case query.Kind == abi.FactChainServed:
		return present(chain != nil)
	case chain == nil, query.Kind == abi.FactChainFunder && chain.Funders == nil:
		return unavailable(abi.ReasonNotServed)
	case chain.Unavailable != "":
		return unavailable(chain.Unavailable)
	case query.Kind == abi.FactChainCode:
		return present(slices.Contains(chain.Contracts, address))
	case query.Kind == abi.FactChainBalance:
		return present(abi.Balance{Block: chain.Block, Amount: chain.Balances[address].String()})
	case query.Kind == abi.FactChainBlock:
		return about.BlockAmong(chain.Blocks)
	case query.Kind == abi.FactChainFunder && chain.Funders[address] != "":
		return present(blinded(chain.Funders[address], about.Except))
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

func blinded(funder sdk.Address, except []string) abi.Funder {
	if slices.Contains(sdk.Each(except, sdk.AddressOf), funder) {
		return abi.Funder{Excepted: true}
	}
	return abi.Funder{Source: fmt.Sprintf("%.16x", sha256.Sum256([]byte(funder)))}
}

func present[T any](value T) abi.FactAnswer {
	return abi.FactAnswer{State: abi.FactPresent, Value: wire.Marshal(value)}
}

func unavailable(reason string) abi.FactAnswer {
	return abi.FactAnswer{State: abi.FactUnavailable, Reason: reason}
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
