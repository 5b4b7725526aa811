package report

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/skephost/skep/host/internal/lab"
)

// asset is how one run shared out one asset.
type asset struct {
	Name            string
	Decimals        int64
	Before, After   distribution
	Winners, Losers []payout // the largest change first
	Groups          []group  // the largest first
	Hours           []lab.Hour
	payouts         []payout
}

// payout is what a wallet was paid, with the change.
type payout struct {
	*lab.Agent
	Group  string
	Change *big.Int
}

// group is the wallets that bear one label. Those that bear none are the group with no name.
type group struct {
	Name                    string
	Agents                  int
	Before, After           *big.Int
	ShareBefore, ShareAfter ratio
}

func measure(result *lab.Result, name string, wallets map[string]bool, labels Groups) *asset {
	a := &asset{Name: name, Decimals: result.Decimals[name]}
	for _, agent := range result.Agents {
		if agent.Asset != name {
			continue
		}
		p := payout{agent, labels[agent.Address], change(agent.Before, agent.After)}
		a.payouts = append(a.payouts, p)
		switch p.Change.Sign() {
		case 1:
			a.Winners = append(a.Winners, p)
		case -1:
			a.Losers = append(a.Losers, p)
		}
	}
	largestFirst := func(p, q payout) int { return cmp.Or(q.Change.CmpAbs(p.Change), cmp.Compare(p.Address, q.Address)) }
	slices.SortFunc(a.Winners, largestFirst)
	slices.SortFunc(a.Losers, largestFirst)

	before, after := amountsOf(a.payouts)
	a.Before, a.After = distribute(before, len(wallets)), distribute(after, len(wallets))
	if len(labels) > 0 {
		a.Groups = a.byGroup(wallets, labels)
	}
	for _, hour := range result.Hours {
		if hour.Asset == name {
			a.Hours = append(a.Hours, hour)
		}
	}
	return a
}

func (a *asset) byGroup(wallets map[string]bool, labels Groups) []group {
	sizes := map[string]int{}
	for _, name := range labels {
		sizes[name] = 0 // a group that was paid nothing is a finding too
	}
	for address := range wallets {
		sizes[labels[address]]++
	}
	members := map[string][]payout{}
	for _, p := range a.payouts {
		members[p.Group] = append(members[p.Group], p)
	}
	var groups []group
	for name, size := range sizes {
		before, after := amountsOf(members[name])
		was, is := distribute(before, size), distribute(after, size)
		groups = append(groups, group{name, size, was.Total, is.Total, divide(was.earned, a.Before.earned), divide(is.earned, a.After.earned)})
	}
	// Nothing of "after" is in the order, so that it is the same in every run.
	slices.SortFunc(groups, func(g, h group) int { return cmp.Or(h.Before.Cmp(g.Before), cmp.Compare(g.Name, h.Name)) })
	return groups
}

func amountsOf(payouts []payout) (before, after []*big.Int) {
	for _, p := range payouts {
		before, after = append(before, p.Before), append(after, p.After)
	}
	return before, after
}

func change(before, after *big.Int) *big.Int { return new(big.Int).Sub(after, before) }

// Tokens words an amount of the asset.
func (a *asset) Tokens(units *big.Int) string {
	return withCommas(shortened(inTokens(units, a.Decimals)))
}

// Signed words a change in an amount of the asset.
func (a *asset) Signed(units *big.Int) string {
	if units.Sign() > 0 {
		return "+" + a.Tokens(units)
	}
	return a.Tokens(units)
}

// Label is the group's name for people.
func (g group) Label() string { return cmp.Or(g.Name, "(no group)") }
