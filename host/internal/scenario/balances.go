package scenario

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/virtual"
)

func (p *play) balances(_ context.Context, s *step) (virtual.Answer, error) {
	if len(s.Balances) == 0 {
		return virtual.Answer{}, errors.New("balances: names no asset")
	}
	want, got := jsontree.Object{}, jsontree.Object{}
	for _, asset := range slices.Sorted(maps.Keys(s.Balances)) {
		var err error
		if want[asset], got[asset], err = p.balancesOf(asset, s.Balances[asset]); err != nil {
			return virtual.Answer{}, fmt.Errorf("balances.%s: %w", asset, err)
		}
	}
	s.Want = jsontree.Canonical(want)
	return virtual.Answer{Body: got}, nil
}

// balancesOf refuses an account that is unheard of, so that a mistyped name is not taken for an empty account.
func (p *play) balancesOf(asset string, wanted map[string]string) (want, got jsontree.Object, err error) {
	held, err := p.network.Balances(asset)
	if err != nil {
		return nil, nil, err
	} else if len(wanted) == 0 {
		return nil, nil, errors.New("names no account")
	}
	want, got = jsontree.Object{}, jsontree.Object{}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		account, ofWallet := p.accountOf(name)
		if !ofWallet && held[account] == "" {
			return nil, nil, fmt.Errorf("%q is neither one of the wallets, %q, nor an account that has been posted to", name, slices.Sorted(maps.Keys(p.wallets)))
		}
		tokens, _ := new(big.Rat).SetString(wanted[name]) // the schema has passed it
		want[name], got[name] = virtual.Decimal(tokens), cmp.Or(held[account], "0")
	}
	return want, got, nil
}

// accountOf returns the ledger's name for "alice", "alice/settled" or "treasury".
func (p *play) accountOf(name string) (account string, ofWallet bool) {
	wallet, _, _ := strings.Cut(name, "/")
	address, named := p.wallets[wallet]
	if !named {
		return ledger.Account(name), false
	}
	account = address + name[len(wallet):]
	return account, slices.Contains([]string{address, ledger.Reserved(address), ledger.Settled(address), ledger.Collected(address)}, account)
}
