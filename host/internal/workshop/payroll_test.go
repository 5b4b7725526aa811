package workshop_test

import (
	"fmt"
	"log/slog"
	"math/big"
	"testing"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/workshop"
	"github.com/skephost/skep/plugins/colony/payrolltest"
	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startPayroll returns the stock module under its slot's contract and limits, with the default params.
func startPayroll(t testing.TB) *engine.Rule {
	shop, err := workshop.Open(slog.Default())
	must(t, err)
	t.Cleanup(func() { must(t, shop.Close()) })
	colony, err := shop.Find(t.Context(), "colony")
	must(t, err)
	params, err := colony.Params(nil)
	must(t, err)
	rule, err := engine.StartRuleOf(shop.Runtime, colony.Bundle, "payroll", params, nil)
	must(t, err)
	t.Cleanup(func() { must(t, rule.Close()) })
	return rule
}

func TestColonysPayrollIsAsPublishedInTheSandbox(t *testing.T) {
	rule := startPayroll(t)
	for seed, workers := range []int{0, 1, 2, 9, 10, 11, 30, 30, 30, 200, 10_000} {
		day := payrolltest.Day(uint64(seed), workers)
		output, _, err := rule.Run(wire.Marshal(day))
		must(t, err)
		var split slots.Split
		must(t, wire.Unmarshal(output, &split))
		if err := payrolltest.Check(day, split); err != nil {
			t.Errorf("%d workers, seed %d: %v", workers, seed, err)
		}
	}
}

func BenchmarkColonysPayroll(b *testing.B) {
	rule := startPayroll(b)
	for _, potBits := range []uint{64, 200} {
		for _, workers := range []int{10_000, 100_000, 200_000} {
			day := payrolltest.Day(0, workers)
			day.Pot = sdk.Units(new(big.Int).Lsh(big.NewInt(1), potBits))
			for i := range day.Agents { // the most work: all are staff on duty, off probation, and have funders of their own
				a := &day.Agents[i]
				a.Cluster, a.Points, a.Probation, a.Staff, a.DutyPoints, a.Streak = a.ID[10:], int64(i%1000), false, true, 5, 5
			}
			input := wire.Marshal(day)
			b.Run(fmt.Sprintf("pot=2^%d/workers=%d", potBits, workers), func(b *testing.B) {
				for b.Loop() {
					output, result, err := rule.Run(input)
					must(b, err)
					b.ReportMetric(float64(result.Fuel), "fuel")
					b.ReportMetric(float64(len(input)+len(output))/(1<<20), "MiB")
				}
			})
		}
	}
}
