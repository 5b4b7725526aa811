package main

import (
	"slices"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// traceFunder asks who first funded an agent until there is an answer, at longer and longer intervals.
func traceFunder(c *sdk.Call, a *Agent) {
	// To a wallet that never needed gas, its pay is the first coin.
	fundsStrangers := append(slices.Clip(params.Exchanges), treasuryWallet())
	switch funder := chain().Funder(a.Wallet, fundsStrangers); {
	case funder.Absent():
		a.setFunder(c, "")
	case funder.Get() != nil:
		a.setFunder(c, funder.Get().Source)
	default:
		tracing.Set(string(a.Wallet), (now(c) + min(max(now(c)-a.JoinedAt, minute), 6*hour)).time())
	}
}

// setFunder puts an agent in its cluster, with all that follows from that.
func (a *Agent) setFunder(c *sdk.Call, funder string) {
	a.Traced, a.Funder = true, funder
	a.countHeldVotes()
	a.noteStanding(c)
	if seats := council.Get(); seats.has(a.Wallet) && seats.without(a.Wallet).hasCluster(a.cluster()) {
		seats.without(a.Wallet).save()
	}
}
