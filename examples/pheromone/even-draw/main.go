// This mining rule gives every colony that has a share the same chance, and every member of the winner the same pay.
// It is for trying on a history, where it takes a whale's edge away. On a live network the whale would split up.
package main

import (
	"math/big"
	"slices"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(mine) }
func main() {}

func mine(_ *sdk.Nothing, tally *slots.Tally) slots.Draw {
	colonies := sdk.Each(tally.Members, func(m slots.Member) int64 { return m.Colony })
	slices.Sort(colonies)
	colonies = slices.Compact(colonies)
	seed, _ := new(big.Int).SetString(tally.Seed, 0) // the slot's contract has passed it
	draw := slots.Draw{Colony: colonies[seed.Mod(seed, big.NewInt(int64(len(colonies)))).Int64()]}

	winners := slices.DeleteFunc(tally.Members, func(m slots.Member) bool { return m.Colony != draw.Colony })
	left := tally.Reward
	for i, member := range winners {
		part := sdk.Units(new(big.Int).Quo(left.Int(), big.NewInt(int64(len(winners)-i))))
		draw.Payments, left = append(draw.Payments, slots.Payment{Wallet: member.Wallet, Amount: part}), left.Sub(part)
	}
	return draw
}
