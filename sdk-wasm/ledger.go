package sdk

import (
	"cmp"
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Asset names a kind of money that the charter lists. Its methods that move
// money take a key that is unique for the life of the network, and return nil
// once the posting is made.
type Asset string

// Account is a wallet's [Address] or a name of the protocol's own, such as "treasury".
type Account = Address

var (
	postingCodec = wire.For[abi.Posting]()
	denialCodec  = wire.For[abi.Denial]()
)

// Issue creates amount in an account.
func (a Asset) Issue(key string, to Account, amount Amount) *abi.Denial {
	return a.Move(key, abi.Issuer, to, amount)
}

// Move takes amount from one account to another. It can take from a wallet only in that wallet's own call.
func (a Asset) Move(key string, from, to Account, amount Amount) *abi.Denial {
	posting := abi.Posting{Key: key, Asset: string(a), From: string(from), To: string(to), Amount: amount.String()}
	return denial(host.Call(host.LedgerPost, encode(postingCodec, &posting), nil))
}

// Balance returns what the ledger holds for an account. A wallet's is negative if it was paid what has since been reversed.
func (a Asset) Balance(of Account) Amount {
	return AmountOf(string(host.Call(host.LedgerBalance, []byte(a), []byte(of))))
}

// AmountOf reads base units that the host has written, and takes "" for 0.
func AmountOf(digits string) (amount Amount) {
	if err := amount.UnmarshalText([]byte(cmp.Or(digits, "0"))); err != nil {
		panic(err)
	}
	return amount
}

// Reverse undoes the posting that has this key, by a posting the other way.
func Reverse(key string) *abi.Denial {
	return denial(host.Call(host.LedgerReverse, []byte(key), nil))
}

// Denied turns the ledger's denial into a refusal of the call, with the same code.
func Denied(c *Call, denial *abi.Denial) *Refusal {
	refusal := Refuse(denial.Code, denial.Message)
	if denial.RetryAt != 0 {
		return refusal.RetryIn(time.UnixMilli(denial.RetryAt).Sub(c.Now))
	}
	return refusal
}

func denial(answer []byte) *abi.Denial {
	if answer == nil {
		return nil
	}
	return decode(denialCodec, answer, "a denial")
}
