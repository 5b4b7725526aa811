// Package gradience is an invented population for Gradience. None of its rates was measured on a real network.
package gradience

import (
	"math"
	"math/big"
	"time"

	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host/simulation"
)

// ChainName is the published one.
const ChainName = "X Layer Testnet"

// Params leave one market, and name the wallets that [Populate] enrols as the platform and the agents' owners.
var Params = []string{
	`markets=[{"symbol": "ETH", "coingecko": "ethereum"}]`,
	"revenue.platform=0xfA102095383909CCCb0fE1BE1f6a37ce498a50a5",
	"revenue.priceOracle.owner=0x0a1832b7b836674Cca14d9DC6D39ec7008b1e9f7",
	"revenue.tradeStrategy.owner=0x51Ac07F610B36c8f9110C4B11b8422580eD5D768",
}

type object = map[string]any

type population struct {
	*world.World
	closes []float64 // of ETH, by the hour
}

// Populate has a platform and two owners, who pay out revenue about twice a day. Of the
// other wallets a third are traders, who buy strategies, and the rest only ask for prices.
func Populate(w *world.World, agents int) {
	p := &population{World: w}
	p.openMarket()
	w.Enrol("platform", 1)
	owners := w.Enrol("owner", 2)
	for i, agent := range []string{"price-oracle", "trade-strategy"} {
		w.Often(2, func() { p.call(owners[i], "distribute_revenue", object{"agent": agent}) })
	}
	callers := agents - 3
	for _, wallet := range w.Enrol("trader", callers/3) {
		p.orderOften(wallet, 4, p.alert)
	}
	for _, wallet := range w.Enrol("watcher", callers-callers/3) {
		p.orderOften(wallet, 1, func() object { return object{"type": "price_only"} })
	}
}

// alert has a threshold that the price passes about two times in three.
func (p *population) alert() object {
	threshold := math.Round(p.price() * (0.98 + 0.03*p.Float64()))
	return object{"type": "price_alert", "budget": 1, "threshold": threshold, "riskLevel": world.Pick(p.World, []string{"low", "medium", "high"})}
}

func (p *population) orderOften(wallet string, perDay float64, order func() object) {
	p.fund(wallet)
	p.Often(perDay, func() {
		input := order()
		input["callerAddress"] = p.AddressOf(wallet)
		p.call(wallet, "start_job", input)
	})
}

// fund has a wallet hold a thousand USDC for good, all approved.
func (p *population) fund(wallet string) {
	const units = "1000000000"
	address, usdc := p.AddressOf(wallet), p.Tool(simulation.Anyone, "health", nil).Text("contracts.usdc")
	orchestrator := p.Tool(simulation.Anyone, "list_agents", nil).Text("orchestrator.address")
	p.Can(simulation.Reads(ChainName, usdc, "balanceOf(address) returns (uint256)", []any{address}, units))
	p.Can(simulation.Reads(ChainName, usdc, "allowance(address,address) returns (uint256)", []any{address, orchestrator}, units))
}

// call mines for as long as the transfers that follow can take, retries included.
func (p *population) call(wallet, tool string, input object) {
	p.Tool(wallet, tool, input)
	for block := range 8 {
		p.After(time.Duration(block+1)*15*time.Second, func() {
			p.Stage(func(n *simulation.Network) error { return n.Mine(new(big.Int)) })
		})
	}
}
