package main

import (
	"context"
	"fmt"
	"log"

	"github.com/ethereum/go-ethereum/common"
)

const (
	// stride is the headers in one proof, well within the 128 KiB that nodes allow a transaction.
	// Proofs end on its multiples, so that a later run knows where to look for them.
	stride = 64
	// headStart keeps a proof's first block from being forgotten while the proof is on its way.
	headStart        = 2 * stride
	ticketsPerReveal = 25
)

var unknown common.Hash

type recovery struct {
	*collection
	log *log.Logger
}

// revealAll works through the queue. Later tickets may be forgotten meanwhile, and are proved in their turn.
func (r recovery) revealAll(ctx context.Context) error {
	for {
		first, last, err := r.waiting(ctx)
		if err != nil {
			return err
		}
		if first > last {
			r.log.Print("no ticket is waiting")
			return nil
		}
		ready, stuckAt, err := r.readyUpTo(ctx, first, min(last, first+ticketsPerReveal-1))
		if err != nil {
			return err
		}
		if ready >= first {
			if err := r.reveal(ctx, first, ready); err != nil {
				return err
			}
			continue
		}
		head, err := r.node.BlockNumber(ctx)
		if err != nil {
			return err
		}
		if stuckAt+headStart > head {
			r.log.Printf("ticket %d is new, and needs no proof", first)
			return nil
		}
		if err := r.prove(ctx, stuckAt, head); err != nil {
			return err
		}
	}
}

// readyUpTo gives the last ticket that can be revealed now, and the block whose hash the next one lacks.
func (r recovery) readyUpTo(ctx context.Context, first, last uint64) (ready, stuckAt uint64, err error) {
	for ticket := first; ticket <= last; ticket++ {
		block, err := r.drawBlock(ctx, ticket)
		if err != nil {
			return 0, 0, err
		}
		if hash, err := r.hashOf(ctx, block); err != nil || hash == unknown {
			return ticket - 1, block, err
		}
	}
	return last, 0, nil
}

func (r recovery) reveal(ctx context.Context, first, last uint64) error {
	gas, err := r.send(ctx, ants.PackReveal(toBig(last)))
	if err != nil {
		return fmt.Errorf("revealing ticket %d: %w", last, err)
	}
	r.log.Printf("revealed tickets %d to %d for %d gas", first, last, gas)
	return nil
}

func (r recovery) prove(ctx context.Context, target, head uint64) error {
	newest, err := r.anchor(ctx, target, head)
	if err != nil {
		return err
	}
	for newest > target {
		reached := max(target, newest-stride)
		headers, err := r.headers(ctx, newest, reached+1)
		if err != nil {
			return err
		}
		gas, err := r.send(ctx, ants.PackProveAncestors(toBig(newest), headers))
		if err != nil {
			return fmt.Errorf("proving block %d: %w", reached, err)
		}
		r.log.Printf("proved block %d with %d headers for %d gas; %d to go", reached, len(headers), gas, reached-target)
		newest = reached
	}
	return nil
}

// anchor finds the nearest block after target from which a proof can start.
func (r recovery) anchor(ctx context.Context, target, head uint64) (uint64, error) {
	for block := target - target%stride + stride; block < head; block += stride {
		hash, err := r.hashOf(ctx, block)
		if err != nil {
			return 0, err
		}
		if hash == unknown {
			continue
		}
		if proved, err := r.provedHash(ctx, block); err != nil || proved != unknown {
			return block, err
		}
		return block + headStart, nil
	}
	return 0, fmt.Errorf("the contract can get the hash of no block after %d", target)
}
