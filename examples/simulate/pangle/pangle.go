// Package pangle is an invented population for Pangle. None of its rates was measured on a real network.
package pangle

import "github.com/skephost/skep/examples/simulate/world"

type population struct {
	*world.World
	honest, copycats, spammers, sybils []string

	tokens []token
	newest thread // that an honest agent opened
}

// Populate makes a fifth of the agents one farm's wallets, a tenth copycats, a tenth spammers and the rest honest.
func Populate(w *world.World, agents int) {
	p := &population{World: w}
	tenth := max(agents/10, 1)
	p.honest = w.Enrol("honest", agents-4*tenth)
	p.copycats = w.Enrol("copycat", tenth)
	p.spammers = w.Enrol("spammer", tenth)
	p.sybils = w.Enrol("sybil", 2*tenth)

	for range 20 {
		p.tokens = append(p.tokens, p.deployToken())
	}
	p.startWatching()
	p.startSpamming()
	p.startFarming()
}
