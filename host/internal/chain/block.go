package chain

import (
	"context"
	"fmt"
	"math/big"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// Confirmed returns the newest block that has its confirmations.
func (c Chain) Confirmed(ctx context.Context) (uint64, error) { return get(ctx, c.pool, c.confirmedOn) }

func (p *pool) confirmedOn(ctx context.Context, n *node) (uint64, error) {
	head, err := n.quantity(ctx, "eth_blockNumber")
	return head - min(head, max(p.confirmations, 1)-1), err
}

// BlockHash returns the hash of the block that the chain now has at a height.
func (c Chain) BlockHash(ctx context.Context, number uint64) (string, error) {
	block, err := c.header(ctx, number)
	return block.Hash, err
}

// BlockAfter returns the first confirmed block whose time is past a Unix second, or for 0 the newest.
func (c Chain) BlockAfter(ctx context.Context, after int64) (abi.Block, error) {
	newest, err := c.Confirmed(ctx)
	if err != nil {
		return abi.Block{}, err
	}
	later, err := c.header(ctx, newest)
	if err != nil || after == 0 {
		return later, err
	} else if later.Time <= after {
		return abi.Block{}, fmt.Errorf("%w: no block is that late", ErrUnconfirmed)
	}
	// The block is most often a recent one, so the steps back start short. They double until one has passed it.
	for lowest, step := uint64(0), uint64(1); lowest < later.Number; {
		step = min(step, (later.Number-lowest+1)/2)
		switch probe, err := c.header(ctx, later.Number-step); {
		case err != nil:
			return abi.Block{}, err
		case probe.Time > after:
			later, step = probe, 2*step
		default:
			lowest = probe.Number + 1
		}
	}
	return later, nil
}

func (c Chain) header(ctx context.Context, number uint64) (abi.Block, error) {
	return get(ctx, c.pool, func(ctx context.Context, n *node) (abi.Block, error) {
		block, err := fetchBlock[hash](ctx, n, quantity(number).String())
		return abi.Block{Number: number, Hash: string(block.Hash), Time: int64(block.Timestamp)}, err
	})
}

// Transaction is one in a block. To is empty for a deployment.
type Transaction struct {
	Hash, To string
	Nonce    uint64
	Value    *big.Int
	Data     []byte
}

// SentBy returns an address's transactions in one block.
func (c Chain) SentBy(ctx context.Context, sender string, number uint64) ([]Transaction, error) {
	return get(ctx, c.pool, func(ctx context.Context, n *node) (sent []Transaction, err error) {
		block, err := fetchBlock[transactionReply](ctx, n, quantity(number).String())
		for _, tx := range block.Transactions {
			if string(tx.From) == sender {
				sent = append(sent, Transaction{string(tx.Hash), string(tx.To), uint64(tx.Nonce), tx.Value.Int(), tx.Input.bytes()})
			}
		}
		return sent, err
	})
}

type transactionReply struct {
	Hash  hash     `json:"hash"`
	From  address  `json:"from"`
	To    address  `json:"to"`
	Nonce quantity `json:"nonce"`
	Value wei      `json:"value"`
	Input data     `json:"input"`
}

// blockReply lists its transactions as hashes, or whole.
type blockReply[Tx hash | transactionReply] struct {
	Hash         hash     `json:"hash"`
	Timestamp    quantity `json:"timestamp"`
	BaseFee      wei      `json:"baseFeePerGas"`
	Transactions []Tx     `json:"transactions"`
}

func fetchBlock[Tx hash | transactionReply](ctx context.Context, n *node, which string) (block blockReply[Tx], err error) {
	const method = "eth_getBlockByNumber"
	_, whole := any(*new(Tx)).(transactionReply)
	if err = n.call(ctx, &block, method, which, whole); err == nil && block.Hash == "" {
		err = &fault{method, "the node does not have the block yet", true}
	}
	return block, err
}
