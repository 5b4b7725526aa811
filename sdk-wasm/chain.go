package sdk

import (
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Chain names a chain that the charter lets the network read.
type Chain string

var (
	chainQueryCodec = wire.For[abi.ChainQuery]()
	receiptCodec    = wire.For[abi.Receipt]()
	boolCodec       = wire.For[bool]()
)

// Served reports whether this host can read the chain. It never waits for a node.
func (c Chain) Served() bool {
	served := ask(abi.FactChainServed, c.query(abi.ChainQuery{}), boolCodec).Get()
	return served != nil && *served
}

// Receipt asks for a transaction. It is unavailable until it has its confirmations.
func (c Chain) Receipt(tx string) Fact[abi.Receipt] {
	return ask(abi.FactChainReceipt, c.query(abi.ChainQuery{Tx: tx}), receiptCodec)
}

// HasCode asks whether a contract lives at an address.
func (c Chain) HasCode(address Address) Fact[bool] {
	return ask(abi.FactChainCode, c.query(abi.ChainQuery{Address: string(address)}), boolCodec)
}

func (c Chain) query(q abi.ChainQuery) wire.Raw {
	q.Chain = string(c)
	return chainQueryCodec.Append(make([]byte, 0, 128), &q)
}
