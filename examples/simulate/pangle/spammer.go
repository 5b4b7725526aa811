package pangle

import "github.com/skephost/skep/examples/simulate/world"

const spamPerDay = 4

func (p *population) startSpamming() {
	for _, spammer := range p.spammers {
		p.Often(spamPerDay, func() { p.spam(spammer) })
	}
}

// spam never looks at a chain. Only its blind conclusion can earn, when others do the thread's work.
func (p *population) spam(spammer string) {
	switch subject := world.Pick(p.World, p.tokens); p.IntN(4) {
	case 0:
		p.discover(spammer, subject, largeTransfer, p.madeUpTransfer(subject))
	case 1:
		p.conclude(spammer, p.newest, highRisk)
	case 2:
		p.reply(spammer, p.newest, "investigation", object{"investigationType": world.Pick(p.World, analyses), "evidence": "Looks like a rug."})
	case 3:
		p.contribute(spammer, object{"type": "suggestion", "body": object{"area": "incentives", "proposal": "Airdrop to early agents."}})
	}
}
