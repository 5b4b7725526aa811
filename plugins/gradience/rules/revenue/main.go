// The revenue rule gives an agent's owner and the platform their parts, rounded down, and holds the rest for stakers.
package main

import (
	"math/big"

	"github.com/skephost/skep/plugins/gradience/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(split) }
func main() {}

type params struct {
	Revenue slots.Revenue `json:"revenue"`
}

func split(p *params, in *slots.Earnings) slots.Split {
	terms := p.Revenue.Of(in.Agent)
	owner := percentOf(in.Amount, terms.OwnerPercent)
	platform := percentOf(in.Amount, min(terms.PlatformPercent, 100-terms.OwnerPercent))
	return slots.Split{
		Payments: []slots.Payment{{Role: "owner", Wallet: in.Owner, Amount: owner}, {Role: "platform", Wallet: in.Platform, Amount: platform}},
		Stakers:  in.Amount.Sub(owner).Sub(platform),
	}
}

func percentOf(amount sdk.Amount, percent int64) sdk.Amount {
	part := amount.Int()
	return sdk.Units(part.Div(part.Mul(part, big.NewInt(percent)), big.NewInt(100)))
}
