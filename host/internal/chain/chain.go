// Package chain reads EVM chains, and sends to them, over JSON-RPC.
//
// Answers decide who is paid, so a node is used only once it has shown that it is on
// the right chain, a receipt is returned only once it is confirmed, and a failure to
// find out is never reported as "not found".
//
// URLs hold API keys, and errors are journaled. No error from this package wraps or
// quotes anything from a URL, the network or a provider; log lines add only the host name.
package chain

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"sync"
)

var (
	// ErrNotServed means that no node is configured for the chain.
	ErrNotServed = errors.New("no node is configured for this chain")
	// ErrNotFound means that every node answered, and none knows the transaction.
	ErrNotFound = errors.New("transaction not found")
	// ErrUnconfirmed means that the transaction's block is too recent, or no longer canonical.
	ErrUnconfirmed = errors.New("transaction not confirmed yet")
	// ErrTooLong means that the answer lies further into a wallet's history than is read.
	ErrTooLong = errors.New("the wallet's history is too long")
)

// Chains is the set of chains that a host reads. It is safe for concurrent use, and nil is the empty set.
type Chains struct {
	byName map[string]*pool // by folded spelling, and by proper name; nil if not served
	names  []string
	client *http.Client
}

// Open checks the configs and asks each node which chain it is on. A node on another chain is
// an error. One that does not answer only draws a warning, and is asked again before it is used.
func Open(ctx context.Context, configs []Config, log *slog.Logger) (*Chains, error) {
	all, ids, err := resolve(configs)
	if err != nil {
		return nil, err
	}
	if log == nil {
		log = slog.New(slog.DiscardHandler)
	}

	c := &Chains{byName: map[string]*pool{}, client: newHTTPClient()}
	pools := map[uint64]*pool{}
	for _, s := range all {
		if pools[s.id], err = newPool(ctx, s, c.client, log); err != nil {
			return nil, err
		}
		c.names = append(c.names, s.name)
	}
	slices.Sort(c.names)
	c.index(pools, ids)

	failures := make([]error, len(all))
	var probes sync.WaitGroup
	for i, s := range all {
		probes.Go(func() { failures[i] = pools[s.id].probe(ctx) })
	}
	probes.Wait()
	if err := errors.Join(append(failures, ctx.Err())...); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// index lets each chain be found by its well-known spellings and, above those, by the names it was given.
func (c *Chains) index(pools map[uint64]*pool, given map[string]uint64) {
	for name, known := range knownByName {
		if p := pools[known.ID]; p != nil {
			c.byName[name] = p
		}
	}
	for id, p := range pools {
		c.byName[decimal(id)] = p
	}
	for name, id := range given {
		c.byName[name] = pools[id]
	}
	for _, k := range wellKnown { // spares the usual spellings a fold, served or not
		c.byName[k.Name] = c.byName[fold(k.Name)]
	}
}

func (c *Chains) find(name string) *pool {
	if c == nil {
		return nil
	}
	if p, indexed := c.byName[name]; indexed {
		return p
	}
	return c.byName[fold(name)]
}

// Serves reports whether a node is configured for the chain, which may be spelled as for [Lookup].
func (c *Chains) Serves(name string) bool { return c.find(name) != nil }

// Names lists the chains that are served, sorted. Well-known chains go by their proper names.
func (c *Chains) Names() []string {
	if c == nil {
		return nil
	}
	return slices.Clone(c.names)
}

// Close drops idle connections. Reads in flight end with their contexts.
func (c *Chains) Close() {
	if c != nil {
		c.client.CloseIdleConnections()
	}
}
