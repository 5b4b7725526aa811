package host_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
)

func gwei(n int64) *big.Int { return big.NewInt(n * 1e9) }

func TestManyTransactionsAreInFlightOnceOneHasGoneThrough(t *testing.T) {
	n, to := startOnChain(t), someone()
	for i := range 100 {
		n.owe(fmt.Sprint(i), "GOLD", to, 1)
	}
	n.letLook()
	n.awaitPending(1)
	n.chain.Mine(confirmations)
	n.awaitPending(64)
	n.letLook()
	n.status().Is("wallets.0.queued", 35)
	n.await("99", 1)
	n.wantPaid(to, 100)
}

func TestATransactionIsInTheJournalBeforeItIsSent(t *testing.T) {
	n, to := startOnChain(t), someone()
	known := make(chan bool, 1)
	n.proxy.Intercept(func(method string, params []json.RawMessage) (any, *devchain.RPCError, bool) {
		var raw hexutil.Bytes
		tx := new(types.Transaction)
		if method == "eth_sendRawTransaction" && json.Unmarshal(params[0], &raw) == nil && tx.UnmarshalBinary(raw) == nil && len(known) == 0 {
			known <- n.status().At("wallets.0.inFlight.0.txs.0") == tx.Hash().Hex()
		}
		return nil, nil, false
	})
	n.pay("k", to, 1)
	if !<-known {
		t.Error("the node saw a transaction that had not been committed")
	}
}

func TestAStuckTransactionIsOutbidAndEitherVersionMayWin(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.chain.SetMinTip(gwei(3))
	n.owe("dear", "GOLD", to, 1)
	n.awaitPending(1)
	n.chain.Mine(confirmations)
	n.letLook()
	n.status().Is("wallets.0.inFlight.0.txs.#", 1)
	n.answer("eth_maxPriorityFeePerGas", (*hexutil.Big)(gwei(3)))
	n.Clock.Skip(time.Minute + time.Second)
	n.awaitStatus("wallets.0.inFlight.0.txs.#", "2")
	second := n.status().At("wallets.0.inFlight.0.txs.1")
	n.await("dear", 1).Is("0.tx", second)

	// This time the replacement never reaches the node.
	n.owe("cheap", "GOLD", to, 2)
	n.awaitPending(1)
	n.proxy.Intercept(func(method string, _ []json.RawMessage) (any, *devchain.RPCError, bool) {
		return (*hexutil.Big)(gwei(9)), nil, method == "eth_sendRawTransaction" || method == "eth_maxPriorityFeePerGas"
	})
	n.Clock.Skip(time.Minute + time.Second)
	n.awaitStatus("wallets.0.inFlight.0.txs.#", "2")
	first := n.status().At("wallets.0.inFlight.0.txs.0")
	n.await("cheap", 1).Is("0.tx", first)
	n.wantPaid(to, 3)
}

func TestFeesNeverPassTheCeiling(t *testing.T) {
	n, to := startOnChain(t, func(_ *onChain, c *host.Config) {
		changeChain(c, func(dev *host.ChainConfig) { dev.MaxFeeGwei = 20 })
	}), someone()
	n.answer("eth_maxPriorityFeePerGas", (*hexutil.Big)(gwei(20)))
	n.owe("k", "GOLD", to, 1)
	n.awaitStatus("wallets.0.problem", "maxFeeGwei")
	n.status().Is("wallets.0.queued", 1)

	n.answer("eth_maxPriorityFeePerGas", (*hexutil.Big)(gwei(12)))
	n.awaitPending(1)
	hosttest.Eventually(t, "no higher bid fits", func() bool {
		n.Clock.Skip(2 * time.Minute)
		return strings.Contains(n.status().At("wallets.0.problem"), "is stuck")
	})
	if tx := n.transaction(n.await("k", 1).At("0.tx")); tx.GasFeeCap().Cmp(gwei(20)) > 0 || tx.GasFeeCap().Cmp(gwei(17)) < 0 {
		t.Errorf("the last bid was %s wei", tx.GasFeeCap())
	}
	n.wantPaid(to, 1)
}

func TestANodeWithoutEIP1559GetsLegacyFees(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.answer("eth_maxPriorityFeePerGas", &devchain.RPCError{Code: -32601, Message: "no such method"})
	n.owe("k", "GOLD", to, 1)
	n.awaitPending(1)
	n.Clock.Skip(2 * time.Minute)
	n.awaitStatus("wallets.0.inFlight.0.txs.#", "2")
	if tx := n.transaction(n.await("k", 1).At("0.tx")); tx.Type() != types.LegacyTxType || !tx.Protected() {
		t.Errorf("it was of type %d, bound to a chain: %t", tx.Type(), tx.Protected())
	}
	n.wantPaid(to, 1)
}

func TestAnEmptyWalletWaitsForItsGas(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.answer("eth_getBalance", "0x10")
	n.owe("k", "GOLD", to, 1)
	n.awaitStatus("wallets.0.problem", n.payer.Address+" needs more of the chain's coin")
	n.status().Is("wallets.0.queued", 1, "wallets.0.balance", 16)
	n.proxy.Intercept(nil)
	n.await("k", 1)

	// What is in flight has a claim on the funds too.
	const sixHundredCoins = "600000000000000000000"
	for _, key := range []string{"first", "second"} {
		n.Post("/post", with(posting(key, "COIN", "issuer", to, 0), object{"amount": sixHundredCoins})).OK()
		n.Post("/effect", with(payment(key, "COIN", to, 0), object{"amount": sixHundredCoins})).OK()
	}
	n.awaitStatus("wallets.0.problem", "needs more")
	n.awaitPending(1)
	n.await("first", 1)
	n.chain.Fund(n.payer.Address, new(big.Int).Mul(gwei(1e9), big.NewInt(300)))
	n.await("second", 1).Is("0.done", true)
}

func TestAReorgOrALostTransactionPaysOnce(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.owe("k", "GOLD", to, 5)
	n.awaitPending(1)
	n.chain.DropPending()
	n.awaitPending(1)
	for _, keep := range []bool{true, false} {
		n.chain.Mine(confirmations - 1)
		n.wantTokens(n.token, to, 5)
		n.letLook()
		n.chain.Reorg(confirmations-1, keep)
		n.wantLedger("GOLD", to, 0, 5, 0)
		n.awaitPending(1)
	}
	n.await("k", 1)
	n.wantPaid(to, 5)

	// One that goes deeper than the confirmations is mended with the same bytes.
	receipt, err := n.chain.Client().TransactionReceipt(t.Context(), common.HexToHash(n.outcomes("k").At("0.tx")))
	must(t, err)
	n.chain.Reorg(int(n.chain.Head()-receipt.BlockNumber.Uint64())+1, false)
	n.wantTokens(n.token, to, 0)
	n.pay("next", to, 2)
	n.wantPaid(to, 7)
}

func TestAFailureToHearBackEndsNothing(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.answer("eth_estimateGas", &devchain.RPCError{Code: -32602, Message: "bad key sk-secret"})
	n.owe("k", "GOLD", to, 5)
	n.awaitStatus("wallets.0.problem", "eth_estimateGas")
	n.status().Hides("sk-secret")

	// The node takes the transaction, says that it did not, and then has no receipt for it.
	n.proxy.Intercept(func(method string, params []json.RawMessage) (any, *devchain.RPCError, bool) {
		if method == "eth_sendRawTransaction" {
			_ = n.chain.Client().Client().Call(nil, method, params[0]) // it may know it already
			return nil, &devchain.RPCError{Code: -32000, Message: "insufficient funds"}, true
		}
		return nil, nil, method == "eth_getTransactionReceipt"
	})
	n.awaitPending(1)
	n.chain.Mine(2 * confirmations)
	n.awaitStatus("wallets.0.problem", "no node has a receipt")
	n.Restart()
	n.letLook()
	n.wantLedger("GOLD", to, 0, 5, 0)

	n.proxy.Intercept(nil)
	n.await("k", 1).Is("0.done", true)
	n.wantPaid(to, 5)
}

// freeze has the node answer, from now on, as it does at its present block.
func (n *onChain) freeze() {
	frozen := map[string]any{
		"eth_blockNumber": hexutil.Uint64(n.chain.Head()), "eth_getTransactionCount": hexutil.Uint64(n.chain.Nonce(n.payer.Address)),
		"eth_getTransactionReceipt": nil,
	}
	n.proxy.Intercept(func(method string, _ []json.RawMessage) (any, *devchain.RPCError, bool) {
		result, handled := frozen[method]
		return result, nil, handled
	})
}

func TestANodeThatLagsOrIsDownIsPassedOver(t *testing.T) {
	var down *devchain.Proxy
	n, to := startOnChain(t, func(n *onChain, c *host.Config) {
		down = devchain.NewProxy(t, n.chain.URL)
		changeChain(c, func(dev *host.ChainConfig) { dev.RPC = host.URLs{n.proxy.URL, down.URL, n.chain.URL} })
	}), someone()
	n.freeze()
	down.SetFaults(devchain.Faults{Drop: 1})
	n.pay("a", to, 1)
	n.pay("b", to, 2)
	n.wantPaid(to, 3)
}
