package chain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"
)

const (
	funderTimeout    = 30 * time.Second
	maxExplorerPages = 20 // of each list
)

// HasExplorer reports whether [Chain.Funder] can be asked.
func (c Chain) HasExplorer() bool { return c.explorer != nil }

// Funder returns who first sent a wallet any coin, or fails with [ErrNotFound] if nobody has. Both are in lower case.
func (c Chain) Funder(ctx context.Context, wallet string) (string, error) {
	if !c.HasExplorer() {
		return "", ErrNotServed
	}
	ctx, cancel := context.WithTimeout(ctx, funderTimeout)
	defer cancel()
	firsts, err := c.explorer.firstFundings(ctx, wallet)
	if err != nil {
		return "", err
	}
	return get(ctx, c.pool, func(ctx context.Context, n *node) (string, error) {
		if len(firsts) == 0 {
			return "", n.whyUnfunded(ctx, wallet)
		}
		if err := n.confirm(ctx, firsts[0].Block, c.confirmations); err != nil {
			return "", err
		}
		first, err := n.earliest(ctx, firsts)
		return string(first.From), err
	})
}

// firstFundings returns the first funding of each list that has one in the earliest block. It reads the
// lists in step, so that a long one is followed only as far as the other's funding.
func (e *explorer) firstFundings(ctx context.Context, wallet string) (firsts []transfer, _ error) {
	reached := map[string]uint64{} // the last block that has been read of each list
	lists := []string{"txlist", "txlistinternal"}
	for page := 1; len(lists) > 0; page++ {
		if page > maxExplorerPages {
			return nil, ErrTooLong
		}
		var unfinished []string
		for _, list := range lists {
			rows, err := e.page(ctx, list, wallet, page)
			if err != nil {
				return nil, err
			}
			if i := slices.IndexFunc(rows, func(t transfer) bool { return t.funds(wallet) }); i >= 0 {
				firsts = inEarliestBlock(append(firsts, rows[i]))
			} else if len(rows) >= explorerPageSize {
				unfinished, reached[list] = append(unfinished, list), rows[len(rows)-1].Block
			}
		}
		lists = slices.DeleteFunc(unfinished, func(list string) bool { return len(firsts) > 0 && reached[list] > firsts[0].Block })
	}
	return firsts, nil
}

func inEarliestBlock(transfers []transfer) []transfer {
	block := slices.MinFunc(transfers, func(a, b transfer) int { return cmp.Compare(a.Block, b.Block) }).Block
	return slices.DeleteFunc(transfers, func(t transfer) bool { return t.Block != block })
}

// earliest picks among transfers of one block. An explorer does not say where in it an internal one is.
func (n *node) earliest(ctx context.Context, transfers []transfer) (transfer, error) {
	if len(transfers) == 1 {
		return transfers[0], nil
	}
	block, err := fetchBlock[hash](ctx, n, blockTag(transfers[0].Block))
	for _, tx := range block.Transactions {
		if i := slices.IndexFunc(transfers, func(t transfer) bool { return t.tx() == tx }); i >= 0 {
			return transfers[i], err
		}
	}
	return transfer{}, cmp.Or(err, errReorganised)
}

// whyUnfunded keeps an explorer that lags from passing a new wallet off as one that nobody has funded.
func (n *node) whyUnfunded(ctx context.Context, wallet string) error {
	balance, err := n.balance(ctx, wallet, Latest)
	if err == nil && balance.Sign() > 0 {
		return fmt.Errorf("%w: the wallet holds coin that the explorer does not list", ErrUnconfirmed)
	}
	return cmp.Or(err, ErrNotFound)
}
