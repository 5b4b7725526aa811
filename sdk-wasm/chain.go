package sdk

import (
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Chain names a chain that the charter lets the network read.
type Chain string

var (
	chainQueryCodec = wire.For[abi.ChainQuery]()
	receiptCodec    = wire.For[abi.Receipt]()
	readingCodec    = wire.For[abi.Reading]()
	balanceCodec    = wire.For[abi.Balance]()
	funderCodec     = wire.For[abi.Funder]()
	blockCodec      = wire.For[abi.Block]()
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

// Balance asks how much of the chain's coin an address holds at the newest confirmed block.
func (c Chain) Balance(address Address) Fact[abi.Balance] {
	return ask(abi.FactChainBalance, c.query(abi.ChainQuery{Address: string(address)}), balanceCodec)
}

// Funder asks who first sent a wallet any coin. The answer tells only which wallets have the same funder,
// and not even that of the funders in except, such as exchanges. It is absent if nobody has.
func (c Chain) Funder(address Address, except []Address) Fact[abi.Funder] {
	query := abi.ChainQuery{Address: string(address), Except: Each(except, func(a Address) string { return string(a) })}
	return ask(abi.FactChainFunder, c.query(query), funderCodec)
}

// NewestBlock asks for the newest block that is confirmed.
func (c Chain) NewestBlock() Fact[abi.Block] {
	return ask(abi.FactChainBlock, c.query(abi.ChainQuery{}), blockCodec)
}

// BlockAfter asks for the first block of a later second than t. It is unavailable until that block is confirmed.
// With t in the future, its hash is a seed that nobody knows yet and that anyone can check.
func (c Chain) BlockAfter(t time.Time) Fact[abi.Block] {
	return ask(abi.FactChainBlock, c.query(abi.ChainQuery{After: t.Unix()}), blockCodec)
}

// Read calls a view at the newest confirmed block. The method is written as
// in "ownerOf(uint256) returns (address)". The fact is absent if it reverts.
func (c Chain) Read(contract Address, method string, args ...any) Fact[abi.Reading] {
	return c.ReadAt(0, contract, method, args...)
}

// ReadAt is [Chain.Read] at the block of an earlier reading, so that the two agree.
func (c Chain) ReadAt(block uint64, contract Address, method string, args ...any) Fact[abi.Reading] {
	query := abi.ChainQuery{Address: string(contract), Method: method, Args: wire.Marshal(args), Block: block}
	return ask(abi.FactChainRead, c.query(query), readingCodec)
}

func (c Chain) query(q abi.ChainQuery) wire.Raw {
	q.Chain = string(c)
	return chainQueryCodec.Append(make([]byte, 0, 128), &q)
}
