package effect

import (
	"maps"
	"math/big"
	"slices"

	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/policy"
)

// Movement is what a transaction does to a wallet's holding of one of the charter's assets.
type Movement struct {
	Asset  string
	Wallet string
	Amount *big.Int // negative if it is pulled from the wallet
}

// Movement reads a transaction as a payment or a collection, and returns nil if it is neither.
func (c Content) Movement(charter *policy.Charter, at *Deployment) *Movement {
	for _, name := range slices.Sorted(maps.Keys(charter.OnChain)) {
		asset := charter.OnChain[name]
		if asset.By == policy.ByCoin && c.Value.Sign() > 0 {
			return &Movement{name, c.To, c.Value}
		} else if c.To != at.Contracts[asset.Contract] {
			continue
		}
		for _, method := range []*evm.Declaration{Mint, transfer, transferFrom} {
			if args := method.Arguments(c.Data); args != nil {
				amount := evm.Whole(args[len(args)-1])
				if method == transferFrom {
					amount.Neg(amount)
				}
				return &Movement{name, args[0].(string), amount}
			}
		}
	}
	return nil
}
