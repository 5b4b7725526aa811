package gradience

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
)

var (
	errUnpaid     = errors.New("not paid")
	transferTopic = crypto.Keccak256Hash([]byte("Transfer(address,address,uint256)"))
)

// paidJob needs two witnesses: the network for what a payment was for, and the chain for that it was made.
// A balance would show neither, as any earlier fee is in it.
func (a *Agent) paidJob(ctx context.Context, given assignment) (job, error) {
	j, err := a.findJob(ctx, given.JobID)
	switch {
	case errors.Is(err, errNotFound):
		return j, fmt.Errorf("%w: the network has no such job", errUnpaid)
	case err != nil:
		return j, err
	case !slices.Contains(j.Result.Payments, payment{"hire", given.TxHash}):
		return j, fmt.Errorf("%w: that transaction is not this job's fee", errUnpaid)
	case j.Result.TaskHash != crypto.Keccak256Hash(given.Task):
		return j, fmt.Errorf("%w: the job is for another task", errUnpaid)
	}
	receipt, err := a.node.TransactionReceipt(ctx, given.TxHash)
	if err != nil { // also if there is none, as the node may lag
		return j, err
	} else if !slices.ContainsFunc(receipt.Logs, a.isFee) {
		return j, fmt.Errorf("%w: the transaction does not bring this agent %s USDC from the orchestrator", errUnpaid, a.service.Fee)
	}
	return j, nil
}

func (a *Agent) isFee(log *types.Log) bool {
	topics := []common.Hash{transferTopic, common.BytesToHash(a.orchestrator[:]), common.BytesToHash(a.Address[:])}
	return log.Address == a.config.USDC && slices.Equal(log.Topics, topics) && new(big.Int).SetBytes(log.Data).Cmp(a.fee) >= 0
}
