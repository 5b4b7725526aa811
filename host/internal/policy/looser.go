package policy

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/ledger"
)

// Loosened says all that next allows and c does not. What cannot be decided, it counts in.
func (c *Charter) Loosened(next *Charter) []string {
	var l looseness
	l.governance(c, next)
	for _, chain := range next.Chains {
		l.when(!slices.Contains(c.Chains, chain), "chains: %s may now be read", chain)
	}
	for _, name := range slices.Sorted(maps.Keys(next.Assets)) {
		l.asset(name, c, next)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Contracts)) {
		pinned := c.Contracts[name].Address
		l.when(pinned != "" && next.Contracts[name].Address != pinned, "contracts.%s.address: need no longer be %s", name, pinned)
	}
	for _, name := range slices.Sorted(maps.Keys(next.Contracts)) {
		l.contract("contracts."+name, c.Contracts[name], next.Contracts[name])
	}
	l.services(c.Services, next.Services)
	l.when(next.EffectsPerDay > c.EffectsPerDay, "effectsPerDay: rises from %d to %d", c.EffectsPerDay, next.EffectsPerDay)
	l.when(next.Site.MaxBytesPerDay > c.Site.MaxBytesPerDay, "site.maxBytesPerDay: rises from %d to %d", c.Site.MaxBytesPerDay, next.Site.MaxBytesPerDay)
	for _, slot := range slices.Sorted(maps.Keys(c.Guards)) {
		if guard := next.Guards[slot]; guard == nil {
			l.add("guards.%s: is removed", slot)
		} else {
			l.when(guard.source != c.Guards[slot].source, "guards.%s: is rewritten, and may let more through", slot)
		}
	}
	return l
}

type looseness []string

func (l *looseness) add(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }

func (l *looseness) when(looser bool, format string, args ...any) {
	if looser {
		l.add(format, args...)
	}
}

func (l *looseness) governance(old, next *Charter) {
	for _, signer := range next.Signers {
		l.when(!slices.Contains(old.Signers, signer), "signers: %s can now sign changes", signer)
	}
	for _, signer := range old.Signers {
		l.when(!slices.Contains(next.Signers, signer), "signers: %s can no longer cancel a change", signer)
	}
	l.when(next.Threshold < old.Threshold, "threshold: falls from %d to %d", old.Threshold, next.Threshold)
	l.when(next.Timelock < old.Timelock, "timelock: falls from %s to %s", old.Timelock, next.Timelock)
	l.when(next.MaxMigration > old.MaxMigration, "maxMigration: rises from %s to %s", old.MaxMigration, next.MaxMigration)
}

func (l *looseness) asset(name string, oldCharter, newCharter *Charter) {
	path, next := "assets."+name, newCharter.Assets[name]
	old, existed := oldCharter.Assets[name]
	l.when(!existed && len(next.Caps) > 0, "%s: is new", path)
	l.when(!existed && len(next.Caps) == 0, "%s: is new, and has no cap", path)
	l.when(next.Issuable && !old.Issuable, "%s.issuable: the network may now create it", path)
	l.when(existed && next.Decimals != old.Decimals, "%s.decimals: every amount now means another", path)
	l.caps(path, old.Caps, next.Caps, old.Decimals)

	was, wasOnChain := oldCharter.OnChain[name]
	is, isOnChain := newCharter.OnChain[name]
	if !isOnChain {
		return
	}
	if path += ".onChain"; !wasOnChain || is.By != was.By || is.Contract != was.Contract {
		l.add("%s: is now paid on the chain, by %s", path, strings.TrimSpace(is.By+" "+is.Contract))
	} else {
		l.sender(path, was.Sender, is.Sender)
	}
	for _, wallet := range is.OtherWallets {
		l.when(!slices.Contains(was.OtherWallets, wallet), "%s.otherWallets: %s may now hold it and pay it out", path, wallet)
	}
	l.when(is.IfUnstated.Cmp(cmp.Or(was.IfUnstated, new(big.Int))) > 0,
		"%s.collect.ifUnstated: up to %s may now be pulled from a wallet that names no amount", path, inTokens(is.IfUnstated, is.Decimals))
	for _, handler := range slices.Sorted(maps.Keys(is.AgreedIn)) {
		field, could := was.AgreedIn[handler]
		l.when(!could || field != is.AgreedIn[handler], "%s.collect: may now be pulled from a wallet that calls %s, up to its %q", path, handler, is.AgreedIn[handler])
	}
	if len(is.AgreedIn) > 0 {
		l.caps(path+".collect", was.CollectCaps, is.CollectCaps, old.Decimals)
	}
}

func (l *looseness) contract(path string, old, next Contract) {
	l.leaves(path+".calls", old.Calls, next.Calls)
	l.leaves(path+".signs", old.Signs, next.Signs)
	l.when(len(old.Signs) > 0 && len(next.Signs) > 0 && next.Domain != old.Domain, "%s.domain: signatures are now for another", path)
}

func (l *looseness) leaves(path string, old, next map[string]*Leave) {
	for _, name := range slices.Sorted(maps.Keys(next)) {
		was, is := old[name], next[name]
		if was == nil || was.text != is.text {
			l.add("%s: %s is now allowed", path, is.text)
			continue
		}
		l.sender(path+"."+name, was.Sender, is.Sender)
		l.when(is.Amount != was.Amount || is.Recipient != was.Recipient && was.Recipient != "", "%s.%s: its caps now count something else", path, name)
		l.caps(path+"."+name, was.Caps, is.Caps, was.decimals)
	}
}

func (l *looseness) sender(path string, old, next Sender) {
	l.when(next.Wallet != old.Wallet, "%s.wallet: %s now signs", path, next.Wallet)
	l.when(next.MaxGas > old.MaxGas, "%s.maxGas: rises from %d to %d", path, old.MaxGas, next.MaxGas)
}

// caps names each old bound that the new ones do not imply.
func (l *looseness) caps(path string, old, next []ledger.Cap, decimals int64) {
	for _, c := range old {
		l.bound(path, "all wallets together", c.Total, mostIn(c, next, false), c, decimals)
		l.bound(path, "one wallet", c.PerWallet, mostIn(c, next, true), c, decimals)
	}
}

func (l *looseness) bound(path, whom string, was, is *big.Int, over ledger.Cap, decimals int64) {
	switch {
	case was == nil:
	case is == nil:
		l.add("%s.caps: for %s in %s, no limit, where it was %s", path, whom, over.Window, inTokens(was, decimals))
	case is.Cmp(was) > 0:
		l.add("%s.caps: for %s in %s, up to %s, where it was %s", path, whom, over.Window, inTokens(is, decimals), inTokens(was, decimals))
	}
}

// mostIn returns the most that caps let through in the window of another cap, or nil if they set no limit.
func mostIn(other ledger.Cap, caps []ledger.Cap, forOneWallet bool) (most *big.Int) {
	for _, c := range caps {
		windows := big.NewInt(int64((other.Window-1)/c.Window + 1))
		limits := []*big.Int{c.Total}
		if forOneWallet {
			limits = append(limits, c.PerWallet)
		}
		for _, limit := range limits {
			if limit == nil {
				continue
			}
			if through := new(big.Int).Mul(limit, windows); most == nil || through.Cmp(most) < 0 {
				most = through
			}
		}
	}
	return most
}

func inTokens(units *big.Int, decimals int64) string {
	tokens := new(big.Rat).SetFrac(units, unitsPerToken(decimals))
	digits, _ := tokens.FloatPrec()
	return tokens.FloatString(digits)
}
