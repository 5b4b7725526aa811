// The scoring rule says what a piece of useful work earns.
package main

import (
	"github.com/skephost/skep/plugins/pangle/slots"
	"github.com/skephost/skep/plugins/pangle/tariff"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(score) }
func main() {}

func score(params *tariff.Params, work *slots.Work) slots.Worth {
	return slots.Worth{Amount: sdk.Tokens(pang(params, work), slots.Decimals)}
}

func pang(params *tariff.Params, work *slots.Work) int64 {
	if work.Repeat {
		return 0 // the charter's guard insists
	}
	return tariff.Price(params, work)
}
