package facts

import (
	"cmp"
	"context"
	"errors"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// maxReturnBytes is checked before decoding, since a contract chooses what it returns.
const maxReturnBytes = 64 << 10

// read calls a contract's view at a confirmed block, so that a reorg does not change the answer.
func read(ctx context.Context, on chain.Chain, query abi.ChainQuery) (abi.FactAnswer, error) {
	method, data, err := evm.ParseCall(query.Method, query.Args)
	if err != nil || !ledger.IsWallet(query.Address) {
		return unavailable(abi.ReasonMalformed), nil
	}
	block, err := on.Confirmed(ctx)
	if err != nil {
		return abi.FactAnswer{}, err
	} else if query.Block > block {
		return abi.FactAnswer{}, chain.ErrUnconfirmed
	}
	block = cmp.Or(query.Block, block)

	returned, err := on.Call(ctx, chain.Message{To: query.Address, Data: data}, block)
	switch _, reverted := errors.AsType[*chain.Reverted](err); {
	case reverted:
		return absent, nil
	case err != nil:
		return abi.FactAnswer{}, err
	case len(returned) > maxReturnBytes:
		return unavailable(abi.ReasonTooLarge), nil
	}
	if results, err := method.Results(returned); err == nil {
		return present(abi.Reading{Block: block, Results: results}), nil
	}
	return absent, nil
}
