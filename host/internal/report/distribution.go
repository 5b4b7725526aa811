package report

import (
	"math/big"
	"slices"
)

// distribution is how an amount is spread over wallets. In Gini, Lorenz and shares, a wallet that paid in
// more than it got counts as paid nothing: with negative amounts none of them would stay between 0 and 1.
type distribution struct {
	Total   *big.Int
	amounts []*big.Int // ascending
	earned  *big.Int   // the sum of the positive ones
}

// distribute sorts the amounts of so many wallets. Those without an amount were paid nothing.
func distribute(amounts []*big.Int, wallets int) distribution {
	unpaid := slices.Repeat([]*big.Int{new(big.Int)}, max(wallets-len(amounts), 0))
	d := distribution{amounts: slices.Concat(amounts, unpaid), Total: new(big.Int)}
	slices.SortFunc(d.amounts, (*big.Int).Cmp)
	for _, amount := range d.amounts {
		d.Total.Add(d.Total, amount)
	}
	d.earned = earnings(d.amounts)
	return d
}

func earnings(amounts []*big.Int) *big.Int {
	sum := new(big.Int)
	for _, amount := range amounts {
		if amount.Sign() > 0 {
			sum.Add(sum, amount)
		}
	}
	return sum
}

// Agents is how many wallets there are.
func (d distribution) Agents() int { return len(d.amounts) }

// Gini is 0 if all n wallets earned the same, and 1 - 1/n if one earned everything.
func (d distribution) Gini() ratio {
	n := int64(d.Agents())
	gaps, term := new(big.Int), new(big.Int)
	for i, amount := range d.amounts {
		if amount.Sign() > 0 {
			poorer, richer := int64(i), n-1-int64(i)
			gaps.Add(gaps, term.Mul(amount, big.NewInt(poorer-richer)))
		}
	}
	return divide(gaps, term.Mul(d.earned, big.NewInt(n)))
}

// tenth is a tenth of the wallets, rounded up.
func (d distribution) tenth() int { return (d.Agents() + 9) / 10 }

// TopShare is what the best-paid tenth earned of the whole.
func (d distribution) TopShare() ratio {
	return divide(earnings(d.amounts[d.Agents()-d.tenth():]), d.earned)
}

// longTailed reports whether the best paid would flatten most of the others on an even scale.
func (d distribution) longTailed() bool {
	const mostTimesTheMedian = 30
	paid := slices.DeleteFunc(slices.Clone(d.amounts), func(amount *big.Int) bool { return amount.Sign() <= 0 })
	return len(paid) > 0 && divide(paid[len(paid)-1], paid[(len(paid)-1)/2]) > mostTimesTheMedian
}

// lorenz gives, for each share of the wallets from the least paid up, their share of all earnings.
// There is no curve if nobody earned anything.
func (d distribution) lorenz() []point {
	if d.earned.Sign() == 0 {
		return nil
	}
	curve, sum := []point{{0, 0}}, new(big.Int)
	for i, amount := range d.amounts {
		if amount.Sign() > 0 {
			sum.Add(sum, amount)
		}
		curve = append(curve, point{float64(i+1) / float64(d.Agents()), float64(divide(sum, d.earned))})
	}
	return curve
}
