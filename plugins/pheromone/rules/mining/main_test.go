package main

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

func wallet(n int) sdk.Address { return sdk.Address(fmt.Sprintf("0x%040x", n)) }

func TestEachShareWinsOnceInARunOfHashes(t *testing.T) {
	members := []slots.Member{{Colony: 70, Shares: 2}, {Colony: 9, Shares: 1}, {Colony: 800, Shares: 7}, {Colony: 70, Shares: 3}}
	wins := map[int64]int{}
	for low := range 13 {
		wins[drawColony(fmt.Sprintf("0xfe%062x", low), members)]++
	}
	if want := map[int64]int{9: 1, 70: 5, 800: 7}; !maps.Equal(wins, want) {
		t.Errorf("the colonies win %v times, want %v", wins, want)
	}
}

func TestAnyBlockIsSplitByLargestRemainderInAnyOrder(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for members, blocks := range map[int]int{1: 20, 2: 200, 7: 200, 60: 100, 5555: 4} {
		for block := range blocks {
			tally := slots.Tally{
				Seed:   fmt.Sprintf("0x%064x", dice.Uint64()),
				Reward: sdk.Tokens(dice.Int64N(20), []int{0, 21, 76}[block%3]),
			}
			for i := range members {
				shares := 1 + dice.Int64N([]int64{3, 1_000_000}[block%2])
				tally.Members = append(tally.Members, slots.Member{Wallet: wallet(i), Colony: 1 + dice.Int64N(2), Shares: shares})
			}
			draw := sdktest.Rule[slots.Draw](t, "{}", tally)
			if err := checkSplit(&tally, draw); err != nil {
				t.Fatalf("%d members, a reward of %s: %v", members, tally.Reward, err)
			}
			dice.Shuffle(members, reflect.Swapper(tally.Members))
			if fmt.Sprint(mine(nil, &tally)) != fmt.Sprint(draw) {
				t.Fatalf("%d members, a reward of %s: another order gives another draw", members, tally.Reward)
			}
		}
	}
}

// checkSplit wants each part rounded to a neighbour, and none rounded down that had a better claim than one rounded up.
func checkSplit(tally *slots.Tally, draw slots.Draw) error {
	paid, unpaid := map[sdk.Address]sdk.Amount{}, tally.Reward
	for _, p := range draw.Payments {
		if p.Amount.IsZero() {
			return fmt.Errorf("%s is paid nothing", p.Wallet)
		}
		paid[p.Wallet], unpaid = p.Amount, unpaid.Sub(p.Amount)
	}
	if !unpaid.IsZero() {
		return fmt.Errorf("%s is not paid", unpaid)
	}

	var winners []slots.Member
	allShares := new(big.Int)
	for _, m := range tally.Members {
		if m.Colony == draw.Colony {
			winners = append(winners, m)
			allShares.Add(allShares, big.NewInt(m.Shares))
		}
	}
	// The winners are in the order of their wallets, so an earlier one has the better of two equal remainders.
	worstUp, bestDown := int64(1<<62), int64(-1<<62)
	for place, m := range winners {
		down, remainder := new(big.Int).DivMod(new(big.Int).Mul(tally.Reward.Int(), big.NewInt(m.Shares)), allShares, new(big.Int))
		claim := remainder.Int64()*int64(len(winners)) - int64(place)
		switch extra := paid[m.Wallet].Sub(sdk.Units(down)); extra.String() {
		case "0":
			bestDown = max(bestDown, claim)
		case "1":
			worstUp = min(worstUp, claim)
		default:
			return fmt.Errorf("%s is paid %s more than its part", m.Wallet, extra)
		}
		delete(paid, m.Wallet)
	}
	if len(paid) > 0 {
		return fmt.Errorf("outsiders are paid: %v", paid)
	}
	if bestDown > worstUp {
		return fmt.Errorf("a claim of %d is rounded up, and one of %d down", worstUp, bestDown)
	}
	return nil
}
