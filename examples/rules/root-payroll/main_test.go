package main

import (
	"fmt"
	"testing"

	"github.com/skephost/skep/plugins/colony/payrolltest"
	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

func TestAClusterIsPaidByTheRootOfItsPoints(t *testing.T) {
	ann := slots.Payee{ID: "ann", Points: 9}
	for _, c := range []struct {
		name   string
		agents []slots.Payee
		want   string
	}{
		{"one wallet", []slots.Payee{ann, {ID: "x", Points: 16}}, "map[ann:420 x:560]"},
		{"spread over two", []slots.Payee{ann, {ID: "x", Cluster: "farm", Points: 12}, {ID: "y", Cluster: "farm", Points: 4}}, "map[ann:420 x:420 y:140]"},
		{"over two newcomers", []slots.Payee{ann, {ID: "x", Probation: true, Points: 12}, {ID: "y", Probation: true, Points: 4}}, "map[ann:420 x:420 y:140]"},
		{"staff with no points", []slots.Payee{ann, {ID: "x", Points: -3, Staff: true, DutyPoints: 3}}, "map[ann:784 x:196]"},
		{"no points at all", []slots.Payee{{ID: "x"}}, "map[]"},
	} {
		for i := range c.agents {
			c.agents[i].Active = true
		}
		split := sdktest.Rule[slots.Split](t, payrolltest.Params, slots.Payday{Pot: sdk.Tokens(1, 3), Agents: c.agents})
		if got := fmt.Sprint(payrolltest.Paid(split)); got != c.want {
			t.Errorf("%s: paid %s, want %s", c.name, got, c.want)
		}
	}
}

func TestTheBooksOfAnyDayBalance(t *testing.T) {
	for seed := range uint64(300) {
		day := payrolltest.Day(seed, int(seed%30))
		if err := payrolltest.CheckBooks(day, sdktest.Rule[slots.Split](t, payrolltest.Params, day)); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}
