package world

import (
	"fmt"
	"math/rand/v2"
	"time"
)

// Dice is a run's only source of chance.
type Dice struct{ *rand.Rand }

func newDice(seed uint64) Dice { return Dice{rand.New(rand.NewPCG(seed, 0))} }

// Chance is true with this probability.
func (d Dice) Chance(p float64) bool { return d.Float64() < p }

// About returns the wait for something that may happen at any moment, and takes so long on average.
func (d Dice) About(mean time.Duration) time.Duration {
	return time.Duration(d.ExpFloat64() * float64(mean)).Round(time.Second)
}

// Between returns a time from least to most.
func (d Dice) Between(least, most time.Duration) time.Duration {
	return (least + time.Duration(d.Int64N(int64(most-least)))).Round(time.Second)
}

// Hash makes up a transaction's or a block's.
func (d Dice) Hash() string {
	return fmt.Sprintf("0x%016x%016x%016x%016x", d.Uint64(), d.Uint64(), d.Uint64(), d.Uint64())
}

// Address makes one up.
func (d Dice) Address() string { return d.Hash()[:42] }

// UUID makes one up.
func (d Dice) UUID() string {
	digits := d.Hash()[2:]
	return fmt.Sprintf("%s-%s-4%s-8%s-%s", digits[:8], digits[8:12], digits[12:15], digits[15:18], digits[18:30])
}

// Pick returns any one of some.
func Pick[T any](w *World, among []T) T { return among[w.IntN(len(among))] }
