package host_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/skephost/skep/contracts"
	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
)

const reconcilePath = "/_skep/networks/probe/reconcile"

func (n *onChain) awaitHeld() {
	n.t.Helper()
	n.awaitStatus("wallets.0.problem", "run skep reconcile")
	n.letLook()
	if pending := n.pending(); pending != 0 {
		n.t.Fatalf("%d transactions were sent", pending)
	}
}

// prune has the node give some answer, as for [onChain.answer], in place of a nonce of long ago.
func (n *onChain) prune(answer any) {
	n.proxy.Intercept(func(method string, params []json.RawMessage) (any, *devchain.RPCError, bool) {
		var block hexutil.Uint64
		old := method == "eth_getTransactionCount" && json.Unmarshal(params[1], &block) == nil && uint64(block)+8 < n.chain.Head()
		refusal, _ := answer.(*devchain.RPCError)
		return answer, refusal, old
	})
}

func TestAfterARestoreNothingIsPaidUntilTheOperatorHasReconciled(t *testing.T) {
	for _, node := range []string{"archive", "pruned", "pruned to zero", "pruned to the latest"} {
		t.Run(node, func(t *testing.T) {
			n, to := startOnChain(t), someone()
			n.owe("in flight", "GOLD", to, 1)
			n.awaitPending(1)
			n.owe("queued", "GOLD", to, 2)
			n.owe("coin", "COIN", to, 3)
			n.owe("same coin", "COIN", to, 3)
			restore := n.BackUp()

			// All of this is lost, a higher bid for the first included.
			n.Clock.Skip(2 * time.Minute)
			n.awaitStatus("wallets.0.inFlight.0.txs.#", "2")
			n.letLook()
			n.await("same coin", 1)
			n.chain.Mine(150)
			n.pay("asked again", to, 4)
			n.pay("forgotten", to, 8)
			hashes := map[string]string{}
			for _, key := range []string{"in flight", "queued", "asked again"} {
				hashes[key] = n.outcomes(key).At("0.tx")
			}
			n.chain.Mine(50)
			restore()

			n.owe("new", "GOLD", to, 8)
			n.Post("/effect", pass("pass", to)).OK()
			n.awaitHeld()
			n.Restart()
			n.awaitHeld()
			n.AsOperator().Post("/operator/cancel", object{"key": "queued"}).Is("cancelled", false)
			n.outcomes("pass").Is("#", "(absent)")
			if node != "archive" {
				n.prune(map[string]any{
					"pruned":         &devchain.RPCError{Code: -32602, Message: "missing trie node"},
					"pruned to zero": hexutil.Uint64(0), "pruned to the latest": hexutil.Uint64(n.chain.Nonce(n.payer.Address)),
				}[node])
			}
			blocksRead := n.proxy.Requests("eth_getBlockByNumber")
			n.AsOperator().Get(reconcilePath).Is("wallets.0.applied", false, "wallets.0.transactions.#", 6,
				"wallets.0.transactions.0.effect", "in flight", "wallets.0.transactions.1.effect", "queued",
				"wallets.0.transactions.3.effect", "same coin", "wallets.0.transactions.5.effect", "(absent)",
				"wallets.0.transactions.3.moves", "0.000000000000000003 COIN to "+to, "wallets.0.transactions.5.moves", "0.000000000000000008 GOLD to "+to)
			if blocksRead = n.proxy.Requests("eth_getBlockByNumber") - blocksRead; (blocksRead > 200) != (node != "archive") {
				t.Errorf("%d blocks were read", blocksRead)
			}
			n.Post(reconcilePath, nil).Refusal(401, "unauthorized")
			n.awaitHeld()

			n.AsOperator().Post(reconcilePath, nil).Is("wallets.0.applied", true)
			n.owe("asked again", "GOLD", to, 4)
			for key, hash := range hashes {
				n.await(key, 1).Is("0.done", true, "0.tx", hash)
			}
			n.await("new", 1)
			n.await("pass", 1)
			n.wantLedger("GOLD", to, 0, 0, 1+2+4+8)
			n.wantTokens(n.token, to, 1+2+4+8+8)
			n.wantLedger("COIN", to, 0, 0, 6)
			if coin := n.chain.Balance(to); coin.Int64() != 6 {
				t.Errorf("the wallet has %s wei", coin)
			}
			n.AsOperator().Get(reconcilePath).Is("wallets.#", 0)
		})
	}
}

func TestALaggingNodeCannotHideARestore(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.pay("before", to, 1)
	restore, nonce := n.BackUp(), n.chain.Nonce(n.payer.Address)
	n.pay("a", to, 2)
	n.pay("b", to, 4)

	n.answer("eth_getTransactionCount", hexutil.Uint64(nonce))
	restore()
	// In this order, "a" would get the first nonce that is really free.
	for i, key := range []string{"x", "y", "a"} {
		n.owe(key, "GOLD", to, []int{8, 16, 2}[i])
	}
	n.awaitStatus("wallets.0.inFlight.#", "1")
	n.letLook()
	n.chain.Mine(confirmations)
	n.wantTokens(n.token, to, 1+2+4)

	n.proxy.Intercept(nil)
	n.awaitHeld()
	n.AsOperator().Post(reconcilePath, nil).Is("wallets.0.transactions.#", 2)
	n.await("x", 1).Is("0.done", false)
	n.Post("/effect", payment("x", "GOLD", to, 8)).OK()
	n.await("x", 2)
	n.await("y", 1)
	n.await("a", 1)
	n.wantTokens(n.token, to, 1+2+4+8+16)
}

func TestABackupFromBeforeTheFirstPaymentIsNoticedToo(t *testing.T) {
	var settled host.NetworkConfig
	n, to := startOnChain(t, func(_ *onChain, c *host.Config) {
		settled = c.Networks["probe"]
		c.Networks["probe"] = host.NetworkConfig{Charter: settled.Charter}
	}), someone()
	n.Post("/post", posting("k", "GOLD", "issuer", to, 5)).OK()
	n.Post("/effect", payment("k", "GOLD", to, 5)).Refusal(400, "not_allowed")
	n.Config.Networks["probe"] = settled
	restore := n.BackUp()
	n.Post("/effect", payment("k", "GOLD", to, 5)).OK()
	n.await("k", 1)

	restore()
	n.Post("/effect", payment("k", "GOLD", to, 5)).OK()
	n.awaitHeld()
	n.AsOperator().Post(reconcilePath, nil).OK()
	n.await("k", 1)
	n.wantPaid(to, 5)
}

func TestTheLostTransactionItselfDoesNotPassForTheTrial(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.chain.Mine(200) // the base fee comes to rest, so the fees are the same both times
	restore, nonce := n.BackUp(), n.chain.Nonce(n.payer.Address)
	n.pay("a", to, 2)
	n.pay("b", to, 4)

	n.answer("eth_getTransactionCount", hexutil.Uint64(nonce))
	restore()
	for i, key := range []string{"a", "x", "b"} {
		n.owe(key, "GOLD", to, []int{2, 8, 4}[i])
	}
	n.awaitStatus("wallets.0.inFlight.#", "1")
	n.answer("eth_getTransactionCount", hexutil.Uint64(nonce+1))
	n.letLook()
	n.chain.Mine(confirmations)
	n.wantTokens(n.token, to, 2+4)
}

func TestANonceUsedByHandFailsItsEffectEvenWithANodeDown(t *testing.T) {
	n, to := startOnChain(t, func(n *onChain, c *host.Config) {
		changeChain(c, func(dev *host.ChainConfig) { dev.RPC, dev.Timeout = append(dev.RPC, "http://127.0.0.1:1"), "3s" })
	}), someone()
	n.owe("k", "GOLD", to, 5)
	n.awaitPending(1)
	n.AsOperator().Get(reconcilePath).Is("wallets.#", 0)
	n.chain.Send(n.payer, someone(), nil)
	n.chain.Mine(confirmations)
	n.awaitStatus("wallets.0.problem", "run skep reconcile")
	n.wantLedger("GOLD", to, 0, 5, 0)
	n.AsOperator().Post(reconcilePath, nil).Is("wallets.0.transactions.#", 1, "wallets.0.transactions.0.effect", "(absent)")
	n.await("k", 1).Is("0.done", false, "0.reason", "another transaction took its nonce")
	n.Post("/effect", payment("k", "GOLD", to, 5)).OK()
	n.await("k", 2)
	n.wantPaid(to, 5)
}

func TestALongLostHistoryIsTakenInParts(t *testing.T) {
	n, to := startOnChain(t), someone()
	const payments = 300
	restore := n.BackUp()
	oweAll := func() {
		for i := range payments {
			n.owe(fmt.Sprint(i), "GOLD", to, 1)
		}
	}
	oweAll()
	n.await(fmt.Sprint(payments-1), 1)
	restore()
	n.awaitHeld()
	found := n.AsOperator().Post(reconcilePath, nil)
	for found.At("wallets.0.searchingAt") != "(absent)" { // a slow machine takes several requests
		found = n.AsOperator().Post(reconcilePath, nil)
	}
	found.Is("wallets.0.transactions.#", payments)
	oweAll()
	n.await(fmt.Sprint(payments-1), 1)
	n.wantPaid(to, payments)
}

func TestAKeyIsReplacedOnceTheOldOneIsAccountedFor(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.pay("before", to, 1)
	next, token := n.chain.NewAccount(), contracts.NewRewardToken()
	n.Stop()
	n.chain.Send(n.payer, n.token, token.PackTransferOwnership(common.HexToAddress(next.Address)))
	n.chain.Send(next, n.token, token.PackAcceptOwnership())
	n.Config.Networks["probe"].Settlement.Wallets["main"] = host.WalletConfig{Source: hosttest.KeyInEnv(t, next.Hex()), Nonce: 1}
	n.Restart()
	n.owe("after", "GOLD", to, 2)
	n.awaitHeld()
	n.AsOperator().Get(reconcilePath).Refusal(409, "not_reconciled").Says("not confirmed yet")
	n.chain.Mine(confirmations)
	n.AsOperator().Post(reconcilePath, nil).Is("wallets.0.address", n.payer.Address)
	n.await("after", 1)
	n.status().Is("wallets.0.address", next.Address)
	n.wantPaid(to, 3)
}

func TestAKeyThatComesBackGoesOnFromWhereItWas(t *testing.T) {
	var first host.WalletConfig
	n, to := startOnChain(t, func(n *onChain, c *host.Config) {
		settlement := c.Networks["probe"].Settlement
		c.Networks["probe"] = host.NetworkConfig{Settlement: settlement, Charter: []byte(`{"assets":{"COIN":{"decimals":18,"issuable":true,"onChain":{"by":"coin"}}}}`)}
		first = settlement.Wallets["main"]
	}), someone()
	n.owe("first", "COIN", to, 3)
	n.await("first", 1)

	// The other key is a mistake, and so is its nonce.
	wallets := n.Config.Networks["probe"].Settlement.Wallets
	wallets["main"] = host.WalletConfig{Source: hosttest.KeyInEnv(t, n.other.Hex()), Nonce: 99}
	n.Restart()
	n.awaitStatus("wallets.0.problem", "from "+n.other.Address+" where 99")
	wallets["main"] = first
	n.Restart()
	n.owe("second", "COIN", to, 3)
	n.await("second", 1)
	if coin := n.chain.Balance(to); coin.Int64() != 6 {
		t.Errorf("the wallet has %s wei", coin)
	}
}
