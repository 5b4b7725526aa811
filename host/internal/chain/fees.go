package chain

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// Fees is an offer for a unit of gas, in wei. In a legacy one, Tip and Cap are both the gas price.
type Fees struct {
	Legacy   bool
	Tip, Cap *big.Int
}

// FeesOf returns what a transaction offers.
func FeesOf(tx *types.Transaction) Fees {
	return Fees{tx.Type() == types.LegacyTxType, tx.GasTipCap(), tx.GasFeeCap()}
}

// Market is what gas costs now. On a chain without EIP-1559, all of it is tip.
type Market struct {
	Legacy    bool
	Base, Tip *big.Int
	Ceiling   *big.Int
}

// Market asks a node for its advice.
func (c Chain) Market(ctx context.Context) (Market, error) {
	return get(ctx, c.pool, func(ctx context.Context, n *node) (Market, error) {
		var price wei
		block, err := fetchBlock[hash](ctx, n, "latest")
		if err != nil {
			return Market{}, err
		}
		if base := block.BaseFee.Int(); base.Sign() > 0 {
			// Some providers leave this method out, and their gas price then has to serve.
			if err := n.call(ctx, &price, "eth_maxPriorityFeePerGas"); err == nil || mayPass(err) {
				return Market{Base: base, Tip: price.Int(), Ceiling: c.maxFee}, err
			}
		}
		err = n.call(ctx, &price, "eth_gasPrice")
		return Market{Legacy: true, Base: new(big.Int), Tip: price.Int(), Ceiling: c.maxFee}, err
	})
}

// ErrTooDear means that gas costs more than the chain's config allows.
var ErrTooDear = errors.New("gas costs more than the chain's maxFeeGwei")

// Offer returns the fees for a new transaction, which leave room for the base fee to double.
func (m Market) Offer() (Fees, error) {
	if price := sum(m.Base, m.Tip); price.Cmp(m.Ceiling) > 0 {
		return Fees{}, fmt.Errorf("%w: %s gwei, against %s", ErrTooDear, InUnits(price, 9), InUnits(m.Ceiling, 9))
	}
	return Fees{m.Legacy, m.Tip, least(sum(m.Base, m.Base, m.Tip), m.Ceiling)}, nil
}

// Outbid returns the fees with which to replace a stuck transaction. It fails if that would pass
// the ceiling, or if the old ones are so far above the market that they cannot be why it is stuck.
func (m Market) Outbid(old Fees) (fees Fees, ok bool) {
	offer, err := m.Offer()
	if err != nil || old.Tip.Cmp(sum(m.Tip, m.Tip)) >= 0 && old.Cap.Cmp(sum(m.Base, m.Tip, m.Tip)) >= 0 {
		return fees, false
	}
	// A node takes a replacement only if both fees rise by a tenth.
	raised := func(fee *big.Int) *big.Int { return sum(fee, new(big.Int).Rsh(fee, 3), common.Big1) }
	fees = Fees{old.Legacy, greatest(offer.Tip, raised(old.Tip)), greatest(offer.Cap, raised(old.Cap))}
	if fees.Legacy {
		fees.Tip = fees.Cap
	}
	return fees, fees.Cap.Cmp(m.Ceiling) <= 0
}

// Sign returns a transaction for the chain, and for no other.
func (c Chain) Sign(key *ecdsa.PrivateKey, message Message, nonce, gas uint64, fees Fees) (tx *types.Transaction, raw []byte, err error) {
	var to *common.Address
	if message.To != "" {
		to = new(common.HexToAddress(message.To))
	}
	id := new(big.Int).SetUint64(c.id)
	var content types.TxData = &types.DynamicFeeTx{
		ChainID: id, Nonce: nonce, Gas: gas, GasTipCap: fees.Tip, GasFeeCap: fees.Cap, To: to, Value: message.Value, Data: message.Data,
	}
	if fees.Legacy {
		content = &types.LegacyTx{Nonce: nonce, Gas: gas, GasPrice: fees.Cap, To: to, Value: message.Value, Data: message.Data}
	}
	if tx, err = types.SignNewTx(key, types.LatestSignerForChainID(id), content); err == nil {
		raw, err = tx.MarshalBinary()
	}
	return tx, raw, err
}

// WithMargin returns the gas limit for an estimate. By the time a transaction is
// mined, a slot that it writes may have been emptied, which makes that write dearer.
func WithMargin(estimate uint64) uint64 { return estimate + estimate/4 + params.SstoreSetGas }

func sum(terms ...*big.Int) *big.Int {
	total := new(big.Int)
	for _, term := range terms {
		total.Add(total, term)
	}
	return total
}

func least(a, b *big.Int) *big.Int    { return slices.MinFunc([]*big.Int{a, b}, (*big.Int).Cmp) }
func greatest(a, b *big.Int) *big.Int { return slices.MaxFunc([]*big.Int{a, b}, (*big.Int).Cmp) }

// InUnits writes base units in whole ones, exactly.
func InUnits(amount *big.Int, decimals int) string { return sdk.Units(amount).InTokens(decimals) }

// InCoins writes wei in the chain's coin.
func InCoins(wei *big.Int) string { return InUnits(wei, 18) }
