package engine

import (
	"bytes"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const maxCalldataQuery = 16 << 10

// calldata lends the protocol the host's encoder, for transactions that wallets send themselves.
func (a *attempt) calldata(method, args []byte) ([]byte, error) {
	if len(method)+len(args) > maxCalldataQuery {
		return nil, misuse("%s: takes at most %d KiB", abi.FuncCalldata, maxCalldataQuery>>10)
	}
	_, data, err := evm.ParseCall(string(method), bytes.Clone(args))
	if err != nil {
		return nil, misuse("%s: %w", abi.FuncCalldata, err)
	}
	return hexutil.Bytes(data).MarshalText()
}
