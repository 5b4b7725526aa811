package sdktest

import (
	"strings"
	"testing"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Rule runs the rule that the package has registered. If the rule panics, or reaches for state, the test fails.
func Rule[Out any](t testing.TB, params, input any) Out {
	t.Helper()
	var output []byte
	setup, text := abi.Setup{Params: canonical(t, params)}, canonical(t, input)
	if err := enter(setup, pure(&output), func() { host.Module.Call(text) }); err != nil {
		t.Fatalf("the rule failed on %s: %v", text, err)
	}
	return decode[Out](t, output)
}

// Fill puts a function in one of the protocol's rule slots. A slot written
// as "scoring@1" answers for that version alone, and "scoring" for all others.
func Fill[In, Out any](n *Network, slot string, rule func(in *In) Out) {
	n.slots[slot] = func(input []byte) []byte { return wire.Marshal(rule(new(argument[In](input)))) }
}

func (c *call) runRule(slot string, input []byte) []byte {
	name, _, _ := strings.Cut(slot, "@")
	if name == slot {
		slot += "@" + string(wire.Marshal(c.Version))
	}
	for _, filled := range []string{slot, name} {
		if rule := c.slots[filled]; rule != nil {
			defer func(protocol hostFunc) { serving = protocol }(serving)
			serving = pure(new([]byte))
			return rule(input)
		}
	}
	panic("sdktest: the slot " + name + " is empty; put a function in it with sdktest.Fill")
}
