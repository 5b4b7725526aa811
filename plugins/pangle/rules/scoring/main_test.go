package main

import (
	"testing"

	"github.com/skephost/skep/plugins/pangle/slots"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

const params = `{"rewards": {"discovery": 10, "investigation": 5, "synthesis": 20, "suggestion": 100}}`

func TestWhatWorkEarns(t *testing.T) {
	for _, c := range []struct{ work, pang string }{
		{`{"kind": "discovery"}`, "10"},
		{`{"kind": "discovery", "nthToday": 50}`, "10"},
		{`{"kind": "discovery", "repeat": true}`, "0"},
		{`{"kind": "investigation"}`, "5"},
		{`{"kind": "investigation", "repeat": true}`, "0"},
		{`{"kind": "synthesis", "conclusion": "High Risk"}`, "20"},
		{`{"kind": "synthesis", "conclusion": "Requires Further Investigation"}`, "0"},
		{`{"kind": "suggestion"}`, "100"},
		{`{"kind": "bounty", "bounty": {"offered": 15, "asRequested": true, "ownRequest": false}}`, "15"},
		{`{"kind": "bounty", "bounty": {"offered": 15, "asRequested": false, "ownRequest": false}}`, "0"},
		{`{"kind": "bounty", "bounty": {"offered": 15, "asRequested": true, "ownRequest": true}}`, "0"},
		{`{"kind": "bounty"}`, "0"},
	} {
		worth := sdktest.Rule[slots.Worth](t, params, c.work)
		if got := worth.Amount.InTokens(slots.Decimals); got != c.pang {
			t.Errorf("%s earns %s PANG, want %s", c.work, got, c.pang)
		}
	}
}
