package abi

import (
	"slices"

	"github.com/skephost/skep/sdk-wasm/wire"
)

// Kinds of fact that a chain answers. Each takes a [ChainQuery].
const (
	FactChainServed  = "chain.served"  // true if the host has a node for the chain; never waits
	FactChainReceipt = "chain.receipt" // a confirmed [Receipt]; absent if the node knows no such transaction
	FactChainCode    = "chain.code"    // true if the address holds code
	FactChainRead    = "chain.read"    // a [Reading]; absent if the method reverts, or returns what it does not declare
	FactChainBalance = "chain.balance" // a [Balance]
	FactChainFunder  = "chain.funder"  // a [Funder]; absent if the wallet has never been sent any coin
	FactChainBlock   = "chain.block"   // a confirmed [Block]: the newest, or the first whose time is past After
)

// ChainQuery names what a chain fact is about.
type ChainQuery struct {
	Chain   string `json:"chain"`
	Tx      string `json:"tx,omitempty"`
	Address string `json:"address,omitempty"`

	Method string   `json:"method,omitempty"` // as in "ownerOf(uint256) returns (address)"
	Args   wire.Raw `json:"args,omitempty"`   // a list
	Block  uint64   `json:"block,omitempty"`  // if left out, the newest that is confirmed

	Except []string `json:"except,omitempty"` // funders that tie no wallets together

	After int64 `json:"after,omitempty"` // Unix seconds
}

// Block is one that has its confirmations.
type Block struct {
	Number uint64 `json:"number"`
	Hash   string `json:"hash"`
	Time   int64  `json:"time"` // Unix seconds
}

// BlockAmong answers [FactChainBlock] for a made-up chain, from its blocks in order.
func (q ChainQuery) BlockAmong(blocks []Block) FactAnswer {
	i := len(blocks) - 1
	if q.After != 0 {
		i = slices.IndexFunc(blocks, func(b Block) bool { return b.Time > q.After })
	}
	if i < 0 {
		return FactAnswer{State: FactUnavailable, Reason: ReasonUnconfirmed}
	}
	return FactAnswer{State: FactPresent, Value: wire.Marshal(blocks[i])}
}

// Balance is the coin that an address held at a confirmed block.
type Balance struct {
	Block  uint64 `json:"block"`
	Amount string `json:"amount"` // in base units

	// Spent is given for a wallet of the host's: all that its effects have cost it, in payments and fees.
	// With Amount it makes what the wallet has ever received, or less while a transaction is not yet recorded.
	Spent string `json:"spent,omitempty"`
}

// Funder stands for whoever first sent a wallet any coin, without saying who that is.
type Funder struct {
	Source   string `json:"source,omitempty"`   // opaque; equal for equal funders, within one network
	Excepted bool   `json:"excepted,omitempty"` // the query's Except lists the funder, and Source is empty
}

// Reading is what a contract's method returned at a confirmed block.
type Reading struct {
	Block   uint64 `json:"block"`
	Results []any  `json:"results"` // bools, strings and lists; a number is a decimal string
}

// Receipt is a mined transaction, in the same shape on every chain.
// Hashes, addresses and data are lower-case hex with a 0x prefix.
type Receipt struct {
	Tx        string `json:"tx"`
	Block     uint64 `json:"block"`
	BlockHash string `json:"blockHash"`
	BlockTime int64  `json:"blockTime"` // Unix seconds
	Failed    bool   `json:"failed"`
	From      string `json:"from,omitempty"`
	To        string `json:"to,omitempty"`
	Created   string `json:"created,omitempty"` // the contract that it deployed
	Logs      []Log  `json:"logs"`
}

// Log is one event of a [Receipt].
type Log struct {
	Address string   `json:"address"`
	Topics  []string `json:"topics"`
	Data    string   `json:"data"`
}
