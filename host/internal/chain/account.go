package chain

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// Account is how a sender stands at the head of the chain.
type Account struct {
	Head    uint64
	Balance *big.Int
	Mined   uint64 // how many of its transactions are in blocks
	Known   uint64 // how many any node knows of, waiting ones included
}

// Account asks every node and goes by the one that is furthest, which later reads then prefer.
// Otherwise a node that has stopped following the chain, and still answers, would be asked for ever.
func (c Chain) Account(ctx context.Context, address string) (Account, error) {
	var mu sync.Mutex
	var best Account
	var known uint64
	preferred := c.nodes[c.preferred.Load()]
	err := c.askAll(ctx, c.timeout, func(ctx context.Context, n *node) error {
		seen, err := n.account(ctx, address)
		if err != nil {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		known = max(known, seen.Mined, seen.Known)
		if best.Balance == nil || seen.Head > best.Head || seen.Head == best.Head && n == preferred {
			best = seen
			c.prefer(n)
		}
		return nil
	})
	best.Known = known
	return best, err
}

func (n *node) account(ctx context.Context, address string) (account Account, err error) {
	var balance wei
	var errs [4]error
	var asking sync.WaitGroup
	asking.Go(func() { account.Head, errs[0] = n.quantity(ctx, "eth_blockNumber") })
	asking.Go(func() { account.Mined, errs[1] = n.quantity(ctx, "eth_getTransactionCount", address, "latest") })
	asking.Go(func() { account.Known, errs[2] = n.quantity(ctx, "eth_getTransactionCount", address, "pending") })
	errs[3] = n.call(ctx, &balance, "eth_getBalance", address, "latest")
	asking.Wait()
	account.Balance = balance.Int()
	return account, cmp.Or(errs[:]...)
}

// NonceAt returns how many transactions an address had sent by a block. Most nodes know it only for recent ones.
func (c Chain) NonceAt(ctx context.Context, address string, block uint64) (uint64, error) {
	return get(ctx, c.pool, func(ctx context.Context, n *node) (uint64, error) {
		return n.quantity(ctx, "eth_getTransactionCount", address, blockTag(block))
	})
}

// Balance returns an address's coin at the newest confirmed block.
func (c Chain) Balance(ctx context.Context, address string) (abi.Balance, error) {
	return get(ctx, c.pool, func(ctx context.Context, n *node) (abi.Balance, error) {
		block, err := c.confirmedOn(ctx, n)
		if err != nil {
			return abi.Balance{}, err
		}
		amount, err := n.balance(ctx, address, block)
		return abi.Balance{Block: block, Amount: amount.String()}, err
	})
}

func (n *node) balance(ctx context.Context, address string, block uint64) (*big.Int, error) {
	const method = "eth_getBalance"
	var balance *wei
	err := n.call(ctx, &balance, method, address, blockTag(block))
	if err == nil && balance == nil {
		err = malformed(method)
	}
	return balance.Int(), err
}

// stragglerGrace is how long the other nodes are waited for once one has answered.
const stragglerGrace = time.Second

// askAll puts q to all the nodes at once, and fails if none answers.
func (p *pool) askAll(caller context.Context, limit time.Duration, q question) error {
	ctx, cancel := context.WithCancel(caller)
	defer cancel()
	outcomes := make([]error, len(p.nodes))
	var asking sync.WaitGroup
	for i, n := range p.nodes {
		asking.Go(func() {
			if outcomes[i] = n.answer(ctx, limit, q); ctx.Err() == nil {
				n.report(outcomes[i])
			}
			if outcomes[i] == nil && len(p.nodes) > 1 {
				time.AfterFunc(stragglerGrace, cancel)
			}
		})
	}
	asking.Wait()
	if slices.Contains(outcomes, nil) {
		return nil
	}
	return p.failure(caller, verdict(outcomes))
}

func (p *pool) prefer(n *node) { p.preferred.Store(int64(slices.Index(p.nodes, n))) }
