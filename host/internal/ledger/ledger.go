// Package ledger is the double-entry book of a network's money, in exact
// integers. It writes through the caller's transaction, so a posting, its
// checks and the state that led to it commit together.
package ledger

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Asset is what the charter says of one kind of money.
type Asset struct {
	Decimals int64
	Issuable bool // whether the protocol may create it
	Caps     []Cap
}

// Ledger is the book as one call sees it.
type Ledger struct {
	Store  store.Writer
	Assets map[string]Asset
	Now    time.Time
	Caller string // the one wallet that this call may take from
}

// entry is a stored posting.
type entry struct {
	Asset, From, To string
	Amount          *big.Int
	Time            uint64
}

const maxKeyLength = 200

var (
	walletPattern  = regexp.MustCompile(`^0x[0-9a-f]{40}$`)
	accountPattern = regexp.MustCompile(`^[a-z][a-zA-Z0-9_.:-]{0,99}$`)
	amountPattern  = regexp.MustCompile(`^[1-9][0-9]{0,77}$`)
)

// IsWallet reports whether an account is a wallet address, in lower case.
func IsWallet(account string) bool { return walletPattern.MatchString(account) }

// Account returns the ledger's name for an account as a person may type it: a wallet in any letter case.
func Account(typed string) string {
	if lower := strings.ToLower(typed); IsWallet(lower) {
		return lower
	}
	return typed
}

// Deny words a denial.
func Deny(code, format string, args ...any) *abi.Denial {
	return &abi.Denial{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Post makes a posting. If the error is an [*abi.Denial], nothing was written.
func (l Ledger) Post(p abi.Posting) error {
	if denial := l.permit(p); denial != nil {
		return denial
	}
	amount, err := ParseAmount(p.Amount)
	if err != nil {
		return err
	}
	e := entry{p.Asset, p.From, p.To, amount, uint64(l.Now.UnixMilli())}
	if err := l.check(postingKey(p.Key), e, e.From); err != nil {
		return err
	}
	if IsWallet(p.To) {
		count, err := l.Room(p.Asset, l.Assets[p.Asset].Caps, p.To, amount)
		if err != nil {
			return err
		}
		count()
	}
	return l.book(postingKey(p.Key), e)
}

// Reverse undoes a posting, once, by a posting the other way. It gives no room
// back to the caps, so paying and reversing in turn gets nothing past them.
//
// What was issued to a wallet can be reversed after it has left for the chain. The
// wallet's balance then goes below zero, and what it earns next makes up for that.
func (l Ledger) Reverse(key string) error {
	if len(key) > maxKeyLength {
		return Deny(abi.DeniedNotAllowed, "a posting's key has at most %d bytes", maxKeyLength)
	}
	original, err := store.Load[entry](l.Store, postingKey(key))
	if err != nil {
		return err
	} else if original == nil {
		return Deny(abi.DeniedNotAllowed, "there is no posting %q to reverse", key)
	}
	e := entry{original.Asset, original.To, original.From, original.Amount, uint64(l.Now.UnixMilli())}
	backing := []string{e.From}
	if e.To == abi.Issuer {
		backing = append(backing, Reserved(e.From), Settled(e.From))
	}
	if err := l.check(reversalKey(key), e, backing...); err != nil {
		return err
	}
	return l.book(reversalKey(key), e)
}

func postingKey(key string) string  { return store.AreaPostings + "+" + key }
func reversalKey(key string) string { return store.AreaPostings + "-" + key }

func (l Ledger) permit(p abi.Posting) *abi.Denial {
	asset, listed := l.Assets[p.Asset]
	switch {
	case !listed:
		return Deny(abi.DeniedNotAllowed, "the charter lists no asset %.40q", p.Asset)
	case p.Key == "" || len(p.Key) > maxKeyLength:
		return Deny(abi.DeniedNotAllowed, "a posting's key has 1 to %d bytes", maxKeyLength)
	case !isAccount(p.From) || !isAccount(p.To) || p.From == p.To:
		return Deny(abi.DeniedNotAllowed, "a posting needs two different accounts, each a lower-case address or a name")
	case p.From == abi.Issuer && !asset.Issuable:
		return Deny(abi.DeniedNotAllowed, "the charter does not let the network issue %s", p.Asset)
	case IsWallet(p.From) && p.From != l.Caller:
		return Deny(abi.DeniedNotAllowed, "only a wallet's own call can take from it")
	}
	return nil
}

// ParseAmount denies all but a positive number of base units that a chain can hold.
func ParseAmount(text string) (*big.Int, error) {
	if amountPattern.MatchString(text) {
		if amount, _ := new(big.Int).SetString(text, 10); amount.BitLen() <= 256 {
			return amount, nil
		}
	}
	return nil, Deny(abi.DeniedNotAllowed, "the amount %.90q is not a positive whole number under 2^256", text)
}

// IsNamed reports whether an account is a name such as "treasury".
func IsNamed(account string) bool { return accountPattern.MatchString(account) }

func isAccount(name string) bool { return IsWallet(name) || IsNamed(name) }

// check holds for postings and reversals alike: the key is new and the money is there.
func (l Ledger) check(key string, e entry, backing ...string) error {
	if existing, err := l.Store.Get(key); err != nil {
		return err
	} else if existing != nil {
		return Deny(abi.DeniedDuplicate, "that posting has been made already")
	}
	if e.From == abi.Issuer {
		return nil
	}
	return l.CheckFunds(e.Asset, e.Amount, backing...)
}

// CheckFunds denies an amount that some accounts do not hold between them.
func (l Ledger) CheckFunds(asset string, amount *big.Int, accounts ...string) error {
	held := new(big.Int)
	for _, account := range accounts {
		balance, err := Balance(l.Store, asset, account)
		if err != nil {
			return err
		}
		held.Add(held, balance)
	}
	if held.Cmp(amount) < 0 {
		return Deny(abi.DeniedInsufficient, "%s holds %s base units of %s, not %s", accounts[0], held, asset, amount)
	}
	return nil
}

func (l Ledger) book(key string, e entry) error {
	l.Store.Put(key, store.Encode(e))
	if err := l.add(e.Asset, e.From, new(big.Int).Neg(e.Amount)); err != nil {
		return err
	}
	return l.add(e.Asset, e.To, e.Amount)
}

func (l Ledger) add(asset, account string, amount *big.Int) error {
	balance, err := Balance(l.Store, asset, account)
	if err == nil {
		l.Store.Put(balanceKey(asset, account), balance.Add(balance, amount).Append(nil, 10))
	}
	return err
}

func balanceKey(asset, account string) string { return store.AreaBalances + asset + "/" + account }

// Balance returns what an account holds.
func Balance(r store.Reader, asset, account string) (*big.Int, error) {
	stored, err := r.Get(balanceKey(asset, account))
	balance := new(big.Int)
	if stored == nil || err != nil {
		return balance, err
	}
	return balance, balance.UnmarshalText(stored)
}
