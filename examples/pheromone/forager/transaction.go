package forager

import (
	"bytes"
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/skephost/skep/examples/agentkit"
)

// Proposal is the transactions that a tool would have the wallet send. Before any is signed, the chain, the contract,
// the method and the arguments of each are held against what the agent set out to do.
type Proposal struct {
	Transactions []Transaction `json:"transactions"`
}

// Transaction leaves out the tool's word for its method, as only the calldata counts.
type Transaction struct {
	ChainID uint64         `json:"chainId"`
	To      common.Address `json:"to"`
	Data    hexutil.Bytes  `json:"data"`
	Value   string         `json:"value"`
}

// step is a transaction that an action needs.
type step struct {
	contract, method string
	arguments        []allowed
	optional         bool
}

type allowed func(argument any) bool

func call(contract, method string, arguments ...allowed) step {
	return step{contract: contract, method: method, arguments: arguments}
}

func (s step) ifNeeded() step {
	s.optional = true
	return s
}

func anything(any) bool { return true }

// exactly compares as text, in which a number is the same whatever its type.
func exactly(want any) allowed {
	return func(argument any) bool { return fmt.Sprint(argument) == fmt.Sprint(want) }
}

func atMost(limit *big.Int) allowed {
	return func(argument any) bool { return argument.(*big.Int).Cmp(limit) <= 0 }
}

// transact asks a tool for transactions, checks them all, sends them in order, and returns the last one's hash.
func (f *Forager) transact(ctx context.Context, tool string, arguments object, steps ...step) (last common.Hash, err error) {
	if f.sender == nil {
		return last, errNoNode
	}
	proposal, err := ask[Proposal](ctx, f, tool, arguments)
	if err != nil {
		return last, err
	}
	if steps, err = f.deployment.check(proposal, steps); err != nil {
		return last, fmt.Errorf("%s: nothing was signed, because %w", tool, err)
	}
	for i, tx := range proposal.Transactions {
		if last, err = f.sender.Send(ctx, tx.To, tx.Data); err != nil {
			return last, fmt.Errorf("%s: %w", steps[i], err)
		}
		f.log.Printf("%s: %s", steps[i], last)
	}
	return last, nil
}

// check returns the step that each transaction is.
func (d Deployment) check(proposal Proposal, steps []step) (taken []step, _ error) {
	left := proposal.Transactions
	for _, s := range steps {
		switch {
		case s.optional && (len(left) == 0 || !s.isMethodOf(left[0])):
			continue
		case len(left) == 0:
			return nil, fmt.Errorf("%s is missing", s)
		}
		if err := s.check(left[0], d); err != nil {
			return nil, fmt.Errorf("what should be %s %w", s, err)
		}
		taken, left = append(taken, s), left[1:]
	}
	if len(left) > 0 {
		return nil, fmt.Errorf("a transaction to %s is more than the action needs", left[0].To)
	}
	return taken, nil
}

func (s step) check(tx Transaction, d Deployment) error {
	switch address, published := d.Contracts[s.contract]; {
	case tx.ChainID != d.ChainID:
		return fmt.Errorf("is for chain %d", tx.ChainID)
	case !published || tx.To != address:
		return fmt.Errorf("goes to %s", tx.To)
	case tx.Value != "0":
		return fmt.Errorf("carries %q in coin", tx.Value)
	case !s.isMethodOf(tx):
		return fmt.Errorf("calls the method 0x%.4x", []byte(tx.Data))
	}
	arguments, err := s.parameters().Unpack(tx.Data[4:])
	if err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	}
	for i, argument := range arguments {
		if !s.arguments[i](argument) {
			return fmt.Errorf("has %v as argument %d", argument, i+1)
		}
	}
	return nil
}

func (s step) isMethodOf(tx Transaction) bool {
	return bytes.HasPrefix(tx.Data, agentkit.Selector(s.method))
}

func (s step) parameters() (parameters abi.Arguments) {
	_, list, _ := strings.Cut(strings.TrimSuffix(s.method, ")"), "(")
	for name := range strings.SplitSeq(list, ",") {
		kind, _ := abi.NewType(name, "", nil) // the methods are constants of this package
		parameters = append(parameters, abi.Argument{Type: kind})
	}
	return parameters
}

func (s step) String() string {
	name, _, _ := strings.Cut(s.method, "(")
	return s.contract + "." + name
}
