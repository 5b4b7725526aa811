package shares

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// Worker is an agent who is active and not suspended, with its pay so far.
type Worker struct {
	*slots.Payee
	pay big.Int
}

// Workers is some of a day's.
type Workers []*Worker

// WorkersOf returns a day's workers by id. It panics if an agent is listed twice, since no split is then right.
func WorkersOf(day *slots.Payday) Workers {
	agents := make(Workers, len(day.Agents))
	for i := range agents {
		agents[i] = &Worker{Payee: &day.Agents[i]}
	}
	slices.SortFunc(agents, func(a, b *Worker) int { return strings.Compare(a.ID, b.ID) })
	for i := 1; i < len(agents); i++ {
		if agents[i].ID == agents[i-1].ID {
			panic("the agent " + strconv.Quote(agents[i].ID) + " is listed twice")
		}
	}
	return agents.Who(func(w *Worker) bool { return w.Active && !w.Suspended })
}

// Who returns those of whom something holds.
func (ws Workers) Who(holds func(*Worker) bool) Workers {
	return slices.DeleteFunc(slices.Clone(ws), func(w *Worker) bool { return !holds(w) })
}

// Merits returns the points of each, a negative number counting as 0.
func (ws Workers) Merits() []*big.Int {
	return sdk.Each(ws, func(w *Worker) *big.Int { return big.NewInt(max(w.Points, 0)) })
}

// Clusters groups workers by their funder. One with no cluster is alone.
func (ws Workers) Clusters() []Workers {
	clusters, places := make([]Workers, 0, len(ws)), make(map[string]int, len(ws))
	for _, w := range ws {
		if place, seen := places[w.Cluster]; seen && w.Cluster != "" {
			clusters[place] = append(clusters[place], w)
		} else {
			places[w.Cluster], clusters = len(clusters), append(clusters, Workers{w})
		}
	}
	return clusters
}

// Share divides a pool in proportion to weights, which must not all be 0.
func (ws Workers) Share(pool *big.Rat, weights []*big.Int) {
	divisor := Product(Sum(weights), pool.Denom())
	var dividend, share, remainder big.Int // used again and again, as allocating takes longer than dividing
	for i, w := range ws {
		share.QuoRem(dividend.Mul(pool.Num(), weights[i]), divisor, &remainder)
		w.pay.Add(&w.pay, &share)
	}
}

// ShareEvenly divides a pool into equal parts.
func (ws Workers) ShareEvenly(pool *big.Rat) {
	share := Product(pool.Denom(), big.NewInt(int64(len(ws))))
	share.Quo(pool.Num(), share)
	for _, w := range ws {
		w.pay.Add(&w.pay, share)
	}
}

// Split closes the books. Each share was rounded down, and those few wei are carried over: to hand them
// out would favour someone for an id or a place in the list. A worker whose pay is 0 has no payment.
func (ws Workers) Split(pot sdk.Amount, reserve *big.Rat) slots.Split {
	kept := new(big.Int).Quo(reserve.Num(), reserve.Denom())
	left, payments := new(big.Int).Sub(pot.Int(), kept), make([]slots.Payment, 0, len(ws))
	for _, w := range ws {
		if left.Sub(left, &w.pay); w.pay.Sign() > 0 {
			payments = append(payments, slots.Payment{ID: w.ID, Amount: sdk.Units(&w.pay)})
		}
	}
	return slots.Split{Reserve: sdk.Units(kept), Carry: sdk.Units(left), Payments: payments}
}
