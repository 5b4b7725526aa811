package deploy

import (
	"context"
	"errors"
	"fmt"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/policy"
)

var decimals = evm.MustParse("decimals() returns (uint8)")

// stranger is an address that no token has a reason to trust.
const stranger = "0x5ce95ce95ce95ce95ce95ce95ce95ce95ce95ce9"

// checkToken tells a token that can pay an asset from some other contract at a wrong address.
func checkToken(ctx context.Context, on chain.Chain, token, sender string, asset policy.OnChain) error {
	try := func(from string, method *evm.Declaration, args ...any) (results []any, fails *chain.Reverted, err error) {
		data, err := method.Call(args...)
		if err != nil {
			return nil, nil, err
		}
		returned, err := on.Call(ctx, chain.Message{From: from, To: token, Data: data}, chain.Latest)
		if reverted, ok := errors.AsType[*chain.Reverted](err); ok {
			return nil, reverted, nil
		}
		results, _ = method.Results(returned) // none, if it is not what the method returns
		return results, nil, err
	}

	switch results, _, err := try(sender, decimals); {
	case err != nil:
		return err
	case results == nil:
		return errors.New("it is no ERC-20, since it has no decimals()")
	case results[0] != fmt.Sprint(asset.Decimals):
		return fmt.Errorf("it has %s decimals, and the charter says %d", results[0], asset.Decimals)
	case asset.By != policy.ByMint:
		return nil
	}
	if _, fails, err := try(sender, effect.Mint, stranger, "1"); err != nil {
		return err
	} else if fails != nil {
		return fmt.Errorf("%s may not mint it (%w); is that wallet its owner?", sender, fails)
	}
	// Such as WETH, where every mint would seem to succeed.
	if _, fails, err := try(stranger, effect.Mint, stranger, "1"); err != nil || fails != nil {
		return err
	}
	return errors.New("it lets anyone mint, or accepts calls that it does not know")
}
