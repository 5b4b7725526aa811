// Package shares is what every payroll formula needs: who works, exact parts of
// the pot, and a split that adds up. Nothing is rounded before it is paid to a worker.
package shares

import "math/big"

// Params is the part of the network's params that a payroll reads.
type Params struct {
	Payroll Terms `json:"payroll"`
}

// Terms is the payroll's figures. payroll.cue has their meanings and bounds.
type Terms struct {
	Reserve       Bps   `json:"reserveBps"`
	Staff         Bps   `json:"staffBps"`
	Equal         Bps   `json:"equalBps"`
	Cap           Bps   `json:"capBps"`
	MinDutyPoints int64 `json:"minDutyPoints"`
	Streak        Bps   `json:"streakBps"`
	MaxMultiplier Bps   `json:"maxMultiplierBps"`
}

// Bps is a number of basis points.
type Bps int64

// Whole is 100%.
const Whole Bps = 10_000

// Cut returns so much of a pool, and the rest.
func (b Bps) Cut(pool *big.Rat) (part, rest *big.Rat) {
	part = new(big.Rat).Mul(pool, big.NewRat(int64(b), int64(Whole)))
	return part, new(big.Rat).Sub(pool, part)
}
