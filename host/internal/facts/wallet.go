package facts

import (
	"context"
	"strings"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/sdk-wasm/abi"
)

type walletFact func(ctx context.Context, on chain.Chain, wallet string) (abi.FactAnswer, error)

func (s *Source) aboutWallet(ctx context.Context, query abi.ChainQuery, fact walletFact) (abi.FactAnswer, error) {
	wallet := strings.ToLower(query.Address)
	if !ledger.IsWallet(wallet) {
		return unavailable(abi.ReasonMalformed), nil
	}
	on, err := s.chains.Get(query.Chain)
	if err != nil {
		return abi.FactAnswer{}, err
	}
	return fact(ctx, on, wallet)
}

func balance(ctx context.Context, on chain.Chain, wallet string) (abi.FactAnswer, error) {
	return found(on.Balance(ctx, wallet))
}

func funder(ctx context.Context, on chain.Chain, wallet string) (abi.FactAnswer, error) {
	address, err := on.Funder(ctx, wallet)
	return found(abi.Funder{Source: address}, err)
}
