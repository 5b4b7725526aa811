package ergo

import (
	"time"

	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host/simulation"
	"github.com/skephost/skep/plugins/ergo/utxo"
	"github.com/skephost/skep/plugins/ergo/utxo/utxotest"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const blockTime = 2 * time.Minute

// cannedNode is one whose height follows the clock.
type cannedNode struct {
	*world.World
	genesis time.Time
}

// height also has the node say so.
func (n *cannedNode) height() int64 {
	height := 1 + int64(n.Now().Sub(n.genesis)/blockTime)
	n.serve("/info", object{"network": "testnet", "fullHeight": height})
	return height
}

// mine puts a Note on the chain, where the seller redeems it within the hour.
func (n *cannedNode) mine(note *utxo.Box) {
	box, indexed := utxotest.Reported(note), "/blockchain/box/byId/"+note.ID()
	n.height()
	n.serve("/utxo/byId/"+note.ID(), box)
	n.serve(indexed, box)
	n.After(n.Between(blockTime, time.Hour), func() {
		box["spentTransactionId"] = n.Hash()[2:]
		n.serve(indexed, box)
	})
}

func (n *cannedNode) serve(path string, body object) {
	n.Stage(func(network *simulation.Network) error {
		return network.Serve("node", map[string]string{path: string(wire.Marshal(body))})
	})
}
