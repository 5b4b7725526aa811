package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

// confirmBlock adds one to the chain, whose clock is so far ahead of the host's.
func (h *anthill) confirmBlock(ahead time.Duration) abi.Block {
	number := len(h.node.Blocks) + 1
	block := abi.Block{Number: uint64(number), Hash: fmt.Sprintf("0x%064x", number), Time: h.Now().Add(ahead).Unix()}
	h.node.Blocks = append(h.node.Blocks, block)
	return block
}

// finishBlock takes one that has just begun to its draw.
func (h *anthill) finishBlock() {
	h.confirmBlock(0)
	h.Advance(630 * time.Second)
	h.confirmBlock(time.Second)
	h.Advance(time.Second)
}

// mineBlock has Alice win one, with her ant 1.
func (h *anthill) mineBlock(number int64) {
	share(h.alice, 1, number).Has(`{"shared": true}`)
	h.finishBlock()
}

func (h *anthill) mined(wallet sdktest.Caller) string {
	return h.Balance(pher, wallet.Address).String()
}

func TestTheDrawIsOverABlocksOwnSharesAndPaysTheWinningColony(t *testing.T) {
	h := startAnthill(t)
	h.lock(h.alice, 7, 1, 2)
	h.lock(h.bob, 8, 3)
	for id, owner := range []sdktest.Caller{h.alice, h.alice, h.bob} {
		share(owner, int64(id+1), 1).Has(`{"shared": true}`)
	}
	h.confirmBlock(0)
	h.Advance(600 * time.Second)
	share(h.bob, 3, 2).Has(`{"shared": true}`)
	seed := h.confirmBlock(31 * time.Second)
	h.Advance(31 * time.Second)

	equal(t, h.tallies[0].Members, []slots.Member{{Wallet: h.alice.Address, Colony: 7, Shares: 2}, {Wallet: h.bob.Address, Colony: 8, Shares: 1}})
	h.Public().Call("mining_block", BlockRef{Block: 1}).Has(object{"seed": seed, "winner": 7, "paid": true, "members": []any{object{"pay": "1000"}, object{"pay": "0"}}})
	equal(t, []string{h.mined(h.alice), h.mined(h.bob)}, []string{"1000", "0"})
}

func TestTheSeedIsABlockThatDidNotExistWhenSharesClosed(t *testing.T) {
	for name, c := range map[string]struct{ chainAhead, outage time.Duration }{
		"on time":                  {},
		"the host's clock is slow": {chainAhead: time.Hour},
		"the host was paused":      {outage: time.Hour},
	} {
		t.Run(name, func(t *testing.T) {
			h := startAnthill(t)
			h.lock(h.alice, 7, 1)
			share(h.alice, 1, 1).Has(`{"shared": true}`)
			h.confirmBlock(600*time.Second + c.outage + c.chainAhead)
			h.pauseFor(600*time.Second + c.outage)

			h.confirmBlock(c.chainAhead + 30*time.Second)
			h.Advance(2 * time.Hour)
			equal(t, len(h.tallies), 0)
			seed := h.confirmBlock(0)
			h.confirmBlock(time.Second)
			h.Advance(10 * time.Minute)
			equal(t, h.tallies[0].Seed, seed.Hash)
		})
	}
}

func TestABlockWaitsOutAChainThatIsDownAndKeepsItsRuleAndReward(t *testing.T) {
	h := startAnthill(t)
	h.lock(h.alice, 7, 1)
	share(h.alice, 1, 1).Has(`{"shared": true}`)
	h.Version, h.Params = 2, paramsWith(units(5))
	sdktest.Fill(h.Network, "mining@2", func(*slots.Tally) slots.Draw { panic("the new rule ran") })

	h.node.Unavailable = abi.ReasonUnreachable
	h.Advance(time.Hour)
	h.node.Unavailable = ""
	h.confirmBlock(0)
	h.Advance(time.Hour)
	h.confirmBlock(0)
	h.Advance(10 * time.Minute)
	equal(t, h.mined(h.alice), "1000")
}

func TestABlockIsPaidOnlyOnceAllItsBatchesAre(t *testing.T) {
	const members = paymentsPerBatch + 1
	h := startAnthill(t)
	var miners []sdktest.Caller
	for id := int64(1); id <= members; id++ {
		miner := h.alice
		miner.Address = sdk.Address(fmt.Sprintf("0x%040x", id)) // a named wallet's is slow to derive
		h.Do(func() { sdk.SetAccess(miner.Address, abi.AccessGranted) })
		h.lock(miner, 7, id)
		share(miner, id, 1).Has(`{"shared": true}`)
		miners = append(miners, miner)
	}
	h.DenyNextPosting(h.capIsFullFor(time.Hour))
	h.finishBlock()
	h.Public().Call("mining_block", BlockRef{Block: 1}).Has(`{"winner": 7, "paid": false}`)

	h.Advance(time.Hour)
	h.Public().Call("mining_block", BlockRef{Block: 1}).Has(`{"paid": true}`)
	wallets := map[string]int{}
	for _, miner := range miners {
		wallets[h.mined(miner)]++
	}
	equal(t, wallets, map[string]int{"4": 200, "200": 1})
}

func TestADrawThatIsNotAnExactSplitAmongTheWinnersIsNotPaid(t *testing.T) {
	tally := slots.Tally{Reward: units(10), Members: []slots.Member{{Wallet: "a", Colony: 1}, {Wallet: "b", Colony: 1}, {Wallet: "c", Colony: 2}}}
	pay := func(wallet sdk.Address, n int64) slots.Payment {
		return slots.Payment{Wallet: wallet, Amount: units(n)}
	}
	for fault, draw := range map[string]slots.Draw{
		"pays 11 of":                      {Colony: 1, Payments: []slots.Payment{pay("a", 5), pay("b", 6)}},
		"pays 9 of":                       {Colony: 1, Payments: []slots.Payment{pay("a", 9)}},
		"pays 0 of":                       {Colony: 3},
		"pays a twice":                    {Colony: 1, Payments: []slots.Payment{pay("a", 5), pay("a", 5)}},
		"pays c twice, or though it has":  {Colony: 1, Payments: []slots.Payment{pay("a", 5), pay("c", 5)}},
		"pays me twice, or though it has": {Colony: 2, Payments: []slots.Payment{pay("me", 10)}},
	} {
		if err := checkDraw(tally, &draw); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("got %v, want that the rule %s", err, fault)
		}
	}

	h := startAnthill(t)
	h.lock(h.alice, 7, 1)
	share(h.alice, 1, 1).Has(`{"shared": true}`)
	h.confirmBlock(0)
	sdktest.Fill(h.Network, "mining", func(*slots.Tally) slots.Draw {
		return slots.Draw{Colony: 7, Payments: []slots.Payment{pay(h.bob.Address, 1000)}}
	})
	var err error
	h.Do(func() { err = drawBlock(&sdk.Call{Now: h.Now()}, 1) }) // the kit ends a test whose timer fails
	equal(t, fmt.Sprint(err), "the mining rule pays "+string(h.bob.Address)+" twice, or though it has no share for colony 7")
}

func TestMiningEndsWithTheSupply(t *testing.T) {
	h := startAnthill(t)
	h.Params = paramsWith(sdk.Tokens(10_000_000, decimals))
	h.Deliver("colonies", event("OpenedEarly", object{}))
	h.lock(h.alice, 7, 1)
	h.mineBlock(1)
	h.mineBlock(2)
	h.Public().Call("mining_status", nil).Has(object{"open": true, "block": object{"reward": sdk.Tokens(1_000_000, decimals)}})
	h.mineBlock(3)

	equal(t, h.mined(h.alice), "21000000000000000000000000")
	h.Public().Call("mining_status", nil).Has(`{"open": false, "block": null}`)
	h.alice.Try("mining_trail", AntRef{1}).Refused("mined_out")
	share(h.alice, 1, 4).Refused("mined_out")
}
