package devchain

import (
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
)

const (
	// usualTip is what the helpers pay per gas, and so what the node suggests.
	usualTip = params.GWei
	// ampleGas stands in for an estimate, which a call that reverts does not have.
	ampleGas = 8_000_000
)

// Deploy creates a contract, as Send sends, and returns its address in lower-case hex.
func (c *Chain) Deploy(from Account, meta *bind.MetaData, packedConstructorArgs []byte) (address string) {
	c.t.Helper()
	receipt := c.transact(from, nil, nil, append(common.FromHex(meta.Bin), packedConstructorArgs...))
	if receipt.Status != types.ReceiptStatusSuccessful {
		c.t.Fatalf("devchain: the constructor of %s reverted", meta.ID)
	}
	return lowerHex(receipt.ContractAddress)
}

// Send mines a call in a block of its own, whether or not it reverts. The pool is not mined with it, and
// the nonce is the next on chain, so it displaces a transaction of from's that is waiting.
func (c *Chain) Send(from Account, to string, data []byte) *types.Receipt {
	c.t.Helper()
	return c.transact(from, new(c.parse(to)), nil, data)
}

func (c *Chain) transact(from Account, to *common.Address, value *big.Int, data []byte) *types.Receipt {
	c.t.Helper()
	c.mu.Lock()
	defer c.mu.Unlock()
	chain := c.eth.BlockChain()
	state, err := chain.State()
	must(c.t, err)

	feeCap := new(big.Int).Lsh(chain.CurrentBlock().BaseFee, 1)
	tx, err := types.SignNewTx(from.Key, types.LatestSigner(chain.Config()), &types.DynamicFeeTx{
		ChainID:   big.NewInt(ID),
		Nonce:     state.GetNonce(from.address()),
		GasTipCap: big.NewInt(usualTip),
		GasFeeCap: feeCap.Add(feeCap, big.NewInt(usualTip)),
		Gas:       ampleGas,
		To:        to,
		Value:     value,
		Data:      data,
	})
	must(c.t, err)
	must(c.t, c.extend(contents{txs: []*types.Transaction{tx}}))
	return chain.GetReceiptsByHash(chain.CurrentBlock().Hash())[0]
}
