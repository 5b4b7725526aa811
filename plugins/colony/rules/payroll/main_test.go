package main

import (
	"math/big"
	"testing"

	"github.com/skephost/skep/plugins/colony/payrolltest"
	"github.com/skephost/skep/plugins/colony/shares"
	"github.com/skephost/skep/plugins/colony/slots"
	"github.com/skephost/skep/sdk-wasm/sdktest"
	"github.com/skephost/skep/sdk-wasm/wire"
)

func TestAnyDayIsSplitAsPublishedInAnyOrder(t *testing.T) {
	for workers, days := range map[int]uint64{0: 20, 1: 100, 2: 200, 5: 200, 9: 200, 10: 200, 11: 200, 30: 200, 200: 30, 1000: 6, 10_000: 2} {
		for seed := range days {
			day := payrolltest.Day(seed, workers)
			split := sdktest.Rule[slots.Split](t, payrolltest.Params, day)
			if err := payrolltest.Check(day, split); err != nil {
				t.Fatalf("%d workers, seed %d: %v", workers, seed, err)
			}
			again := sdktest.Rule[slots.Split](t, payrolltest.Params, payrolltest.Shuffled(seed+1, day))
			if string(wire.Marshal(again)) != string(wire.Marshal(split)) {
				t.Fatalf("%d workers, seed %d: another order gives another split", workers, seed)
			}
		}
	}
}

func TestTheBooksBalanceAtTheBoundsOfTheParams(t *testing.T) {
	for seed := range uint64(1 << 8) {
		bound := func(bit int, least, most shares.Bps) shares.Bps { return least + shares.Bps(seed>>bit&1)*(most-least) }
		params := shares.Params{Payroll: shares.Terms{
			Reserve: bound(0, 0, shares.Whole), Staff: bound(1, 0, shares.Whole), Equal: bound(2, 0, shares.Whole),
			Cap: bound(3, 0, shares.Whole), Streak: bound(4, 0, shares.Whole), MaxMultiplier: bound(5, shares.Whole, 100*shares.Whole),
			MinDutyPoints: 1,
		}}
		day := payrolltest.Day(seed, 12)
		split := sdktest.Rule[slots.Split](t, params, day)
		if err := payrolltest.CheckBooks(day, split); err != nil || split.Carry.Int().Cmp(big.NewInt(3*12)) > 0 {
			t.Fatalf("under %+v, %s is carried: %v", params, split.Carry, err)
		}
	}
}

func TestACapThatCatchesAllButTheLastIsAnEvenSplit(t *testing.T) {
	points := make([]*big.Int, 100_000) // too many to cap in rounds
	for i := range points {
		points[i] = big.NewInt(int64(i + 1))
	}
	weights := capped(points, 0)
	for i, weight := range weights {
		if weight.Cmp(weights[0]) != 0 {
			t.Fatalf("worker %d has the weight %s, and the first %s", i, weight, weights[0])
		}
	}
}
