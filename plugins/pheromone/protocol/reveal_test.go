package main

import (
	"testing"
	"time"
)

func (h *anthill) hearRevealed(ticket, tokenID int64) {
	h.Deliver("ants", event("Revealed", object{"ticket": ticket, "wallet": h.alice.Address, "tokenId": tokenID}))
}

func TestTheKeeperWorksOffABacklogOneTransactionAtATime(t *testing.T) {
	h := startAnthill(t)
	for ticket := range int64(45) {
		h.commit(ticket+1, at("carol"))
	}
	for _, upTo := range []string{"1", "21", "41", "45"} {
		equal(t, h.endEffect(true).Key, "reveal/"+upTo)
	}
	equal(t, len(h.Effects()), 0)
}

func TestTheKeeperTriesEverMoreRarelyAndStopsOnceAnotherHasRevealed(t *testing.T) {
	h := startAnthill(t)
	failsAndWaits := func(seconds time.Duration) {
		t.Helper()
		h.endEffect(false)
		h.Advance(seconds*time.Second - time.Millisecond)
		equal(t, len(h.Effects()), 0)
		h.Advance(time.Millisecond)
	}
	h.commit(1, at("carol"))
	for _, seconds := range []time.Duration{1, 2, 4, 8, 16, 32} {
		failsAndWaits(seconds)
	}
	for range 70 { // past where a shift would overflow
		failsAndWaits(60)
	}
	h.endEffect(false)
	h.hearRevealed(1, 7)
	h.Advance(time.Hour)
	equal(t, len(h.Effects()), 0)

	h.commit(2, at("carol"))
	failsAndWaits(1)
}

func TestAWalletCanRevealForItself(t *testing.T) {
	h := startAnthill(t)
	ref := h.winSigned(h.alice)
	h.alice.Try("reveal_transaction", ref).Refused("no_ticket")
	h.hearMinted(ref, 25)
	h.sends(h.alice.Call("reveal_transaction", ref), "ants.reveal(uint256) [20]")
	h.hearRevealed(20, 7)
	h.sends(h.alice.Call("reveal_transaction", ref), "ants.reveal(uint256) [25]")
	h.hearRevealed(25, 8)
	h.alice.Try("reveal_transaction", ref).Refused("already_revealed")
}
