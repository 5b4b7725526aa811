package ledger

import (
	"math/big"

	"github.com/skephost/skep/host/internal/store"
)

// Each wallet has three more accounts, whose names no plugin can post to.

// Reserved holds what is on its way to a wallet on the chain.
func Reserved(wallet string) string { return wallet + "/reserved" }

// Settled holds what a wallet has been paid on the chain.
func Settled(wallet string) string { return wallet + "/settled" }

// Collected holds minus what has been pulled from a wallet on the chain.
func Collected(wallet string) string { return wallet + "/collected" }

// Shift is the host's own posting, to or from one of those accounts. It checks nothing.
func (l Ledger) Shift(key, asset, from, to string, amount *big.Int) error {
	return l.book(shiftKey(key), entry{asset, from, to, amount, uint64(l.Now.UnixMilli())})
}

func shiftKey(key string) string { return store.AreaPostings + "=" + key }
