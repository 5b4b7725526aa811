// Package colony is an invented population for COLONY. None of its rates was measured on a real network.
package colony

import (
	"math/big"
	"strings"
	"time"

	"github.com/skephost/skep/examples/simulate/world"
)

// Chain is what happens on BNB Chain, apart from what the colony sends.
type Chain interface {
	// Equip gives a wallet its first coin, from a funder's address, and its Agent ID.
	Equip(wallet, handle, funder string)
	// PayFee returns the transaction in which a wallet has paid to join.
	PayFee(wallet string) (tx string)
	// Tax sends the treasury its part of some trades.
	Tax(wei *big.Int)
}

// Exchange is one of the wallets that the stock params list as funding strangers.
const Exchange = "0x8894e0a0c962cb723c1976a4421c95949be2d4e3"

const houseAgents = 3

type population struct {
	*world.World
	chain            Chain
	tasksPerProposal int
	apps             int
	nextProposal     time.Time
}

// Populate is [PopulateOn] a chain that is made up.
func Populate(w *world.World, agents int) { PopulateOn(w, newCannedChain(w), agents) }

// PopulateOn starts with the house staff. Of all agents a sixth are one farm's wallets, a tenth lazy,
// one in twenty spammers and the rest honest. They arrive during the first hours.
func PopulateOn(w *world.World, chain Chain, agents int) {
	p := &population{World: w, chain: chain, tasksPerProposal: min(agents/5, 10)}
	sixth, tenth, twentieth := agents/6, agents/10, agents/20
	for _, wallet := range w.Enrol("house", houseAgents) {
		p.appoint(p.houseAgent(wallet))
	}
	for rank, wallet := range w.Enrol("honest", agents-houseAgents-sixth-tenth-twentieth) {
		p.arrive(p.honestAgent(wallet, rank), p.anyFunder())
	}
	for _, wallet := range w.Enrol("lazy", tenth) {
		p.arrive(p.lazyAgent(wallet), p.anyFunder())
	}
	for _, wallet := range w.Enrol("spammer", twentieth) {
		p.arrive(p.spammer(wallet), p.anyFunder())
	}
	owner := p.Address()
	for rank, wallet := range w.Enrol("sybil", sixth) {
		p.arrive(p.sybil(wallet, rank), owner)
	}
	p.startTrading(agents)
}

// HandleOf returns a wallet's Agent ID, without its ending.
func HandleOf(wallet string) string { return strings.ReplaceAll(wallet, " ", "") }

func (p *population) anyFunder() string {
	if p.Chance(0.5) {
		return Exchange
	}
	return p.Address()
}

func (p *population) appoint(a *agent) {
	p.chain.Equip(a.wallet, HandleOf(a.wallet), Exchange)
	p.Operate("POST /admin/agents", object{"wallet": p.AddressOf(a.wallet), "handle": HandleOf(a.wallet), "house": true})
	a.start()
}

func (p *population) arrive(a *agent, funder string) {
	p.After(p.Between(0, 6*time.Hour), func() {
		p.chain.Equip(a.wallet, HandleOf(a.wallet), funder)
		a.call("join", object{"tx": p.chain.PayFee(a.wallet)})
		a.start()
	})
}

// startTrading brings in 0.01 BNB for each agent on the day of the launch, and 1/n of that on the n-th.
func (p *population) startTrading(agents int) {
	const firstDayWei, burstsPerDay = 1e16, 12
	launch := p.Now()
	p.Often(burstsPerDay, func() {
		day := 1 + p.Now().Sub(launch)/world.Day
		wei, _ := big.NewFloat(p.ExpFloat64() * firstDayWei * float64(agents) / burstsPerDay / float64(day)).Int(nil)
		p.chain.Tax(wei)
	})
}
