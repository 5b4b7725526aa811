package main

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/skephost/skep/plugins/gradience/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

func TestEverySplitIsExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	anyTerms := func() slots.Terms {
		return slots.Terms{OwnerPercent: random.Int64N(101), PlatformPercent: random.Int64N(101)}
	}
	for range 2000 {
		p := params{slots.Revenue{PriceOracle: anyTerms(), TradeStrategy: anyTerms()}}
		earned := new(big.Int).Lsh(big.NewInt(random.Int64()>>random.IntN(64)), random.UintN(2)*100)
		for agent, terms := range map[string]slots.Terms{slots.PriceOracle: p.Revenue.PriceOracle, slots.TradeStrategy: p.Revenue.TradeStrategy} {
			got := sdktest.Rule[slots.Split](t, p, slots.Earnings{Agent: agent, Amount: sdk.Units(earned), Owner: "owner", Platform: "platform"})
			owner, platform := got.Payments[0], got.Payments[1]
			if owner.Wallet != "owner" || !isRoundedDown(owner.Amount, earned, terms.OwnerPercent) ||
				platform.Wallet != "platform" || !isRoundedDown(platform.Amount, earned, min(terms.PlatformPercent, 100-terms.OwnerPercent)) ||
				got.Stakers.Int().Sign() < 0 || owner.Amount.Add(platform.Amount).Add(got.Stakers).Int().Cmp(earned) != 0 {
				t.Fatalf("%+v splits %s into %v", terms, earned, got)
			}
		}
	}
}

// isRoundedDown reports whether a part falls short of a percentage by less than one unit.
func isRoundedDown(part sdk.Amount, whole *big.Int, percent int64) bool {
	short := new(big.Int).Mul(whole, big.NewInt(percent))
	short.Sub(short, new(big.Int).Mul(part.Int(), big.NewInt(100)))
	return short.Sign() >= 0 && short.Cmp(big.NewInt(100)) < 0
}
