package simulation

import (
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/virtual"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Fact is a question to a chain, with its answer.
type Fact struct {
	Kind   string // such as [abi.FactChainRead]
	About  abi.ChainQuery
	Answer abi.FactAnswer
}

// Mined is the fact that a chain has this transaction. Give its hex in lower case, as a host does.
func Mined(chain string, receipt abi.Receipt) Fact {
	return Fact{abi.FactChainReceipt, abi.ChainQuery{Chain: chain, Tx: receipt.Tx}, virtual.Present(receipt)}
}

// NeverMined is the fact that a chain has no such transaction.
func NeverMined(chain, tx string) Fact {
	return Fact{abi.FactChainReceipt, abi.ChainQuery{Chain: chain, Tx: tx}, abi.FactAnswer{State: abi.FactAbsent}}
}

// Deployed is the fact that an address holds code.
func Deployed(chain, address string) Fact {
	return Fact{abi.FactChainCode, abi.ChainQuery{Chain: chain, Address: address}, virtual.Present(true)}
}

// Reads is the fact that a contract's method gives these results for these arguments, at any block.
func Reads(chain, contract, method string, args []any, results ...any) Fact {
	about := abi.ChainQuery{Chain: chain, Address: contract, Method: method, Args: jsontree.Canonical(args)}
	return Fact{abi.FactChainRead, about, virtual.Present(abi.Reading{Block: 1, Results: results})}
}

// Holds is the fact that an address has this balance of a chain's coin.
func Holds(chain, address string, balance abi.Balance) Fact {
	return Fact{abi.FactChainBalance, abi.ChainQuery{Chain: chain, Address: address}, virtual.Present(balance)}
}

// Funded is the fact that a wallet had its first coin from a funder.
func Funded(chain, wallet, funder string) Fact {
	return Fact{abi.FactChainFunder, abi.ChainQuery{Chain: chain, Address: wallet}, virtual.FundedBy(funder)}
}

// NeverFunded is the fact that nobody has sent a wallet any coin.
func NeverFunded(chain, wallet string) Fact {
	return Fact{abi.FactChainFunder, abi.ChainQuery{Chain: chain, Address: wallet}, abi.FactAnswer{State: abi.FactAbsent}}
}

// Can makes a fact known. A call or a timer that asks for one that is not known ends in an error.
func (n *Network) Can(f Fact) error { return n.virtual.Facts.Can(f.Kind, f.About, f.Answer) }

// Forget frees a fact that nothing will ask for again.
func (n *Network) Forget(f Fact) { n.virtual.Facts.Forget(f.Kind, f.About) }
