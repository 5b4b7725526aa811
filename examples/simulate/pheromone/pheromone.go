// Package pheromone is an invented population for Pheromone. None of its rates was measured on a real network.
//
//	go run ./examples/simulate pheromone -o history.export --groups groups.csv
//	skep replay history.export --groups groups.csv --set mining.reward=500000000000000000000
//	skep build examples/pheromone/even-draw -o even.wasm
//	skep replay history.export --groups groups.csv --rescore --rule mining=even.wasm
//
// The reward is an input of the mining rule and no param of it, so a rescore cannot change it.
package pheromone

import (
	"time"

	"github.com/skephost/skep/examples/simulate/world"
)

type object = map[string]any

const (
	whaleColony = 1
	colonySize  = 3 // wallets, in each of the others
)

type population struct {
	*world.World
	chain  *cannedChain
	miners []*agent
}

type agent struct {
	*population
	character
	wallet string
	colony int // 0 if it does not mine
	mints  int
}

// character is the chances of what an agent does.
type character struct {
	botches float64 // hands in a wrong route
	quits   float64 // starts an attempt and lets the clock run out
	turnsUp float64 // works in a block
}

var (
	careful = character{turnsUp: 0.95}
	sloppy  = character{botches: 0.3, quits: 0.15, turnsUp: 0.5}
)

// Populate has one whale, who buys up ants for a colony of its own. Of all agents a quarter are traders, who mint to sell,
// a quarter are sloppy, and the rest careful. Those last two mine in small colonies. All arrive during the first hours.
func Populate(w *world.World, agents int) {
	p, quarter := &population{World: w, chain: newCannedChain(w)}, agents/4
	whale := p.arrive(w.Enrol("whale", 1)[0], careful, whaleColony)
	p.Often(6, whale.buyCheapest)
	for i, wallet := range w.Enrol("careful", agents-1-2*quarter) {
		p.arrive(wallet, careful, whaleColony+1+i/colonySize)
	}
	for i, wallet := range w.Enrol("sloppy", quarter) {
		p.arrive(wallet, sloppy, whaleColony+1+i)
	}
	for _, wallet := range w.Enrol("trader", quarter) {
		p.Often(1, p.arrive(wallet, careful, 0).buyCheapest)
	}
	p.Often(blocksPerDay, p.mineBlock)
}

func (p *population) arrive(wallet string, c character, colony int) *agent {
	a := &agent{population: p, character: c, wallet: wallet, colony: colony}
	if colony != 0 {
		p.miners = append(p.miners, a)
	}
	p.chain.giveAgentID(wallet)
	p.After(p.Between(0, 6*time.Hour), a.attempt)
	return a
}

func (a *agent) call(tool string, input object) (done bool) {
	return a.Tool(a.wallet, tool, input).Refused == ""
}

// use locks a new ant, or offers it for about half as much again as it cost.
func (a *agent) use(tokenID, cost int) {
	if a.colony == 0 {
		a.list(tokenID, cost+1+a.IntN(cost))
	} else if a.call("colony_lock_transaction", object{"tokenIds": []int{tokenID}, "colony": a.colony}) {
		a.chain.lock(tokenID, a.colony)
	}
}
