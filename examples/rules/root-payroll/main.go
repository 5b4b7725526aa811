// This payroll rule pays each cluster by the square root of its points, so that twice the points earn
// 1.41 times the pay, and spreading them over wallets of one funder earns nothing more. The reserve and the
// staff pool are as published. There is no equal share and no cap.
package main

import (
	"math/big"

	"github.com/skephost/skep/plugins/colony/shares"
	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// rootBits is how many binary places a square root has.
const rootBits = 32

func init() { sdk.Rule(payroll) }
func main() {}

func payroll(params *shares.Params, day *slots.Payday) slots.Split {
	terms, workers := params.Payroll, shares.WorkersOf(day)
	scorers := workers.Who(func(w *shares.Worker) bool { return w.Points > 0 })
	if len(scorers) == 0 {
		return slots.Split{Carry: day.Pot}
	}
	reserve, rest := terms.Reserve.Cut(new(big.Rat).SetInt(day.Pot.Int()))
	payByRoots(clustersOf(scorers), terms.PayStaff(workers, rest))
	return workers.Split(day.Pot, reserve)
}

// clustersOf takes newcomers whose funders are unknown for one cluster, or a farm would gain by adding more of them.
func clustersOf(workers shares.Workers) []shares.Workers {
	isStranger := func(w *shares.Worker) bool { return w.Probation && w.Cluster == "" }
	clusters := workers.Who(func(w *shares.Worker) bool { return !isStranger(w) }).Clusters()
	if strangers := workers.Who(isStranger); len(strangers) > 0 {
		return append(clusters, strangers)
	}
	return clusters
}

// payByRoots shares a pool among clusters by the roots of their points, and within each by points.
func payByRoots(clusters []shares.Workers, pool *big.Rat) {
	roots := sdk.Each(clusters, func(cluster shares.Workers) *big.Int {
		points := shares.Sum(cluster.Merits())
		return points.Sqrt(points.Lsh(points, 2*rootBits))
	})
	total := shares.Sum(roots)
	for i, cluster := range clusters {
		part := new(big.Rat).SetFrac(roots[i], total)
		cluster.Share(part.Mul(part, pool), cluster.Merits())
	}
}
