package sdk

import (
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Callback is told how effects end. An effect's key should name the work and
// not count attempts: the host does each key once, also across a restore, and
// lets one that failed be asked for again. Put after a "#" any part of a key
// that would differ if the same work were handed in again after a restore.
type Callback struct{ name string }

var effectCodec = wire.For[abi.Effect]()

// NewCallback declares a callback. Give it its handler in init.
func NewCallback(name string) Callback { return Callback{name} }

// Handle registers what runs once for each outcome. If it fails, it is tried again as a [Timer] is.
func (b Callback) Handle(handle func(c *Call, outcome abi.Outcome) error) {
	registerUnasked(b.name, abi.KindOutcome, handle)
}

func (b Callback) request(effect abi.Effect) *abi.Denial {
	effect.Handler = b.name
	return denial(host.Call(host.EffectRequest, encode(effectCodec, &effect), nil))
}

// Pay sends a wallet, on the chain, an amount that the ledger holds for it. The
// amount is reserved until the outcome, and is the wallet's again if that is a failure.
func (a Asset) Pay(key string, to Address, amount Amount, then Callback) *abi.Denial {
	return a.PayFrom("", key, to, amount, then)
}

// PayFrom is [Asset.Pay] out of another of the host's wallets, to which [Asset.Pass] has brought the money.
func (a Asset) PayFrom(sender, key string, to Address, amount Amount, then Callback) *abi.Denial {
	return then.request(abi.Effect{Key: key, Kind: abi.EffectPay, Asset: string(a), Wallet: string(to), Amount: amount.String(), Sender: sender})
}

// Pass sends an amount, on the chain, to another of the host's wallets. It stays the network's: in
// the ledger it leaves one account of the protocol's now, and reaches the other once it is confirmed.
func (a Asset) Pass(key string, from Account, wallet string, to Account, amount Amount, then Callback) *abi.Denial {
	return then.request(abi.Effect{
		Key: key, Kind: abi.EffectPass, Asset: string(a), From: string(from), Name: wallet, Account: string(to), Amount: amount.String(),
	})
}

// Agree notes a wallet's consent, as [Asset.Collect] needs it, and pulls nothing.
// For 24 hours, any call may then collect that amount under this key.
func (a Asset) Agree(key string, from Address, amount Amount) *abi.Denial {
	return Callback{}.request(abi.Effect{Key: key, Kind: abi.EffectAgree, Asset: string(a), Wallet: string(from), Amount: amount.String()})
}

// Collect pulls an amount from a wallet's allowance, and credits an account once that is confirmed.
// It must be the wallet's own call, and the input field that the charter names must agree to as much.
func (a Asset) Collect(key string, from Address, to Account, amount Amount, then Callback) *abi.Denial {
	return then.request(abi.Effect{
		Key: key, Kind: abi.EffectCollect, Asset: string(a), Wallet: string(from), Account: string(to), Amount: amount.String(),
	})
}

// Cancel withdraws an effect, and reports whether that was still possible. A cancelled effect has no outcome.
func Cancel(key string) bool { return string(host.Call(host.EffectCancel, []byte(key), nil)) == "true" }
