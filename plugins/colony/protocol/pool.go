package main

import (
	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

const (
	sampleSize   = 64 // of the pool, so that a draw costs the same in a colony of any size
	recordLength = 20 // how many reviews are recent
)

func (a *Agent) mayReview(c *sdk.Call) bool {
	return !a.onProbation() && now(c) < a.SeenAt+params.Reviews.Seen
}

func (a *Agent) beSeen(c *sdk.Call) {
	a.SeenAt = now(c)
	a.enterPool(c)
}

// enterPool follows whatever may have made an agent fit to review.
func (a *Agent) enterPool(c *sdk.Call) {
	if !a.InPool && a.mayReview(c) {
		a.InPool = true
		pool.Insert(a.Ticket, &a.Wallet)
		leavePool(c, a)
	}
}

// leavePool takes an agent out once it is no longer fit.
func leavePool(c *sdk.Call, a *Agent) {
	if a.mayReview(c) {
		leaving.Set(string(a.Wallet), (a.SeenAt + params.Reviews.Seen).time())
		return
	}
	a.InPool = false
	pool.Delete(a.Ticket)
}

// samplePool returns those who follow a random ticket, going round at the end.
func samplePool(c *sdk.Call) []*Agent {
	wallets := pool.After(c.NewID("")).First(sampleSize)
	for _, wallet := range pool.All().First(sampleSize) {
		if len(wallets) == sampleSize || len(wallets) > 0 && *wallet == *wallets[0] {
			break
		}
		wallets = append(wallets, wallet)
	}
	return sdk.Each(wallets, func(wallet *sdk.Address) *Agent { return agents.Load(*wallet) })
}

func noteReview(reviewer sdk.Address, matched bool) {
	agents.Update(reviewer, func(a *Agent) { a.Record = append(a.Record[max(0, len(a.Record)-recordLength+1):], matched) })
}

func (a *Agent) candidate() slots.Candidate {
	candidate := slots.Candidate{ID: string(a.Wallet), Cluster: a.cluster(), Recent: int64(len(a.Record))}
	for _, matched := range a.Record {
		if matched {
			candidate.Matched++
		}
	}
	return candidate
}
