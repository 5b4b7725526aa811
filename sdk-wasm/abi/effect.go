package abi

import "github.com/skephost/skep/sdk-wasm/wire"

// EffectKind is what an [Effect] asks for.
type EffectKind string

const (
	EffectPay     EffectKind = "pay"     // send Amount of Asset, which the ledger holds for Wallet, to it on the chain
	EffectCollect EffectKind = "collect" // pull Amount of Asset from Wallet's allowance, and credit Account
	EffectAgree   EffectKind = "agree"   // only note Wallet's consent, so that a later call may ask for this collection
	EffectPass    EffectKind = "pass"    // send Amount of Asset to the host's own wallet Name, and move it from the account From to Account
	EffectCall    EffectKind = "call"    // call the method Name of Contract with Args
	EffectSign    EffectKind = "sign"    // sign the EIP-712 struct Name, made of Args, for Contract
	EffectCommit  EffectKind = "commit"  // add the [Commit] that comes with it, in [FuncSiteCommit], to the site
	EffectPost    EffectKind = "post"    // send Body to Path of Service
)

// Effect is something that the host does after the call has committed.
type Effect struct {
	Key     string     `json:"key"` // names the work; it is done at most once in the life of the network
	Kind    EffectKind `json:"kind"`
	Handler string     `json:"handler"` // is told the Outcome

	Asset   string `json:"asset,omitempty"`
	Wallet  string `json:"wallet,omitempty"`
	Account string `json:"account,omitempty"`
	Amount  string `json:"amount,omitempty"`
	From    string `json:"from,omitempty"`
	Sender  string `json:"sender,omitempty"` // the host's wallet that pays, if not the asset's first

	Contract string   `json:"contract,omitempty"`
	Name     string   `json:"name,omitempty"`
	Args     wire.Raw `json:"args,omitempty"` // an object, by the fields' names

	Service string   `json:"service,omitempty"`
	Path    string   `json:"path,omitempty"`
	Body    wire.Raw `json:"body,omitempty"`
}

// Outcome is how an [Effect] ended. Unless it is done, nothing has moved and its key may be used again.
type Outcome struct {
	Key       string `json:"key"`
	Attempt   uint64 `json:"attempt"` // from 1: how often the key has been asked for
	Done      bool   `json:"done"`
	Tx        string `json:"tx,omitempty"` // confirmed; also of one that reverted
	Block     uint64 `json:"block,omitempty"`
	Fee       string `json:"fee,omitempty"` // what Tx cost the host's wallet in gas, in the coin's base units
	Signature string `json:"signature,omitempty"`
	Commit    string `json:"commit,omitempty"` // its hash
	Reason    string `json:"reason,omitempty"` // why it is not done

	// A service's last response to a post. One that is not done may have reached it all the same.
	Status uint64 `json:"status,omitempty"`
	Body   string `json:"body,omitempty"`
}

// Deployment is where a network's contracts and the host's wallets are. With no chain, it has only derived wallets.
type Deployment struct {
	Chain     string            `json:"chain"`
	ChainID   uint64            `json:"chainId"`
	Contracts map[string]string `json:"contracts"` // addresses by name
	Wallets   map[string]string `json:"wallets"`
}

// Delivery is the input of a watcher's handler: the next confirmed events, in the chain's order.
type Delivery struct {
	Watcher string  `json:"watcher"`
	Events  []Event `json:"events"`
}

// Event is a decoded log.
type Event struct {
	Name      string   `json:"name"`
	Args      wire.Raw `json:"args"`
	TooLarge  bool     `json:"tooLarge,omitempty"` // its data passes 64 KiB, so Args has only the indexed fields
	Tx        string   `json:"tx"`
	Block     uint64   `json:"block"`
	BlockHash string   `json:"blockHash"`
	Index     uint64   `json:"index"` // in its block
}
