package chain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

// Broadcast offers signed transactions to every node, in order. It fails only if no node took
// them all, and even then any of them may be mined: a reply can be lost.
func (c Chain) Broadcast(ctx context.Context, txs ...[]byte) error {
	return c.askAll(ctx, c.timeout*time.Duration(len(txs)), func(ctx context.Context, n *node) error {
		var refusals []error
		for _, raw := range txs {
			answered, err := n.offer(ctx, c.timeout, raw)
			if !answered {
				return err
			}
			refusals = append(refusals, err)
		}
		return cmp.Or(refusals...)
	})
}

func (n *node) offer(ctx context.Context, limit time.Duration, raw []byte) (answered bool, err error) {
	const method = "eth_sendRawTransaction"
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	err = n.rpc.CallContext(ctx, nil, method, hexutil.Bytes(raw))
	refusal, refused := errors.AsType[rpc.Error](err)
	switch {
	case err == nil:
		return true, nil
	case !refused:
		return false, describe(method, err)
	// Clients agree on no codes here. The wording decides nothing but what the operator is told.
	case mentions(refusal, "already", "known transaction", "nonce too low", "oldnonce"):
		return true, nil
	case mentions(refusal, "underpriced", "fee too low", "base fee", "below minimum"):
		return true, errors.New("the node finds the fee too low")
	case mentions(refusal, "insufficient"):
		return true, errors.New("the node finds that the wallet cannot pay")
	}
	return true, fmt.Errorf("the node refuses the transaction with the error %d", refusal.ErrorCode())
}
