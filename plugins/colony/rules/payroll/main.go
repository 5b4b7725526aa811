// The payroll rule splits a day's pot as COLONY has published it.
package main

import (
	"math/big"

	"github.com/skephost/skep/plugins/colony/shares"
	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(payroll) }
func main() {}

func payroll(params *shares.Params, day *slots.Payday) slots.Split {
	terms, workers := params.Payroll, shares.WorkersOf(day)
	if len(workers) == 0 {
		return slots.Split{Carry: day.Pot}
	}
	reserve, rest := terms.Reserve.Cut(new(big.Rat).SetInt(day.Pot.Int()))
	workersPart := terms.PayStaff(workers, rest)
	pointsPart := payEqualShares(terms, workers, workersPart)
	workers.Share(pointsPart, capped(workers.Merits(), terms.Cap))
	return workers.Split(day.Pot, reserve)
}

// payEqualShares gives one to each cluster that has a worker off probation, and returns the rest: all of the pool, if none has.
func payEqualShares(terms shares.Terms, workers shares.Workers, pool *big.Rat) (rest *big.Rat) {
	clusters := workers.Who(func(w *shares.Worker) bool { return !w.Probation }).Clusters()
	if len(clusters) == 0 {
		return pool
	}
	part, rest := terms.Equal.Cut(pool)
	share := part.Quo(part, big.NewRat(int64(len(clusters)), 1))
	for _, cluster := range clusters {
		cluster.ShareEvenly(share)
	}
	return rest
}
