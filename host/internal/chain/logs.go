package chain

import (
	"cmp"
	"context"
	"slices"
)

// Log is an event with its place in the chain.
type Log struct {
	Tx, BlockHash string
	Block, Index  uint64
	Topics        []string
	Data          []byte
}

// Logs returns a contract's logs that have one of some first topics, from one block to another
// and in order, with the hash of that last block. Providers refuse a range that is too wide.
func (c Chain) Logs(ctx context.Context, contract string, topics []string, from, to uint64) (logs []Log, lastHash string, err error) {
	const method = "eth_getLogs"
	filter := map[string]any{"address": contract, "topics": [][]string{topics}, "fromBlock": blockTag(from), "toBlock": blockTag(to)}
	err = c.ask(ctx, func(ctx context.Context, n *node) error {
		// A node that lags answers for the blocks that it has, and says nothing of the rest.
		if confirmed, err := c.confirmedOn(ctx, n); err != nil {
			return err
		} else if confirmed < to {
			return &fault{method, "the node has not confirmed the blocks yet", true}
		}
		last, err := fetchBlock[hash](ctx, n, blockTag(to))
		if err != nil {
			return err
		}
		var replies []placedLogReply
		if err := n.call(ctx, &replies, method, filter); err != nil {
			return err
		}
		logs, lastHash = nil, string(last.Hash)
		for _, r := range replies {
			if r.Removed || r.Block != nil && uint64(*r.Block) == to && r.BlockHash != last.Hash {
				return &fault{method, "the blocks changed while they were read", true}
			}
			if !r.complete() || string(r.Address) != contract || uint64(*r.Block) < from || uint64(*r.Block) > to {
				return malformed(method)
			}
			logs = append(logs, Log{string(r.Tx), string(r.BlockHash), uint64(*r.Block), uint64(*r.Index), r.topics(), r.Data.bytes()})
		}
		return nil
	})
	slices.SortStableFunc(logs, func(a, b Log) int { return cmp.Or(cmp.Compare(a.Block, b.Block), cmp.Compare(a.Index, b.Index)) })
	return logs, lastHash, err
}

type placedLogReply struct {
	logReply
	Tx        hash      `json:"transactionHash"`
	BlockHash hash      `json:"blockHash"`
	Block     *quantity `json:"blockNumber"`
	Index     *quantity `json:"logIndex"`
}

func (r placedLogReply) complete() bool {
	return r.logReply.complete() && len(r.Topics) > 0 && r.Tx != "" && r.BlockHash != "" && r.Block != nil && r.Index != nil
}
