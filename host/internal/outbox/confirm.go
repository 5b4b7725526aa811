package outbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// requestsAtOnce leaves half of a chain's reads for facts.
const requestsAtOnce = 8

// inParallel returns each item's value and error.
func inParallel[T, V any](items []T, do func(T) (V, error)) ([]V, []error) {
	values, errs := make([]V, len(items)), make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(requestsAtOnce)
	for i, item := range items {
		group.Go(func() error { values[i], errs[i] = do(item); return nil })
	}
	_ = group.Wait() // the errors are in errs
	return values, errs
}

// confirm ends, in order, the effects whose transactions have their confirmations.
// It asks after one first and then after more, since mostly even the oldest has to wait.
func (l *lane) confirm(ctx context.Context, v *view) error {
	for wave := uint64(1); v.Open < min(v.Mined, v.Next); wave = min(wave*requestsAtOnce, pageSize) {
		flights, err := l.flights(v.Open, min(v.Mined, v.Next, v.Open+wave))
		if len(flights) == 0 {
			return cmp.Or(err, effect.ErrStale)
		}
		mined, errs := inParallel(flights, func(flight *effect.Flight) (effect.Mined, error) { return l.minedVersion(ctx, flight) })
		var obstacle error
		if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
			mined, obstacle = mined[:i], errs[i]
		}
		if err := l.recordConfirmed(v, mined); err != nil {
			return err
		}
		switch {
		case errors.Is(obstacle, chain.ErrUnconfirmed):
			return nil
		case obstacle != nil:
			return fmt.Errorf("nonce %d is mined, but no node has a receipt for what the journal sent (%w); if this lasts, run skep reconcile", v.Open, obstacle)
		}
	}
	return nil
}

func (l *lane) recordConfirmed(v *view, mined []effect.Mined) error {
	if len(mined) == 0 {
		return nil
	}
	if err := l.network.Record(effect.Confirmed{Wallet: l.name, Nonce: v.Open, Txs: mined}); err != nil {
		return err
	}
	end := v.Open + uint64(len(mined))
	if l.trial != nil && v.Open <= *l.trial && *l.trial < end {
		l.proven.Store(true)
	}
	v.Open = end
	return nil
}

// minedVersion fails with [chain.ErrNotFound] only if no version is known.
func (l *lane) minedVersion(ctx context.Context, flight *effect.Flight) (effect.Mined, error) {
	obstacle := chain.ErrNotFound
	for _, tx := range slices.Backward(flight.Hashes) {
		receipt, err := l.chain.Receipt(ctx, tx)
		if err == nil {
			return minedAs(receipt), nil
		} else if !errors.Is(err, chain.ErrNotFound) && !errors.Is(obstacle, chain.ErrUnconfirmed) {
			obstacle = err
		}
	}
	return effect.Mined{}, obstacle
}

var transferTopic = evm.MustParse("Transfer(address,address,uint256)").Topic()

func minedAs(receipt *chain.Receipt) effect.Mined {
	isTransfer := func(log abi.Log) bool {
		return log.Address == receipt.To && slices.Index(log.Topics, transferTopic) == 0
	}
	return effect.Mined{
		Tx: receipt.Tx, Block: receipt.Block, Fee: receipt.Fee,
		Reverted: receipt.Failed, TransferLog: slices.ContainsFunc(receipt.Logs, isTransfer),
	}
}
