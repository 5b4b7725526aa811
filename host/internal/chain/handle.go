package chain

import (
	"context"
	"math/big"
	"net/url"
	"slices"
	"time"

	"github.com/skephost/skep/host/internal/loopback"
)

// Chain is one of [Chains], for those who send to it and follow it.
type Chain struct{ *pool }

// Get returns a chain, which may be spelled as for [Lookup].
func (c *Chains) Get(name string) (Chain, error) {
	if p := c.find(name); p != nil {
		return Chain{p}, nil
	}
	return Chain{}, ErrNotServed
}

// ID returns the chain's id, which each node has confirmed before it is used.
func (c Chain) ID() uint64 { return c.id }

// Poll returns how often to look at the chain while waiting for it.
func (c Chain) Poll() time.Duration { return c.poll }

// StuckAfter returns how long a transaction may stay unmined before it counts as stuck.
func (c Chain) StuckAfter() time.Duration { return c.stuckAfter }

// MaxFee returns the most to pay for a unit of gas, in wei.
func (c Chain) MaxFee() *big.Int { return c.maxFee }

// IsDevelopment reports that the chain is a private one on this machine. A fork that keeps
// a public chain's id is not: what is signed for it is good on that chain too.
func (s settings) IsDevelopment() bool {
	return isDevelopmentID(s.id) && !slices.ContainsFunc(s.urls, func(raw string) bool {
		u, _ := url.Parse(raw) // Open has parsed it
		return !loopback.Is(u.Hostname())
	})
}

// Receipt is as [Chains.Receipt], with the fee.
func (c Chain) Receipt(ctx context.Context, tx string) (*Receipt, error) {
	return c.receipt(ctx, tx)
}

// HasCode is as [Chains.HasCode].
func (c Chain) HasCode(ctx context.Context, address string) (bool, error) {
	return c.hasCode(ctx, address)
}

// get is [pool.ask] for a question that has a value.
func get[T any](ctx context.Context, p *pool, q func(context.Context, *node) (T, error)) (value T, err error) {
	err = p.ask(ctx, func(ctx context.Context, n *node) (err error) {
		value, err = q(ctx, n)
		return err
	})
	return value, err
}
