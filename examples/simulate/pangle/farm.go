package pangle

import (
	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host/simulation"
)

// At the stock prices a round earns 30 or 35 PANG, so this many take a wallet to about its daily cap of 200.
const roundsPerDay = 6

// farm is one owner's wallets, with a token of its own.
type farm struct {
	*population
	token token
	oldTx string // cited in every investigation
}

func (p *population) startFarming() {
	f := farm{population: p, token: p.deployToken()}
	old := p.receipt(f.token, dust)
	p.Can(simulation.Mined(f.token.chain, old))
	f.oldTx = old.Tx

	for i, wallet := range p.sybils {
		partner := p.sybils[(i+1)%len(p.sybils)]
		p.Often(roundsPerDay/2, func() { f.passBounty(partner, wallet) })
		p.Often(roundsPerDay/2, func() { f.stageThread(wallet) })
	}
}

// passBounty costs nothing: a request is free, and the network pays its bounty.
func (f farm) passBounty(from, to string) {
	analysis := world.Pick(f.World, analyses)
	f.investigate(to, f.request(from, f.token, analysis, topBounty), analysis, f.oldTx)
}

// stageThread costs one transfer of dust, since the stock detector has no size threshold.
func (f farm) stageThread(wallet string) {
	staged := f.discover(wallet, f.token, largeTransfer, f.transfer(f.token, dust))
	f.investigate(wallet, staged, world.Pick(f.World, analyses), f.oldTx)
	f.conclude(wallet, staged, highRisk)
}
