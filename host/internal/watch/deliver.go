package watch

import (
	"context"
	"fmt"
	"slices"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// One call's share. Anyone can make a contract log, so this must never be more than a handler can bear.
const (
	maxEvents     = 20
	maxEventBytes = 64 << 10
)

// deliver gives the protocol those of the logs that it has not had.
func (w *Watcher) deliver(ctx context.Context, logs []chain.Log) error {
	logs = slices.DeleteFunc(logs, func(log chain.Log) bool {
		return w.cursor.Passed(log.Block, log.Index) || w.marks[log.Topics[0]].Passed(log.Block, log.Index)
	})
	for len(logs) > 0 {
		var events []abi.Event
		for size := 0; len(logs) > 0 && len(events) < maxEvents && size < maxEventBytes; logs = logs[1:] {
			event, err := w.decode(logs[0])
			if err != nil {
				return fmt.Errorf("log %d of block %d: %w", logs[0].Index, logs[0].Block, err)
			}
			events, size = append(events, event), size+len(event.Args)
		}
		last, next := events[len(events)-1], w.cursor
		next.Block, next.BlockHash, next.Index = last.Block, last.BlockHash, last.Index+1
		if err := w.network.Deliver(ctx, w.version, events, next); err != nil {
			return err
		}
		w.cursor, w.stored = next, next
	}
	return nil
}

// decode fails on a log that does not fit its declaration. Passing over it would lose, in silence, every event of a mistyped one.
func (w *Watcher) decode(log chain.Log) (abi.Event, error) {
	declared := w.events[log.Topics[0]]
	if declared == nil {
		return abi.Event{}, fmt.Errorf("the node gave an event that was not asked for")
	}
	event := abi.Event{Name: declared.Name, TooLarge: len(log.Data) > maxEventBytes, Tx: log.Tx, Block: log.Block, BlockHash: log.BlockHash, Index: log.Index}
	args, err := declared.Indexed(log.Topics)
	if err == nil && !event.TooLarge {
		err = declared.AddUnindexed(args, log.Data)
	}
	event.Args = wire.Marshal(args)
	return event, err
}
