// Package watch follows a contract's events for a network. Each is delivered once it is
// confirmed, in the same transaction that moves the cursor, and so once and in order.
package watch

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/worker"
)

const (
	widestRange = 10_000 // blocks in one request; a provider's limit is found by halving
	widenAfter  = 16     // full ranges that went through

	// Blocks with no events cost nothing to read again, so the cursor passes them only now and then.
	quietBlocks = 5_000
	longestWait = 10 * time.Minute
	wholeBlock  = ^uint64(0) // as a cursor's index
)

// Watcher is one of a manifest's watchers, at work.
type Watcher struct {
	name      string
	version   uint64 // that declared it
	overtaken string // why it does not run, if so
	worker    *worker.Worker
	network   *engine.Network
	chain     chain.Chain
	contract  string
	events    map[string]*evm.Declaration // by topic
	marks     map[string]effect.Cursor    // by topic; ahead of the cursor if it has taken over from another

	reached           atomic.Uint64
	replaced, excused atomic.Bool // a deep reorg has stopped it; the operator has said to go on

	cursor, stored effect.Cursor
	span           uint64
	streak         int
	failures       int
}

// newWatcher starts where the deployment says, if there is no cursor yet.
func (ws *Watchers) newWatcher(name string, program *engine.Program) (*Watcher, error) {
	declared, at := program.Manifest.Watchers[name], ws.at
	w := &Watcher{name: name, version: program.Version.Number, network: ws.network, chain: ws.chain, contract: at.Contracts[declared.Contract], span: widestRange}
	w.overtaken = at.Overtaken(declared.Contract, program.Charter)
	w.worker = worker.New(w.step, ws.log.With("watcher", name))
	w.cursor = effect.Cursor{Watcher: name, Source: fmt.Sprint(at.ChainID, "/", w.contract), Block: at.Blocks[declared.Contract]}

	state := w.network.Snapshot()
	defer state.Discard()
	stored, storedErr := w.cursor.Stored(state)
	if stored != nil {
		w.cursor = *stored
	}
	events, err := evm.ParseEvents(declared.Events)
	w.events, w.marks = events, map[string]effect.Cursor{}
	for topic := range events {
		if w.marks[topic], err = w.cursor.Mark(state, topic); err != nil {
			return nil, err
		}
	}
	w.cursor.Topics = strings.Join(slices.Sorted(maps.Keys(events)), " ")
	w.stored = w.cursor
	w.reached.Store(w.cursor.Block)
	return w, errors.Join(storedErr, err)
}

func (w *Watcher) step(ctx context.Context) (worker.Pause, error) {
	poll := worker.Pause{For: w.chain.Poll()}
	if w.network.Paused() {
		return poll, nil
	}
	confirmed, err := w.chain.Confirmed(ctx)
	if err != nil || confirmed < w.from() {
		return poll, err
	}
	if err := w.checkUnmoved(ctx); err != nil || confirmed < w.from() {
		return poll, err
	}

	from := w.from()
	to := min(confirmed, from+w.span-1)
	logs, lastHash, err := w.chain.Logs(ctx, w.contract, slices.Sorted(maps.Keys(w.events)), from, to)
	if w.fitSpan(to-from+1, err); err != nil {
		return poll, err
	}
	if err := w.deliver(ctx, logs); errors.Is(err, engine.ErrPaused) || errors.Is(err, engine.ErrMigrating) || errors.Is(err, engine.ErrOutdated) {
		return poll, nil
	} else if err != nil {
		w.failures++ // each is an entry in the journal, so they grow rare
		return worker.Pause{For: min(poll.For<<min(w.failures, 20), longestWait)}, err
	}
	w.failures = 0
	if err := w.pass(to, lastHash, to-w.stored.Block >= quietBlocks); err != nil || to == confirmed {
		return poll, err
	}
	return worker.Pause{}, nil
}

// from returns the first block that may have events to deliver.
func (w *Watcher) from() uint64 {
	if w.cursor.Index == wholeBlock {
		return w.cursor.Block + 1
	}
	return w.cursor.Block
}

// pass moves the cursor to the end of a block that has no more events.
func (w *Watcher) pass(block uint64, hash string, store bool) error {
	w.cursor.Block, w.cursor.BlockHash, w.cursor.Index = block, hash, wholeBlock
	if w.reached.Store(block); !store {
		return nil
	}
	w.stored = w.cursor
	return w.network.Record(w.cursor)
}

// checkUnmoved looks for a reorg that went deeper than the confirmations. Blocks that had no
// events are read again. But what the protocol has been told cannot be taken back, so then it stops.
func (w *Watcher) checkUnmoved(ctx context.Context) error {
	if w.cursor.BlockHash == "" {
		return nil
	}
	hash, err := w.chain.BlockHash(ctx, w.cursor.Block)
	switch {
	case err != nil:
		return err
	case hash == w.cursor.BlockHash:
	case w.cursor != w.stored:
		w.cursor = w.stored
		return w.checkUnmoved(ctx)
	case w.excused.Swap(false):
		err = w.pass(w.cursor.Block, hash, true)
	default:
		w.replaced.Store(true)
		return fmt.Errorf("block %d was confirmed and has been replaced, so the protocol may have had events that never were; to go on, run skep reconcile", w.cursor.Block)
	}
	w.replaced.Store(false)
	return err
}

// fitSpan needs no provider's wording for "too many blocks" or "too many results": any failure narrows the range.
func (w *Watcher) fitSpan(tried uint64, err error) {
	switch {
	case err != nil:
		w.span, w.streak = max(1, tried/2), 0
	case tried == w.span:
		if w.streak++; w.streak == widenAfter {
			w.span, w.streak = min(2*w.span, widestRange), 0
		}
	}
}
