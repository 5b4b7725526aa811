package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

// Message is a transaction to try out. With no To, it is a deployment.
type Message struct {
	From, To string
	Value    *big.Int
	Data     []byte
}

func (m Message) argument() map[string]any {
	argument := map[string]any{"data": hexutil.Bytes(m.Data)}
	if m.From != "" {
		argument["from"] = m.From
	}
	if m.To != "" {
		argument["to"] = m.To
	}
	if m.Value != nil && m.Value.Sign() > 0 {
		argument["value"] = (*hexutil.Big)(m.Value)
	}
	return argument
}

// Reverted is a node's answer that a message fails.
type Reverted struct{ data []byte }

func (r *Reverted) Error() string {
	if reason, err := abi.UnpackRevert(r.data); err == nil {
		return fmt.Sprintf("it reverts: %.100q", reason)
	} else if len(r.data) >= 4 {
		return fmt.Sprintf("it reverts with the error %#x", r.data[:4])
	}
	return "it reverts"
}

// evmFailures are how nodes say that a contract failed; only a revert with data has an agreed code. Taken
// for the node's own faults, they would let anyone's contract have a call retried and a node marked as failing.
var evmFailures = []string{
	"revert", "out of gas", "gas required exceeds", "invalid opcode", "invalid jump", "stack underflow", "stack limit",
	"out of bounds", "gas uint64 overflow", "evm error", "vm execution error",
}

// revertOf returns nil for any other error.
func revertOf(err error) *Reverted {
	refusal, ok := errors.AsType[rpc.Error](err)
	if !ok || refusal.ErrorCode() != 3 && !mentions(refusal, evmFailures...) {
		return nil
	}
	reverted := new(Reverted)
	if withData, ok := errors.AsType[rpc.DataError](err); ok {
		text, _ := withData.ErrorData().(string)
		reverted.data = common.FromHex(text)
	}
	return reverted
}

func mentions(err error, phrases ...string) bool {
	text := strings.ToLower(err.Error())
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// execute runs a message on a node. That it fails there is an answer, and no reason to ask another.
func (p *pool) execute(ctx context.Context, result any, method string, args ...any) error {
	reverted, err := get(ctx, p, func(ctx context.Context, n *node) (*Reverted, error) {
		err := n.rpc.CallContext(ctx, result, method, args...)
		if reverted := revertOf(err); err == nil || reverted != nil {
			return reverted, nil
		}
		return nil, describe(method, err)
	})
	if reverted != nil {
		return reverted
	}
	return err
}

// Latest stands for the newest block, confirmed or not.
const Latest = ^uint64(0)

func blockTag(number uint64) string {
	if number == Latest {
		return "latest"
	}
	return quantity(number).String()
}

// Call returns what a message returns at a block, or fails with [*Reverted].
func (c Chain) Call(ctx context.Context, message Message, block uint64) ([]byte, error) {
	var returned data
	err := c.execute(ctx, &returned, "eth_call", message.argument(), blockTag(block))
	if err == nil && returned == "" {
		return nil, malformed("eth_call")
	}
	return returned.bytes(), err
}

// Estimate returns the gas that a message takes now, or fails with [*Reverted].
func (c Chain) Estimate(ctx context.Context, message Message) (uint64, error) {
	var gas quantity
	err := c.execute(ctx, &gas, "eth_estimateGas", message.argument())
	if err == nil && gas == 0 {
		return 0, malformed("eth_estimateGas")
	}
	return uint64(gas), err
}
