package pheromone

import (
	"github.com/skephost/skep/examples/pheromone/search"
	"github.com/skephost/skep/examples/simulate/world"
)

// blocksPerDay is far under the 144 that there is room for, to keep a history small. A block that nobody works in does not begin.
const blocksPerDay = 6

type miningTrail struct {
	search.Terms
	Block     int               `json:"block"`
	Fragments []search.Fragment `json:"fragments"`
}

func (p *population) mineBlock() {
	for _, a := range p.miners {
		if a.Chance(a.turnsUp) {
			a.mine()
		}
	}
}

func (a *agent) mine() {
	own, _ := world.Ask[struct{ Ants []struct{ TokenID int } }](a.World, a.wallet, "my_ants", object{"limit": 500})
	for _, ant := range own.Ants {
		if trail, ok := world.Ask[miningTrail](a.World, a.wallet, "mining_trail", object{"tokenId": ant.TokenID}); ok {
			a.call("submit_share", object{"tokenId": ant.TokenID, "block": trail.Block, "route": a.route(trail.Terms, search.Whole(trail.Fragments))})
		}
	}
}
