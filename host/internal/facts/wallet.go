package facts

import (
	"context"
	"strings"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/sdk-wasm/abi"
)

func aboutWallet[T any](ctx context.Context, query abi.ChainQuery, ask func(context.Context, string) (T, error)) (abi.FactAnswer, error) {
	wallet := strings.ToLower(query.Address)
	if !ledger.IsWallet(wallet) {
		return unavailable(abi.ReasonMalformed), nil
	}
	return found(ask(ctx, wallet))
}

func funderOn(on chain.Chain) func(context.Context, string) (abi.Funder, error) {
	return func(ctx context.Context, wallet string) (abi.Funder, error) {
		address, err := on.Funder(ctx, wallet)
		return abi.Funder{Source: address}, err
	}
}
