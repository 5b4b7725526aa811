package world

import (
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/simulation"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Stage does what only a simulated network allows, where chains say what they are told to.
func (w *World) Stage(act func(*simulation.Network) error) {
	if network, simulated := w.network.(*simulation.Network); simulated {
		w.note(act(network))
	} else {
		w.note(errors.New("the population makes up its chains, so it needs a simulated network"))
	}
}

// Can makes a fact known for good.
func (w *World) Can(fact simulation.Fact) {
	w.Stage(func(n *simulation.Network) error { return n.Can(fact) })
}

// CanFor makes a fact known for a while, so that facts do not pile up over a long history.
func (w *World) CanFor(d time.Duration, fact simulation.Fact) {
	w.Stage(func(n *simulation.Network) error {
		w.After(d, func() { n.Forget(fact) })
		return n.Can(fact)
	})
}

// GiveAgentID has a registry of .ai Agent IDs say that a wallet holds a handle.
func (w *World) GiveAgentID(chain, registry, wallet, handle string) {
	address, tokenID := w.AddressOf(wallet), crypto.Keccak256Hash([]byte(handle)).Big()
	w.Can(simulation.Reads(chain, registry, "handleOf(address) returns (string)", []any{address}, handle))
	w.Can(simulation.Reads(chain, registry, "ownerOfHandle(string) returns (address)", []any{handle}, address))
	w.Can(simulation.Reads(chain, registry, "ownerOf(uint256) returns (address)", []any{tokenID.String()}, address))
}

// Emit gives a watcher one confirmed event.
func (w *World) Emit(watcher, event string, args any) {
	w.Stage(func(n *simulation.Network) error { return n.Emit(w.ctx, watcher, event, args) })
}

// Transfer returns the log of an ERC-20's.
func Transfer(token, from, to string, amount *big.Int) abi.Log {
	const topic = "0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef"
	word := func(address string) string { return fmt.Sprintf("0x%064s", address[2:]) }
	return abi.Log{Address: token, Topics: []string{topic, word(from), word(to)}, Data: fmt.Sprintf("0x%064x", amount)}
}
