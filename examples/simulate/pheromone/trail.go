package pheromone

import (
	"errors"
	"time"

	"github.com/skephost/skep/examples/pheromone/search"
	"github.com/skephost/skep/examples/simulate/world"
)

const (
	mintsPerWallet = 2
	mintCost       = 10 // USDT: what a trader reckons its work is worth
)

type attempt struct {
	ID            string       `json:"attemptId"`
	Status        string       `json:"status"`
	Authorization object       `json:"authorization"`
	Capability    string       `json:"capability"`
	Challenge     search.Terms `json:"challenge"`
}

// attempt tries one trail, and comes back for another until the wallet has all its mints.
func (a *agent) attempt() {
	if id, won := a.solve(); won {
		a.mints++
		a.chain.afterTheHostSends(func() { a.mint(id) })
	}
	if a.mints < mintsPerWallet {
		a.After(a.Between(time.Hour, 12*time.Hour), a.attempt)
	}
}

func (a *agent) solve() (id string, won bool) {
	prepared, ok := world.Ask[attempt](a.World, a.wallet, "prepare_attempt", nil)
	if !ok {
		return "", false
	}
	running, ok := world.Ask[attempt](a.World, a.wallet, "start_attempt", object{"authorization": prepared.Authorization})
	if !ok || a.Chance(a.quits) {
		return "", false
	}
	route := a.route(running.Challenge, func(id int) (search.Fragment, error) {
		input := object{"attemptId": running.ID, "capability": running.Capability, "fragment": id}
		if reply, ok := world.Ask[struct{ Fragment search.Fragment }](a.World, a.wallet, "get_fragment", input); ok {
			return reply.Fragment, nil
		}
		return search.Fragment{}, errors.New("the fragment was refused")
	})
	graded, _ := world.Ask[attempt](a.World, a.wallet, "submit_solution", object{"attemptId": running.ID, "capability": running.Capability, "route": route})
	return running.ID, graded.Status == "won"
}

// route is the cheapest, unless the agent overlooks the forbidden types. Where it finds none, it stays at the nest.
func (a *agent) route(terms search.Terms, read search.Reader) []int {
	if a.Chance(a.botches) {
		terms.Forbidden = nil
	}
	if route, err := search.Cheapest(terms, read); err == nil {
		return route.Nodes
	}
	return []int{terms.Nest}
}

func (a *agent) mint(attemptID string) {
	if a.call("mint_transaction", object{"attemptId": attemptID}) {
		a.chain.mint(a.wallet, attemptID, func(tokenID int) { a.use(tokenID, mintCost) })
	}
}
