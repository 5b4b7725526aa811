package main

import (
	"fmt"
	"math"
	"testing"

	"github.com/skephost/skep/plugins/colony/slots"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

func TestEachCandidateIsDrawnAsOftenAsItsWeightSays(t *testing.T) {
	const draws, totalWeight = 6000, 1 + 2 + 3 + 5 + 5
	field := []struct {
		slots.Candidate
		weight float64
	}{
		{slots.Candidate{ID: "never matched", Cluster: "a", Recent: 20}, 1},
		{slots.Candidate{ID: "matched a quarter", Cluster: "b", Recent: 20, Matched: 5}, 2},
		{slots.Candidate{ID: "no record", Cluster: "c"}, 3},
		{slots.Candidate{ID: "always matched", Cluster: "d", Recent: 4, Matched: 4}, 5},
		{slots.Candidate{ID: "half of a farm", Cluster: "e", Recent: 4, Matched: 4}, 2.5},
		{slots.Candidate{ID: "its other half", Cluster: "e", Recent: 4, Matched: 4}, 2.5},
	}
	in := slots.Draw{Seats: 1}
	for _, c := range field {
		in.Candidates = append(in.Candidates, c.Candidate)
	}
	drawn := map[string]float64{}
	for seed := range draws {
		in.Seed = fmt.Sprintf("%064x", seed)
		drawn[sdktest.Rule[slots.Panel](t, `{"reviewers": {"bestWeight": 5}}`, in).Reviewers[0]]++
	}
	for _, c := range field {
		chance := c.weight / totalWeight
		want, deviation := draws*chance, math.Sqrt(draws*chance*(1-chance))
		if math.Abs(drawn[c.ID]-want) > 3.5*deviation {
			t.Errorf("%s: drawn %.0f times in %d, want about %.0f", c.ID, drawn[c.ID], draws, want)
		}
	}
}
