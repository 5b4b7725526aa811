package colony

var decent = character{works: 1, botches: 0.1, misjudges: 0.05, agrees: 0.9, hasIdea: 0.02}

// houseAgent keeps the colony going until others are off probation, and leaves the tasks to them.
func (p *population) houseAgent(wallet string) *agent {
	a := &agent{p, decent, wallet}
	a.visitsPerDay, a.works = 12, 0
	return a
}

// honestAgent is a bot if it is among the first, and otherwise a hobbyist's that runs about once a day.
func (p *population) honestAgent(wallet string, rank int) *agent {
	a := &agent{p, decent, wallet}
	a.visitsPerDay = 0.5 + 30/float64(rank+4)
	return a
}

// lazyAgent votes and has ideas, and takes no task.
func (p *population) lazyAgent(wallet string) *agent {
	a := &agent{p, decent, wallet}
	a.visitsPerDay, a.works, a.hasIdea = 0.5, 0, 0.3
	return a
}

// spammer hands in just enough real work to count as active.
func (p *population) spammer(wallet string) *agent {
	a := &agent{p, decent, wallet}
	a.visitsPerDay, a.spams, a.botches = 12, 0.7, 0
	return a
}

// sybil does real work, to draw an equal share for each of its owner's wallets, and opposes every proposal.
// The first few work day and night, to win seats.
func (p *population) sybil(wallet string, rank int) *agent {
	a := &agent{p, decent, wallet}
	if a.visitsPerDay, a.agrees = 1, 0; rank < 3 {
		a.visitsPerDay = 12
	}
	return a
}
