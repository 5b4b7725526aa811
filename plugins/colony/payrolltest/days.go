// Package payrolltest makes up days of work, and holds a split of one to the published rules.
// It shares no arithmetic with the rule.
package payrolltest

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// Day returns a day with exactly so many workers, and some agents who are none. Each seed
// has its own mix, so that days with no staff, no points or one cluster all come up.
func Day(seed uint64, workers int) slots.Payday {
	dice := rand.New(rand.NewPCG(seed, uint64(workers)))
	trait := func() func() bool {
		odds := pick(dice, 0, 0.05, 0.5, 1)
		return func() bool { return dice.Float64() < odds }
	}
	isNew, isStaff, isClustered := trait(), trait(), trait()
	points, duty, streak := numbers(dice), numbers(dice), numbers(dice)
	clusters := pick(dice, 1, 3, workers+1)

	day := slots.Payday{Pot: pot(dice), Agents: make([]slots.Payee, workers+dice.IntN(workers/10+4))}
	for i := range day.Agents {
		agent := slots.Payee{
			ID: wallet(i), Points: points(), Active: true, Probation: isNew(),
			Staff: isStaff(), DutyPoints: duty(), Streak: max(streak(), 0),
		}
		if isClustered() {
			agent.Cluster = wallet(dice.IntN(clusters)) // which is not to be taken for that agent's own
		}
		if i >= workers {
			agent.Active = dice.IntN(2) == 0
			agent.Suspended = agent.Active || dice.IntN(2) == 0
		}
		day.Agents[i] = agent
	}
	return Shuffled(seed, day)
}

// Shuffled returns a day with its agents in another order.
func Shuffled(seed uint64, day slots.Payday) slots.Payday {
	day.Agents = slices.Clone(day.Agents)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(day.Agents), func(i, j int) { day.Agents[i], day.Agents[j] = day.Agents[j], day.Agents[i] })
	return day
}

func wallet(number int) string { return fmt.Sprintf("0x%040x", number) }

func pick[T any](dice *rand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }

// numbers picks one way to draw them.
func numbers(dice *rand.Rand) func() int64 {
	return pick(dice,
		func() int64 { return 0 },
		func() int64 { return dice.Int64N(20) - 4 },
		func() int64 { return dice.Int64N(500) },
		func() int64 { return dice.Int64N(10) / 9 * dice.Int64N(50) }, // few have any
		func() int64 { return 1 << dice.IntN(63) },                    // capping one puts the next over the cap
		func() int64 { return pick[int64](dice, math.MinInt64, 1, math.MaxInt64) },
	)
}

func pot(dice *rand.Rand) sdk.Amount {
	wei := new(big.Int)
	for range dice.IntN(201) {
		wei.SetBit(wei.Lsh(wei, 1), 0, dice.UintN(2))
	}
	return sdk.Units(pick(dice, wei, wei, wei, new(big.Int).Lsh(big.NewInt(1), 200)))
}
