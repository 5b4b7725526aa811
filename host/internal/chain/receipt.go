package chain

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// Receipt is a mined transaction.
type Receipt struct {
	abi.Receipt
	Fee string // what its sender paid for gas, in wei; empty if the node does not say
}

// Receipt returns the receipt of a confirmed transaction. An error other than
// [ErrNotFound] says nothing of whether the transaction exists.
func (c *Chains) Receipt(ctx context.Context, name, txHash string) (*abi.Receipt, error) {
	p := c.find(name)
	if p == nil {
		return nil, ErrNotServed
	}
	receipt, err := p.receipt(ctx, txHash)
	if err != nil {
		return nil, err
	}
	return &receipt.Receipt, nil
}

func (p *pool) receipt(ctx context.Context, txHash string) (*Receipt, error) {
	var tx hash
	if setHex(&tx, txHash, hashSize) != nil {
		return nil, errors.New("a transaction hash must be 0x and 64 hex digits")
	}

	var receipt *Receipt
	err := p.ask(ctx, func(ctx context.Context, n *node) (err error) {
		if receipt, err = n.receipt(ctx, tx); err != nil {
			return err
		}
		if err := n.confirm(ctx, receipt.Block, p.confirmations); err != nil {
			return err
		}
		receipt.BlockTime, err = n.canonicalTime(ctx, receipt.Block, hash(receipt.BlockHash))
		return err
	})
	if err != nil {
		return nil, err
	}
	return receipt, nil
}

func (n *node) receipt(ctx context.Context, tx hash) (*Receipt, error) {
	const method = "eth_getTransactionReceipt"
	var r *receiptReply
	if err := n.call(ctx, &r, method, tx); err != nil {
		return nil, err
	}
	switch {
	case r == nil:
		return nil, ErrNotFound
	case r.TransactionHash == "":
		return nil, malformed(method)
	case r.TransactionHash != tx:
		return nil, &fault{method, "receipt for another transaction", false}
	case r.BlockHash == "":
		return nil, fmt.Errorf("%w: it is in no block", ErrUnconfirmed) // some nodes give receipts for pending transactions
	case !r.complete():
		return nil, malformed(method)
	case slices.ContainsFunc(r.Logs.items, func(l logReply) bool { return l.Removed }):
		return nil, errReorganised
	}
	return &Receipt{r.normalised(), r.fee()}, nil
}

var errReorganised = fmt.Errorf("%w: its block is not in the node's chain", ErrUnconfirmed)

// confirm checks that the block is deep enough. The block itself counts as one confirmation.
func (n *node) confirm(ctx context.Context, block, want uint64) error {
	if want == 0 {
		return nil
	}
	head, err := n.quantity(ctx, "eth_blockNumber")
	if err != nil {
		return err
	}
	if head < block || head-block < want-1 {
		return fmt.Errorf("%w: it has %d of %d confirmations", ErrUnconfirmed, max(head+1, block)-block, want)
	}
	return nil
}

// canonicalTime returns the time of a block, provided that the chain still has it at that height.
func (n *node) canonicalTime(ctx context.Context, number uint64, want hash) (int64, error) {
	const method = "eth_getBlockByNumber"
	var block *struct {
		Hash      hash      `json:"hash"`
		Timestamp *quantity `json:"timestamp"`
	}
	if err := n.call(ctx, &block, method, quantity(number).String(), false); err != nil {
		return 0, err
	}
	switch {
	case block == nil:
		return 0, errReorganised
	case block.Hash == "" || block.Timestamp == nil || *block.Timestamp > math.MaxInt64:
		return 0, malformed(method)
	case block.Hash != want:
		return 0, errReorganised
	}
	return int64(*block.Timestamp), nil
}
