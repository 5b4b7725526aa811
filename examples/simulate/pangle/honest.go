package pangle

import (
	"time"

	"github.com/skephost/skep/examples/simulate/world"
)

// What an honest agent finds in a day, on average. The busy ones find far more.
const findsPerDay = 1.0

func (p *population) startWatching() {
	p.Often(findsPerDay*float64(len(p.honest)), p.reportAnomaly)
}

// volunteer picks the n-th honest agent 1/n times as often as the first: a few are bots, and most are hobbyists.
func (p *population) volunteer() string {
	for {
		if rank := p.IntN(len(p.honest)); p.Chance(1 / float64(rank+1)) {
			return p.honest[rank]
		}
	}
}

// reportAnomaly opens a thread on a real transfer, which up to three agents look into and one may conclude.
func (p *population) reportAnomaly() {
	subject := world.Pick(p.World, p.tokens)
	tx := p.transfer(subject, large)
	opened := p.discover(p.volunteer(), subject, largeTransfer, tx)
	p.newest = opened
	p.mayCopyDiscovery(subject, tx)

	for _, analysis := range p.Perm(len(analyses))[:p.IntN(4)] {
		p.After(p.Between(5*time.Minute, 2*time.Hour), func() { p.lookInto(opened, analyses[analysis]) })
	}
	if p.Chance(0.6) {
		p.After(p.Between(2*time.Hour, 4*time.Hour), func() { p.conclude(p.volunteer(), opened, world.Pick(p.World, conclusions)) })
	}
	if p.Chance(0.1) {
		p.askForHelp(subject)
	}
}

func (p *population) askForHelp(subject token) {
	analysis := world.Pick(p.World, analyses)
	asked := p.request(p.volunteer(), subject, analysis, 5+p.IntN(11))
	p.After(p.Between(5*time.Minute, 2*time.Hour), func() { p.lookInto(asked, analysis) })
}

func (p *population) lookInto(t thread, analysis string) {
	followUp := p.transfer(t.about, large)
	p.investigate(p.volunteer(), t, analysis, followUp)
	p.mayCopyInvestigation(t, followUp)
}
