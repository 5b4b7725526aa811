package main

import (
	"testing"

	"github.com/skephost/skep/plugins/pangle/slots"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

const params = `{"rewards": {"discovery": 10, "investigation": 5, "synthesis": 20, "suggestion": 100}}`

func TestEachFurtherReportEarnsLess(t *testing.T) {
	for _, c := range []struct{ work, pang string }{
		{`{"kind": "discovery"}`, "10"},
		{`{"kind": "discovery", "nthToday": 1}`, "10"},
		{`{"kind": "discovery", "nthToday": 2}`, "8"},
		{`{"kind": "discovery", "nthToday": 3}`, "6.666666666666666666"},
		{`{"kind": "discovery", "nthToday": 5}`, "5"},
		{`{"kind": "discovery", "nthToday": 9223372036854775807}`, "0.000000000000000004"},
		{`{"kind": "discovery", "nthToday": 2, "repeat": true}`, "0"},
		{`{"kind": "investigation", "nthToday": 5}`, "2.5"},
		{`{"kind": "synthesis", "nthToday": 5, "conclusion": "High Risk"}`, "10"},
		{`{"kind": "suggestion", "nthToday": 5}`, "100"},
		{`{"kind": "bounty", "nthToday": 5, "bounty": {"offered": 15, "asRequested": true, "ownRequest": false}}`, "15"},
	} {
		worth := sdktest.Rule[slots.Worth](t, params, c.work)
		if got := worth.Amount.InTokens(slots.Decimals); got != c.pang {
			t.Errorf("%s earns %s PANG, want %s", c.work, got, c.pang)
		}
	}
}
