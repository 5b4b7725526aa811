// This scoring rule pays less for each further report of an agent's day: all of
// the price, then 4/5 of it, 4/6, 4/7 and so on.
package main

import (
	"math/big"

	"github.com/skephost/skep/plugins/pangle/slots"
	"github.com/skephost/skep/plugins/pangle/tariff"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// halvedAfter is how many earlier reports halve the price.
const halvedAfter = 4

func init() { sdk.Rule(score) }
func main() {}

func score(params *tariff.Params, work *slots.Work) slots.Worth {
	price := sdk.Tokens(tariff.Price(params, work), slots.Decimals)
	switch {
	case work.Repeat:
		return slots.Worth{}
	case work.Kind == slots.Bounty, work.Kind == slots.Suggestion: // one was promised in full, and the operator picks the other
		return slots.Worth{Amount: price}
	}
	return slots.Worth{Amount: taper(price, max(work.NthToday, 1)-1)}
}

// taper multiplies before it divides, and so loses less than one base unit.
func taper(price sdk.Amount, earlierToday int) sdk.Amount {
	units, divisor := price.Int(), big.NewInt(int64(earlierToday))
	units.Mul(units, big.NewInt(halvedAfter))
	return sdk.Units(units.Quo(units, divisor.Add(divisor, big.NewInt(halvedAfter))))
}
