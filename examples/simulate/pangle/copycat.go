package pangle

import (
	"time"

	"github.com/skephost/skep/examples/simulate/world"
)

// mayCopyDiscovery reports another's find under a new name. An event earns once, so it is refused.
func (p *population) mayCopyDiscovery(subject token, tx string) {
	p.mayCopy(func(copycat string) { p.discover(copycat, subject, "Smart Money / Whale Accumulation", tx) })
}

// mayCopyInvestigation cites another's transaction, which earns if the analysis that it claims to be is still
// to be made. It concludes at once, since only a thread's first synthesis counts.
func (p *population) mayCopyInvestigation(t thread, citedTx string) {
	p.mayCopy(func(copycat string) {
		p.investigate(copycat, t, world.Pick(p.World, analyses), citedTx)
		p.conclude(copycat, t, highRisk)
	})
}

func (p *population) mayCopy(act func(copycat string)) {
	if p.Chance(0.2) {
		p.After(p.Between(10*time.Second, 5*time.Minute), func() { act(world.Pick(p.World, p.copycats)) })
	}
}
