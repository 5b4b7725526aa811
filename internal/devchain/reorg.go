package devchain

import (
	"fmt"

	"github.com/ethereum/go-ethereum/core/types"
)

// Reorg replaces the last depth blocks by depth+1 empty ones, in one step. Their transactions go back to
// the pool if keepTxs, and are otherwise forgotten. What was waiting in the pool stays there.
func (c *Chain) Reorg(depth int, keepTxs bool) {
	c.t.Helper()
	if err := c.reorg(depth, keepTxs); err != nil {
		c.t.Errorf("devchain: reorg: %v", err)
	}
}

func (c *Chain) reorg(depth int, keepTxs bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	chain, pool := c.eth.BlockChain(), c.eth.TxPool()
	head := chain.CurrentBlock().Number.Uint64()
	if depth < 0 || uint64(depth) > head {
		return fmt.Errorf("cannot replace %d of %d blocks", depth, head)
	}
	fork := head - uint64(depth)

	var survivors []*types.Transaction
	for number := fork + 1; keepTxs && number <= head; number++ {
		survivors = append(survivors, chain.GetBlockByNumber(number).Transactions()...)
	}
	survivors = append(survivors, c.pooled()...)

	tip := chain.GetBlockByNumber(fork)
	for range depth + 1 {
		var err error
		if tip, err = c.writeBlock(tip.Header(), contents{}); err != nil {
			return err
		}
	}
	if err := c.setHead(tip); err != nil {
		return err
	}

	// The pool has taken the dropped transactions back by itself, and has no way to remove only some.
	pool.Clear()
	pool.Add(survivors, true) // it refuses those whose sender has lost its funds, as a real node would
	return nil
}

func (c *Chain) pooled() (txs []*types.Transaction) {
	ready, queued := c.eth.TxPool().Content()
	for _, ofSender := range ready {
		txs = append(txs, ofSender...)
	}
	for _, ofSender := range queued {
		txs = append(txs, ofSender...)
	}
	return txs
}
