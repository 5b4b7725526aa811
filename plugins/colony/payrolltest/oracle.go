package payrolltest

import (
	"math/big"

	"github.com/skephost/skep/plugins/colony/slots"
)

// dues is an exact amount for each id.
type dues map[string]*big.Rat

func (d dues) total() *big.Rat {
	total := new(big.Rat)
	for _, amount := range d {
		total.Add(total, amount)
	}
	return total
}

// scaled returns the same proportions of another total.
func (d dues) scaled(to *big.Rat) dues {
	factor, scaled := new(big.Rat).Quo(to, d.total()), dues{}
	for id, amount := range d {
		scaled[id] = mul(amount, factor)
	}
	return scaled
}

func mul(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }
func sub(a, b *big.Rat) *big.Rat { return new(big.Rat).Sub(a, b) }
func whole(n int64) *big.Rat     { return big.NewRat(n, 1) }
func percent(n int64) *big.Rat   { return big.NewRat(n, 100) }

// exactPay follows the published wording step by step, in fractions, for at least one worker.
func exactPay(pot *big.Rat, workers []slots.Payee) dues {
	pay, left := dues{}, mul(pot, percent(98))
	for _, w := range workers {
		pay[w.ID] = new(big.Rat)
	}
	payOut := func(weights dues, fraction *big.Rat) {
		if len(weights) == 0 {
			return
		}
		pool := mul(left, fraction)
		for id, amount := range weights.scaled(pool) {
			pay[id].Add(pay[id], amount)
		}
		left = sub(left, pool)
	}
	payOut(staffWeights(workers), percent(20))
	payOut(equalWeights(workers), percent(30))
	payOut(pointsFractions(workers), percent(100))
	return pay
}

func staffWeights(workers []slots.Payee) dues {
	weights := dues{}
	for _, w := range workers {
		if w.Staff && w.DutyPoints >= 3 {
			multiplier := new(big.Rat).Add(whole(1), big.NewRat(w.Streak, 10))
			if multiplier.Cmp(whole(2)) > 0 {
				multiplier = whole(2)
			}
			weights[w.ID] = mul(whole(w.DutyPoints), multiplier)
		}
	}
	return weights
}

func equalWeights(workers []slots.Payee) dues {
	members, weights := map[string][]string{}, dues{}
	for _, w := range workers {
		switch {
		case w.Probation:
		case w.Cluster == "":
			weights[w.ID] = whole(1)
		default:
			members[w.Cluster] = append(members[w.Cluster], w.ID)
		}
	}
	for _, ids := range members {
		for _, id := range ids {
			weights[id] = big.NewRat(1, int64(len(ids)))
		}
	}
	return weights
}

// pointsFractions caps in rounds, and so takes its time.
func pointsFractions(workers []slots.Payee) dues {
	limit := big.NewRat(1, int64(min(len(workers), 10)))
	fractions, uncapped := dues{}, dues{}
	for _, w := range workers {
		uncapped[w.ID] = whole(max(w.Points, 0))
	}
	for {
		if uncapped.total().Sign() == 0 {
			for id := range uncapped {
				uncapped[id] = whole(1)
			}
		}
		left := sub(whole(1), mul(limit, whole(int64(len(workers)-len(uncapped)))))
		settled := true
		for id, fraction := range uncapped.scaled(left) {
			if fractions[id] = fraction; fraction.Cmp(limit) > 0 {
				fractions[id], settled = limit, false
				delete(uncapped, id)
			}
		}
		if settled {
			return fractions
		}
	}
}
