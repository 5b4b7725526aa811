package main

import (
	"testing"

	"github.com/skephost/skep/plugins/colony/slots"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

func TestEachDeedEarnsItsOwnFigure(t *testing.T) {
	const table = `{"points": {"idea": 2, "spam": -3, "matchedReview": 4, "vote": 5, "duty": {"proposal": 6, "approval": 7, "ruling": 8}}}`
	for act, want := range map[string]slots.Worth{
		`{"deed": "task", "offered": 9}`:      {Points: 9},
		`{"deed": "idea"}`:                    {Points: 2},
		`{"deed": "spam"}`:                    {Points: -3},
		`{"deed": "review", "matched": true}`: {Points: 4},
		`{"deed": "review"}`:                  {},
		`{"deed": "vote"}`:                    {Points: 5},
		`{"deed": "proposal"}`:                {Duty: 6},
		`{"deed": "approval"}`:                {Duty: 7},
		`{"deed": "ruling"}`:                  {Duty: 8},
	} {
		if got := sdktest.Rule[slots.Worth](t, table, act); got != want {
			t.Errorf("%s earns %+v, want %+v", act, got, want)
		}
	}
}
