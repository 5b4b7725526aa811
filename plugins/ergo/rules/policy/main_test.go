package main

import (
	"slices"
	"testing"

	"github.com/skephost/skep/plugins/ergo/policytest"
	"github.com/skephost/skep/plugins/ergo/slots"
	"github.com/skephost/skep/sdk-wasm/sdktest"
	"github.com/skephost/skep/sdk-wasm/wire"
)

func TestEveryVectorAndFault(t *testing.T) {
	for _, c := range append(policytest.Vectors(), policytest.Faults()...) {
		c.Check(t, sdktest.Rule[wire.Raw](t, nil, c.Request))
	}
}

func TestAnActionIsShownAsItWasRead(t *testing.T) {
	got := sdktest.Rule[slots.Judgement](t, nil, `{"proposed_action": {"network": " testnet ", "action": 7, "amount": "007.50",
		"fee": "-1", "recipient": " ", "expiry_height_delta": 1.2e2, "human_confirmed": 1, "receipt_expected": true}}`)
	const want = `{"network":"testnet","action":null,"amount":7.5,"spent_today":null,"fee":null,"recipient":null,"reserve":null,` +
		`"expiry_height_delta":120,"task_hash":null,"human_confirmed":false,"receipt_expected":true}`
	if shown := string(wire.Marshal(got.Action)); shown != want || got.ProfileID != nil {
		t.Errorf("got %s, want %s", shown, want)
	}
}

func FuzzOnlyTestnetIsEverAllowed(f *testing.F) {
	example := policytest.Vectors()[0].Request
	f.Add(wire.Marshal(example["profile"]), wire.Marshal(example["proposed_action"]))
	f.Add([]byte(`{"type":[],"allowed_actions":[{}],"receipt_retention":{"required":{}}}`), []byte(`{"human_confirmed":[],"expiry_height_delta":1e300}`))
	f.Fuzz(func(t *testing.T, profile, action []byte) {
		got := judge(nil, &slots.Request{Profile: profile, Action: action})
		networks := []any{fieldsOf(profile)["network"], fieldsOf(action)["network"]}
		if got.Allowed && !slices.Equal(networks, []any{"testnet", "testnet"}) {
			t.Errorf("it allows %s under %s", action, profile)
		}
	})
}
