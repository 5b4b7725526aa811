package virtual

import (
	"context"
	"fmt"
	"regexp"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Event is one that a watcher declares.
type Event struct {
	Name string          `json:"name"`
	Args jsontree.Object `json:"args"` // an indexed string, bytes or list is passed on as given, where a chain gives its hash
}

// indexed is left out of a declaration, so that all of its fields encode as a call's do.
var indexed = regexp.MustCompile(`\sindexed\b`)

// Deliver gives a watcher's handler some events, as the logs of one transaction in a new block.
func (n *Network) Deliver(ctx context.Context, name string, events []Event) (Answer, error) {
	watcher, err := lookUp("watcher", name, n.manifest().Watchers)
	if err != nil {
		return Answer{}, err
	}
	at, err := n.deployment()
	if err != nil {
		return Answer{}, err
	}
	declared := map[string]*evm.Declaration{}
	for _, text := range watcher.Events {
		declaration := evm.MustParse(indexed.ReplaceAllString(text, "")) // the network would not have started
		declared[declaration.Name] = declaration
	}
	block := n.NewBlock()
	cursor := effect.Cursor{Watcher: name, Source: fmt.Sprint(at.ChainID, "/", at.Contracts[watcher.Contract]), Block: block, BlockHash: madeUpHash("block", block)}
	var logs []abi.Event
	for _, event := range events {
		declaration, err := lookUp("watched event", event.Name, declared)
		if err != nil {
			return Answer{}, err
		}
		args, err := asDecoded(declaration, event.Args)
		if err != nil {
			return Answer{}, fmt.Errorf("the args of %s: %w", event.Name, err)
		}
		logs = append(logs, abi.Event{
			Name: event.Name, Args: jsontree.Canonical(args),
			Tx: madeUpHash("tx", block), Block: block, BlockHash: cursor.BlockHash, Index: cursor.Index,
		})
		cursor.Index++
	}
	return answerOf(n.Engine.Deliver(ctx, n.Engine.Program().Version.Number, logs, cursor))
}

// asDecoded encodes arguments and decodes them again, so that a handler gets only what a chain could give.
func asDecoded(declaration *evm.Declaration, args jsontree.Object) (jsontree.Object, error) {
	values, err := declaration.InOrder(args)
	if err != nil {
		return nil, err
	}
	encoded, err := declaration.Call(values...)
	if err != nil {
		return nil, err
	}
	decoded := jsontree.Object{}
	for name := range args {
		decoded[name] = name
	}
	names, err := declaration.InOrder(decoded)
	for i, value := range declaration.Arguments(encoded) {
		decoded[names[i].(string)] = value
	}
	return decoded, err
}
