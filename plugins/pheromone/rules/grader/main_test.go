package main

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/skephost/skep/plugins/pheromone/slots"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

func TestARoutePassesExactlyIfItKeepsTheTerms(t *testing.T) {
	const nodes = 4
	dice, reasons := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	for range 20_000 {
		answer := slots.Answer{Terms: slots.Terms{Waypoints: []int{2, 1}, Forbidden: []string{"clay"}, MaxCost: 3 + dice.Int64N(6)}}
		for range dice.IntN(7) {
			answer.Route = append(answer.Route, dice.IntN(nodes))
		}
		for range 40 { // most steps have parallel edges
			edgeType := []string{"clay", "moss", "sand"}[dice.IntN(3)]
			answer.Edges = append(answer.Edges, slots.Edge{From: dice.IntN(nodes), To: dice.IntN(nodes), Weight: 1 + dice.Int64N(3), Type: edgeType})
		}
		got := sdktest.Rule[slots.Grade](t, "{}", answer)
		if cost, kept := keepsTheTerms(&answer); got.Passed != kept || kept && got.Cost != cost || kept != (got.Detail == "") {
			t.Fatalf("%+v is graded %+v", answer, got)
		}
		reasons[got.Reason]++
	}
	if len(reasons) != 1+8 {
		t.Errorf("want a pass and each of the eight reasons, got %v", reasons)
	}
}

func keepsTheTerms(a *slots.Answer) (cost int64, kept bool) {
	met := slices.DeleteFunc(slices.Clone(a.Route), func(node int) bool { return !slices.Contains(a.Waypoints, node) })
	if !slices.Equal(met, a.Waypoints) || a.Route[0] != a.Nest || a.Route[len(a.Route)-1] != a.Nest {
		return 0, false
	}
	for i, to := range a.Route[1:] {
		weight := a.MaxCost + 1
		for _, e := range a.Edges {
			if e.From == a.Route[i] && e.To == to && !slices.Contains(a.Forbidden, e.Type) {
				weight = min(weight, e.Weight)
			}
		}
		cost += weight
	}
	return cost, cost <= a.MaxCost
}
