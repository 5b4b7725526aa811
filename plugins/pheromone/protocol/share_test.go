package main

import (
	"testing"
	"time"

	"github.com/skephost/skep/plugins/pheromone/slots"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

// lock gives a wallet ants, each for the first time, and puts them in a colony.
func (h *anthill) lock(owner sdktest.Caller, colony int64, ids ...int64) {
	for _, id := range ids {
		h.Deliver("ants", transfer(id, owner.Address))
		h.hearLocked(id, colony, 1)
	}
}

func (h *anthill) hearLocked(id, colony, transfers int64) {
	h.Deliver("colonies", event("Locked", object{"tokenId": id, "colony": colony, "transferCount": transfers}))
}

func share(owner sdktest.Caller, id, block int64) sdktest.Reply {
	return owner.Try("submit_share", Share{AntRef{id}, block, rightRoute})
}

func TestEachLockedAntEarnsOneShareABlockAndOnlyByARightRoute(t *testing.T) {
	h := startAnthill(t)
	h.lock(h.alice, 7, 1, 2)
	equal(t, h.alice.Try("submit_share", Share{AntRef{1}, 1, []int{0, 999_999, 0}}).Refused("wrong_route").Details["reason"], "no_such_edge")
	h.Public().Try("mining_block", BlockRef{Block: 1}).Refused("not_found")
	share(h.bob, 1, 1).Refused("not_owner")
	share(h.alice, 1, 2).Refused("block_closed")
	for _, id := range []int64{1, 1, 2} {
		share(h.alice, id, 1).Has(`{"shared": true, "colony": 7}`)
	}

	h.hearLocked(1, 8, 1)
	share(h.alice, 1, 1).Has(`{"shared": true}`)
	h.Deliver("ants", transfer(2, h.bob.Address))
	share(h.bob, 2, 1).Refused("not_locked")
	h.hearLocked(2, 7, 2)
	share(h.bob, 2, 1).Has(`{"shared": true}`)
	h.Public().Call("mining_block", BlockRef{Block: 1}).Has(object{"members": []any{object{"wallet": h.alice.Address, "colony": 7, "shares": 2}}})
}

func TestABlockTakesSharesForTenMinutesFromItsFirst(t *testing.T) {
	h := startAnthill(t)
	h.lock(h.alice, 7, 1, 2, 3)
	h.confirmBlock(0)
	h.Advance(24 * time.Hour)
	share(h.alice, 1, 1).Has(object{"closesAt": h.Now().Unix() + 600})
	h.Advance(599 * time.Second)
	share(h.alice, 2, 1).Has(`{"block": 1}`)
	h.Advance(time.Second)
	share(h.alice, 3, 1).Refused("block_closed")
	h.alice.Call("mining_trail", AntRef{1}).Has(`{"block": 2, "shared": false}`)
}

func TestAnAntsTrailIsItsOwnAndStaysForOneBlock(t *testing.T) {
	h := startAnthill(t)
	h.lock(h.alice, 7, 1, 2)
	seedOf := func(id int64) string {
		h.alice.Call("mining_trail", AntRef{id})
		return h.orders[len(h.orders)-1].Seed
	}
	first, second := seedOf(1), seedOf(2)
	share(h.alice, 1, 1).Has(`{"shared": true}`)
	equal(t, h.orders[len(h.orders)-1], slots.Order{Seed: first, Small: true, Packed: true})
	equal(t, seedOf(2), second)

	h.finishBlock()
	equal(t, len(map[string]bool{first: true, second: true, seedOf(1): true}), 3)
}
