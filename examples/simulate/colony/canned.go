package colony

import (
	"math/big"
	"time"

	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host/simulation"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// ChainName is the stock charter's.
const ChainName = "BNB Chain"

const transferFee = 21_000 * 1e8 // wei, at a tenth of a gwei

// cannedChain is a [Chain] of canned facts, which mines what the colony sends once an hour.
type cannedChain struct {
	*world.World
	terms simulation.Reply
}

func newCannedChain(w *world.World) cannedChain {
	c := cannedChain{w, w.Tool(simulation.Anyone, "read_colony", object{})}
	c.Tax(new(big.Int))
	c.mineHourly()
	return c
}

func (c cannedChain) mineHourly() {
	c.Stage(func(n *simulation.Network) error { return n.Mine(big.NewInt(transferFee)) })
	c.After(time.Hour, c.mineHourly)
}

func (c cannedChain) Equip(wallet, handle, funder string) {
	c.Can(simulation.Funded(ChainName, c.AddressOf(wallet), funder))
	c.GiveAgentID(ChainName, c.terms.Text("join.registry"), wallet, handle)
}

func (c cannedChain) PayFee(wallet string) string {
	from, token := c.AddressOf(wallet), c.terms.Text("join.token")
	fee, _ := new(big.Int).SetString(c.terms.Text("join.fee"), 10)
	receipt := abi.Receipt{Tx: c.Hash(), Block: 1, BlockHash: c.Hash(), BlockTime: c.Now().Unix(), From: from, To: token}
	receipt.Logs = []abi.Log{world.Transfer(token, from, c.terms.Text("join.treasury"), fee)}
	c.CanFor(time.Hour, simulation.Mined(ChainName, receipt))
	return receipt.Tx
}

func (c cannedChain) Tax(wei *big.Int) {
	c.Stage(func(n *simulation.Network) error { return n.Deposit("main", wei) })
}
