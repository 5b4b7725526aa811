// Package ergo is an invented population for the Ergo wallet-agent flow. None of its rates was measured on a real network.
package ergo

import (
	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host/simulation"
	"github.com/skephost/skep/plugins/ergo/utxo"
	"github.com/skephost/skep/plugins/ergo/utxo/utxotest"
)

type object = map[string]any

const seller utxotest.Wallet = "seller"

var reserve = utxo.Hash([]byte("reserve"))

// Params open the seller's shop.
var Params = []string{`seller.address="` + seller.Address() + `"`, `seller.reserveBoxId="` + reserve + `"`, `seller.price="0.01"`}

// Populate gives each agent an owner who allows it five questions a day. Of the agents a quarter ask far more often,
// a quarter need each payment confirmed, a quarter try to divert their change, and the rest are steady.
func Populate(w *world.World, agents int) {
	chain, quarter := &cannedNode{World: w, genesis: w.Now()}, agents/4
	for _, group := range []struct {
		name string
		size int
		agent
	}{
		{"steady", agents - 3*quarter, agent{perDay: 2, confirmAbove: "1"}},
		{"greedy", quarter, agent{perDay: 10, confirmAbove: "1"}},
		{"supervised", quarter, agent{perDay: 3, confirmAbove: "0"}},
		{"thief", quarter, agent{perDay: 3, confirmAbove: "1", diverts: true}},
	} {
		for _, wallet := range w.Enrol(group.name, group.size) {
			a := group.agent
			a.World, a.chain, a.wallet, a.owner = w, chain, wallet, "owner of "+wallet
			a.storeProfile()
			w.Often(a.perDay, a.ask)
		}
	}
}

func (a *agent) storeProfile() {
	policy, found := world.Ask[object](a.World, simulation.Anyone, "read_policy_template", object{})
	if !found {
		return
	}
	policy["daily_spend_cap"], policy["requires_human_confirmation_above"] = "0.05", a.confirmAbove
	policy["allowed_recipients"], policy["allowed_reserves"] = []string{seller.Address()}, []string{reserve}
	a.profile = a.Tool(a.owner, "store_profile", object{
		"policy": policy, "agents": []string{a.AddressOf(a.wallet)}, "payerAddresses": []string{utxotest.Wallet(a.wallet).Address()},
	}).Text("id")
}
