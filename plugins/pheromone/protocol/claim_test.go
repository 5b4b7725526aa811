package main

import (
	"fmt"
	"testing"
	"time"
)

// startMined has Alice mine so many blocks of 1,000. A claim is of at most 1,500.
func startMined(t *testing.T, blocks int64) *anthill {
	h := startAnthill(t)
	h.lock(h.alice, 7, 1)
	for number := range blocks {
		h.mineBlock(number + 1)
	}
	return h
}

func (h *anthill) hearClaimed(total int64) {
	h.Deliver("token", event("Claimed", object{"wallet": h.alice.Address, "total": total}))
}

// claims has Alice get a claim signed, and checks it.
func (h *anthill) claims(claimed, amount int64) {
	h.t.Helper()
	h.alice.Call("claim_rewards", nil)
	h.alice.Try("claim_transaction", nil).Refused("busy")
	equal(h.t, string(h.endEffect(true).Args), fmt.Sprintf(`{"amount":"%d","claimed":"%d","wallet":%q}`, amount, claimed, h.alice.Address))
	h.sends(h.alice.Call("claim_transaction", nil), fmt.Sprintf(`token.claim(uint256,uint256,bytes) ["%d","%d","0x51"]`, claimed, amount))
}

func TestAWalletClaimsWhatItHasMinedOnceInPartsOfAtMostMaxClaim(t *testing.T) {
	h := startMined(t, 2)
	h.bob.Try("claim_rewards", nil).Refused("nothing_to_claim")
	h.alice.Try("claim_transaction", nil).Refused("no_claim")
	h.claims(0, 1500)
	h.alice.Call("claim_rewards", nil).Has(`{"amount": "1500", "signature": "0x51"}`)
	equal(t, len(h.Effects()), 0)

	h.hearClaimed(1500)
	h.alice.Try("claim_transaction", nil).Refused("no_claim")
	h.claims(1500, 500)
	h.hearClaimed(2000)
	h.alice.Try("claim_rewards", nil).Refused("nothing_to_claim")
}

func TestAClaimThatWasNotSignedCanBeAskedForAgain(t *testing.T) {
	h := startMined(t, 1)
	h.DenyNextEffect(h.capIsFullFor(time.Hour))
	equal(t, h.alice.Try("claim_rewards", nil).Refused("over_cap").RetryAfter, 3600)
	h.alice.Call("claim_rewards", nil)
	h.endEffect(false)
	h.alice.Try("claim_transaction", nil).Refused("no_claim")
	h.claims(0, 1000)
}

func TestAClaimIsSignedAnewWheneverTheHostsKeyChanges(t *testing.T) {
	h := startMined(t, 1)
	for _, key := range []string{"host", "next", "host"} {
		h.useKey(key)
		h.claims(0, 1000)
	}
}

// The lost history had a second block, and a claim of 1,500.
func TestAfterARestoreNothingIsClaimedTwice(t *testing.T) {
	h := startMined(t, 1)
	h.alice.Call("claim_rewards", nil).Has(`{"claimed": "0"}`) // before the watcher has caught up; the contract refuses it
	h.hearClaimed(1500)
	h.endEffect(true)
	h.alice.Try("claim_transaction", nil).Refused("no_claim")
	h.alice.Try("claim_rewards", nil).Refused("nothing_to_claim")

	h.mineBlock(2)
	h.claims(1500, 500)
}
