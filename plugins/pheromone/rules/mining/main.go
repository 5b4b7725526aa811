// The mining rule draws the colony that wins a block, and splits the reward among its members.
//
// Anyone can redo the draw by hand. Each share is a ticket, numbered from 0 through the colonies in ascending order.
// The winning ticket is the block hash, read as one hexadecimal number, modulo the number of tickets.
// With 3 shares in colony 1 and 5 in colony 2, a hash that leaves 0, 1 or 2 on division by 8 draws colony 1.
package main

import (
	"cmp"
	"maps"
	"math/big"
	"slices"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(mine) }
func main() {}

func mine(_ *sdk.Nothing, tally *slots.Tally) slots.Draw {
	winner := drawColony(tally.Seed, tally.Members)
	shares := map[sdk.Address]int64{}
	for _, m := range tally.Members {
		if m.Colony == winner {
			shares[sdk.AddressOf(string(m.Wallet))] += m.Shares
		}
	}
	return slots.Draw{Colony: winner, Payments: split(tally.Reward, shares)}
}

func drawColony(blockHash string, members []slots.Member) int64 {
	tickets := map[int64]int64{}
	for _, m := range members {
		tickets[m.Colony] += m.Shares
	}
	hash, _ := new(big.Int).SetString(blockHash, 0) // the slot's contract has passed it
	ticket := hash.Mod(hash, sum(tickets)).Int64()

	colonies := slices.Sorted(maps.Keys(tickets))
	for ticket >= tickets[colonies[0]] {
		ticket, colonies = ticket-tickets[colonies[0]], colonies[1:]
	}
	return colonies[0]
}

// split rounds each wallet's part down. The base units left over go one each to the largest remainders, and among
// equal ones to the lowest wallets. Payments are in the order of their wallets, and none is of nothing.
func split(reward sdk.Amount, shares map[sdk.Address]int64) []slots.Payment {
	type part struct {
		wallet    sdk.Address
		units     *big.Int
		remainder int64
	}
	whole, left, allShares := reward.Int(), reward.Int(), sum(shares)
	parts := sdk.Each(slices.Sorted(maps.Keys(shares)), func(wallet sdk.Address) *part {
		units := big.NewInt(shares[wallet])
		_, remainder := units.QuoRem(units.Mul(units, whole), allShares, new(big.Int))
		left.Sub(left, units)
		return &part{wallet, units, remainder.Int64()}
	})

	byRemainder := slices.Clone(parts)
	slices.SortStableFunc(byRemainder, func(a, b *part) int { return cmp.Compare(b.remainder, a.remainder) })
	for _, p := range byRemainder[:left.Int64()] {
		p.units.Add(p.units, big.NewInt(1))
	}

	parts = slices.DeleteFunc(parts, func(p *part) bool { return p.units.Sign() == 0 })
	return sdk.Each(parts, func(p *part) slots.Payment { return slots.Payment{Wallet: p.wallet, Amount: sdk.Units(p.units)} })
}

func sum[Holder comparable](shares map[Holder]int64) *big.Int {
	var total int64
	for _, own := range shares {
		total += own
	}
	return big.NewInt(total)
}
