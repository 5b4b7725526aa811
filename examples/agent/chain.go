package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/skephost/skep/examples/agentkit"
)

// errUnconfirmed is the node's answer that a claim does not hold, as opposed to its failing to answer.
var errUnconfirmed = errors.New("the chain does not confirm it")

func unconfirmed(why string) error { return fmt.Errorf("%w: %s", errUnconfirmed, why) }

// maxAge is how far from a report its transaction may have been mined, by Pangle's default.
const maxAge = 24 * time.Hour

// chain is the agent's own node: the one source that it believes.
type chain struct{ node *rpc.Client }

type receipt struct {
	Status hexutil.Uint64 `json:"status"`
	Block  hexutil.Uint64 `json:"blockNumber"`
	Logs   []eventLog     `json:"logs"`
}

type eventLog struct {
	Contract common.Address `json:"address"`
	Topics   []common.Hash  `json:"topics"`
	Tx       common.Hash    `json:"transactionHash"`
	Removed  bool           `json:"removed"` // by a reorganisation
}

func dialChain(ctx context.Context, url string) (*chain, error) {
	node, err := rpc.DialOptions(ctx, url, rpc.WithHTTPClient(agentkit.HTTPClient))
	return &chain{node}, err
}

func (c *chain) close() { c.node.Close() }

// confirm returns the receipt of a transaction that succeeded within maxAge of a report.
func (c *chain) confirm(ctx context.Context, tx common.Hash, reportedAt time.Time) (*receipt, error) {
	var r *receipt
	switch err := c.node.CallContext(ctx, &r, "eth_getTransactionReceipt", tx); {
	case err != nil:
		return nil, err
	case r == nil:
		return nil, unconfirmed("there is no such transaction")
	case r.Status != 1:
		return nil, unconfirmed("the transaction failed")
	}
	var block struct {
		Timestamp hexutil.Uint64 `json:"timestamp"`
	}
	if err := c.node.CallContext(ctx, &block, "eth_getBlockByNumber", r.Block, false); err != nil {
		return nil, err
	}
	if reportedAt.Sub(time.Unix(int64(block.Timestamp), 0)).Abs() > maxAge {
		return nil, unconfirmed("the transaction was not mined within a day of the report")
	}
	return r, nil
}

// logsAround returns a contract's logs within so many blocks of one, oldest first.
func (c *chain) logsAround(ctx context.Context, contract common.Address, block, reach hexutil.Uint64) (logs []eventLog, err error) {
	var head hexutil.Uint64 // some nodes refuse a range that ends past it
	if err := c.node.CallContext(ctx, &head, "eth_blockNumber"); err != nil {
		return nil, err
	}
	filter := object{"address": contract, "fromBlock": block - min(block, reach), "toBlock": min(block+reach, head)}
	err = c.node.CallContext(ctx, &logs, "eth_getLogs", filter)
	return logs, err
}
