package devchain

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/miner"
)

// How far the blocks tagged "safe" and "finalized" are behind the head, about as on Ethereum.
const (
	safeDepth      = 32
	finalizedDepth = 64
)

// contents says what goes into a block: what the miner takes from the pool, or exactly txs.
type contents struct {
	fromPool bool
	txs      []*types.Transaction
}

// extend adds a block to the head. The caller holds the lock, as for everything in this file.
func (c *Chain) extend(with contents) error {
	block, err := c.writeBlock(c.eth.BlockChain().CurrentBlock(), with)
	if err != nil {
		return err
	}
	return c.setHead(block)
}

// writeBlock stores a child of parent without making it the head.
func (c *Chain) writeBlock(parent *types.Header, with contents) (*types.Block, error) {
	args := &miner.BuildPayloadArgs{Parent: parent.Hash(), Timestamp: parent.Time + 1, BeaconRoot: &common.Hash{}}
	rand.Read(args.Random[:]) // so that no two branches share a hash
	draft, _, err := c.eth.Miner().BuildTestingPayload(args, with.txs, !with.fromPool && len(with.txs) == 0, nil)
	if err != nil {
		return nil, err
	}
	block, err := c.redate(draft, parent)
	if err != nil {
		return nil, err
	}
	// Unlike InsertChain, this lets a block share its parent's second, as blocks do on fast chains.
	_, err = c.eth.BlockChain().ProcessBlock(context.Background(), parent.Root, block, core.ExecuteConfig{WriteState: true})
	return block, err
}

// redate runs a draft again at the wall clock's time. The miner insists on a second per block,
// which would take a fast chain hours into the future.
func (c *Chain) redate(draft *types.Block, parent *types.Header) (*types.Block, error) {
	chain := c.eth.BlockChain()
	state, err := chain.StateAt(parent.Root, parent.Number, parent.Time)
	if err != nil {
		return nil, err
	}
	header := draft.Header()
	header.Time = max(parent.Time, uint64(time.Now().Unix()))
	result, err := chain.Processor().Process(context.Background(), draft.WithSeal(header), state, nil, nil, vm.Config{}, nil)
	if err != nil {
		return nil, err
	}
	header.GasUsed = result.GasUsed
	return core.AssembleBlock(chain, header, state, draft.Body(), result.Receipts, nil), nil
}

func (c *Chain) setHead(block *types.Block) error {
	chain := c.eth.BlockChain()
	if _, err := chain.SetCanonical(block); err != nil {
		return err
	}
	head := block.NumberU64()
	chain.SetSafe(chain.GetHeaderByNumber(head - min(head, safeDepth)))
	chain.SetFinalized(chain.GetHeaderByNumber(head - min(head, finalizedDepth)))
	return c.eth.TxPool().Sync()
}
