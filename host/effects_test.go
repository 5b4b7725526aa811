package host_test

import (
	"fmt"
	"maps"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/sdk-wasm/abi"
)

func signing(key, guest string, amount int, note string) object {
	return object{"key": key, "kind": "call", "contract": "book", "name": "sign", "args": object{"guest": guest, "amount": amount, "note": note}}
}

var ticket = "0x" + strings.Repeat("7e", 32)

func pass(key, guest string) object {
	return object{"key": key, "kind": "sign", "contract": "book", "name": "Pass", "args": object{"guest": guest, "amount": "5", "ticket": ticket}}
}

func with(base, more object) object {
	base = maps.Clone(base)
	for field, value := range more {
		base[field] = value
	}
	return base
}

func TestEachWayOfPayingMovesTheChainAndTheLedgerAlike(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.stock(n.payer.Address, 100)
	for _, asset := range []string{"GOLD", "USD", "COIN"} {
		n.owe(asset, asset, to, 7)
		n.wantLedger(asset, to, 0, 7, 0)
		outcome := n.await(asset, 1).Is("0.done", true, "0.attempt", 1)
		n.wantLedger(asset, to, 0, 0, 7)
		if tx := n.transaction(outcome.At("0.tx")); tx.Type() != 2 {
			t.Errorf("%s was paid by a transaction of type %d", asset, tx.Type())
		}
		n.Post("/post", posting(asset+" more", asset, "issuer", to, 7)).OK()
		n.Post("/effect", payment(asset, asset, to, 7)).Refusal(400, "duplicate_key")
	}
	n.wantTokens(n.token, to, 7)
	n.wantTokens(n.dollar, to, 7)
	if coin := n.chain.Balance(to); coin.Int64() != 7 {
		t.Errorf("the wallet has %s wei", coin)
	}

	var told int
	for _, entry := range journalOf(t, n.Host) {
		if text := string(entry.Input); strings.Contains(text, n.payer.Hex()) || strings.Contains(text, n.proxy.URL) {
			t.Errorf("entry %d has the key or the node's URL", entry.Seq)
		} else if entry.Role == abi.RoleChain && entry.Handler == "heard" && strings.Contains(text, `"done":true`) {
			told++
		}
	}
	if told != 3 {
		t.Errorf("the journal has %d outcomes, want 3", told)
	}
}

func TestACallAndASignatureAreWhatTheContractExpects(t *testing.T) {
	n, guest := startOnChain(t), someone()
	n.Post("/effect", signing("call", guest, 40, "hello")).OK()
	n.Post("/effect", pass("pass", guest)).OK()
	hosttest.Eventually(t, "it is signed, with no block mined", func() bool { return n.outcomes("pass").At("0.done") == "true" })
	n.await("call", 1).Is("0.done", true)

	total, err := n.chain.Call(n.book, guestbook.PackTotalOf(common.HexToAddress(guest)))
	must(t, err)
	signature := common.FromHex(n.outcomes("pass").At("0.signature"))
	signer, err := n.chain.Call(n.book, guestbook.PackAdmit(common.HexToAddress(guest), big.NewInt(5), common.HexToHash(ticket), signature))
	must(t, err)
	if new(big.Int).SetBytes(total).Int64() != 40 || common.BytesToAddress(signer) != common.HexToAddress(n.payer.Address) {
		t.Errorf("the contract has the total %x, and finds the signer %x", total, signer)
	}
}

func TestWhatTheCharterDoesNotAllowIsDeniedAndShownToTheOperator(t *testing.T) {
	n, guest := startOnChain(t), someone()
	n.Post("/post", posting("earned", "GOLD", "issuer", guest, 1000)).OK()
	n.Post("/effect", signing("within", guest, 100, "")).OK()
	n.Post("/effect", pass("first", guest)).OK()
	n.Post("/effect", pass("second", guest)).OK()
	n.await("within", 1)
	n.await("second", 1)
	nonce := n.chain.Nonce(n.payer.Address)

	n.Post("/post", posting("more", "GOLD", "issuer", guest, 1)).Refusal(400, "over_cap").Says(`"retryAfter":3`)
	n.status().Is("denials.latest.0.handler", "post").Says("cap on GOLD for one wallet")
	counts := map[string]int{"over_cap": 1}
	for _, try := range []struct {
		wish         object
		code, phrase string
	}{
		{payment("k", "GOLD", guest, 1001), "insufficient_funds", "holds 1000 base units"},
		{payment("k", "GOLD", someone(), 1), "insufficient_funds", "holds 0 base units"},
		{payment("k", "GOLD", guest, -1), "not_allowed", "not a positive whole number"},
		{payment("k", "GOLD", "issuer", 1), "not_allowed", "not a lower-case address"},
		{payment("k", "PAPER", guest, 1), "not_allowed", "puts no asset"},
		{payment(strings.Repeat("k", 181), "GOLD", guest, 1), "not_allowed", "1 to 180 bytes"},
		{signing("k", guest, 1, ""), "over_cap", "calling book.sign for one wallet"},
		{signing("k", "0x"+strings.ToUpper(guest[2:]), 1, ""), "over_cap", "calling book.sign for one wallet"},
		{signing("k", someone(), 51, ""), "over_cap", "calling book.sign for all wallets"},
		{signing("k", someone(), -1, ""), "not_allowed", "argument 2 is no uint256"},
		{with(signing("k", guest, 1, ""), object{"name": "wipe", "args": object{}}), "not_allowed", `does not allow calling "wipe"`},
		{with(signing("k", guest, 1, ""), object{"contract": "token", "name": "mint"}), "not_allowed", `"mint" for the contract "token"`},
		{with(signing("k", guest, 1, ""), object{"contract": n.dollar}), "not_allowed", "does not allow calling"},
		{pass("k", guest), "over_cap", "signing book.Pass for one wallet"},
		{with(pass("k", guest), object{"name": "Permit"}), "not_allowed", `does not allow signing "Permit"`},
		{with(pass("k", guest), object{"name": "sign"}), "not_allowed", `does not allow signing "sign"`},
		{with(pass("k", guest), object{"contract": "dollar"}), "not_allowed", `for the contract "dollar"`},
		{with(pass("k", guest), object{"args": object{"guest": someone(), "amount": 1, "ticket": ticket, "spender": guest}}), "not_allowed", "more arguments"},
		{with(pass("k", guest), object{"args": object{"guest": someone(), "amount": 1}}), "not_allowed", "ticket: is required"},
	} {
		n.Post("/effect", try.wish).Refusal(400, try.code)
		n.Post("/effect", with(try.wish, object{"swallow": true})).OK()
		counts[try.code] += 2
		status := n.status().Is("denials.counts."+try.code, counts[try.code], "denials.latest.0.handler", "effect")
		if message := status.At("denials.latest.0.message"); !strings.Contains(message, try.phrase) {
			t.Errorf("%v is shown as %q, want %q", try.wish, message, try.phrase)
		}
	}
	n.status().Is("wallets.0.queued", 0, "wallets.0.next", nonce)
	n.wantLedger("GOLD", guest, 1000, 0, 0)

	n.Clock.Skip(time.Hour)
	n.Post("/effect", signing("k", guest, 1, "")).OK()
}

func TestEffectsPerDayBoundsTheGas(t *testing.T) {
	n, to := startOnChain(t, func(_ *onChain, c *host.Config) {
		probe := c.Networks["probe"]
		probe.Charter = []byte(strings.Replace(chainCharter, `"effectsPerDay": 400`, `"effectsPerDay": 2`, 1))
		c.Networks["probe"] = probe
	}), someone()
	n.owe("a", "GOLD", to, 1)
	n.owe("b", "GOLD", to, 1)
	n.Post("/post", posting("c", "GOLD", "issuer", to, 1)).OK()
	n.Post("/effect", payment("c", "GOLD", to, 1)).Refusal(400, "over_cap").Says("effectsPerDay")
	n.wantLedger("GOLD", to, 1, 2, 0)
	n.Clock.Skip(24 * time.Hour)
	n.Post("/effect", payment("c", "GOLD", to, 1)).OK()
}

func TestAnAllowanceIsPulledOnlyAsFarAsItsOwnerAgreed(t *testing.T) {
	n := startOnChain(t)
	owner := n.chain.NewAccount()
	client, _ := n.SignIn(hosttest.WalletOf(owner.Key))
	stranger, _ := n.SignIn(hosttest.NewWallet())
	n.stock(owner.Address, 50_000_000)
	collection := func(key string, amount int, budget any) object {
		return object{"key": key, "kind": "collect", "asset": "USD", "wallet": owner.Address, "account": "job", "amount": fmt.Sprint(amount), "budget": budget}
	}
	for _, refused := range []hosttest.Reply{
		n.Post("/effect", collection("k", 1, "1")),
		stranger.Post("/mine/order", collection("k", 1, "1")),
		client.Post("/mine/effect", collection("k", 1, "1")), // not the handler that the charter names
		client.Post("/mine/order", collection("k", 1_500_001, "1.5")),
		client.Post("/mine/order", collection("k", 1, nil)),
		client.Post("/mine/order", collection("k", 1, "1e9")),
		client.Post("/mine/order", with(collection("k", 1_500_000, "1.5"), object{"twice": true})),
	} {
		refused.Refusal(400, "not_allowed").Says("has not agreed")
	}
	agreement := with(collection("agreed", 2, "0.000002"), object{"kind": "agree"})
	stranger.Post("/mine/order", agreement).Refusal(400, "not_allowed")
	client.Post("/mine/order", with(agreement, object{"twice": true})).Refusal(400, "not_allowed")
	client.Post("/mine/order", agreement).OK()
	client.Post("/mine/order", with(collection("k", 1, "1"), object{"account": someone()})).Refusal(400, "not_allowed")
	client.Post("/mine/order", with(collection("k", 1, "1"), object{"asset": "GOLD"})).Refusal(400, "not_allowed")
	client.Post("/mine/order", collection("k", 10_000_001, 11)).Refusal(400, "over_cap")

	// With no allowance it fails. The same may then be tried again without the wallet, for a day.
	client.Post("/mine/order", collection("k", 1_500_000, 1.5)).OK()
	client.Post("/mine/order", collection("late", 1, 1)).OK()
	n.await("k", 1).Is("0.done", false, "0.tx", "(absent)").Says("not sent")
	n.await("late", 1)
	n.chain.Send(owner, n.dollar, plainToken.PackApprove(common.HexToAddress(n.payer.Address), big.NewInt(50_000_000)))
	n.Post("/effect", collection("k", 1_500_001, nil)).Refusal(400, "not_allowed")
	n.Post("/effect", collection("k", 1_500_000, nil)).OK()
	n.AsOperator().Get("/_skep/networks/probe/balances/USD/job").Is("balance", 0)
	n.await("k", 2).Is("1.done", true, "1.attempt", 2)
	n.Post("/effect", collection("k", 1_500_000, nil)).Refusal(400, "duplicate_key")
	n.Post("/effect", collection("agreed", 3, nil)).Refusal(400, "not_allowed")
	n.Post("/effect", with(collection("agreed", 2, nil), object{"account": "later"})).OK()
	n.await("agreed", 1).Is("0.done", true, "0.attempt", 1)
	n.Clock.Skip(24 * time.Hour)
	n.Post("/effect", collection("late", 1, nil)).Refusal(400, "not_allowed")

	n.wantTokens(n.dollar, n.payer.Address, 1_500_002)
	n.AsOperator().Get("/_skep/networks/probe/balances/USD/job").Is("balance", 1_500_000)
	n.AsOperator().Get("/_skep/networks/probe/balances/USD/"+owner.Address).Is("collected", 1_500_002)
}

func TestAFailureReleasesTheFundsAndTheKey(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.stock(n.payer.Address, 100)
	block := func(on bool) { n.chain.Send(n.other, n.dollar, plainToken.PackSetBlocked(common.HexToAddress(to), on)) }
	quiet := func(on bool) { n.chain.Send(n.other, n.dollar, plainToken.PackSetQuiet(on)) }

	block(true)
	n.owe("k", "USD", to, 7)
	n.await("k", 1).Is("0.done", false, "0.tx", "(absent)").Says("not sent, because it reverts")
	n.wantLedger("USD", to, 7, 0, 0)

	block(false)
	n.Post("/effect", payment("k", "USD", to, 7)).OK()
	n.awaitPending(1)
	block(true)
	n.transaction(n.await("k", 2).Is("1.done", false, "1.reason", "the transaction reverted").Says(`"fee":"`).At("1.tx"))
	n.wantLedger("USD", to, 7, 0, 0)

	block(false)
	quiet(true)
	n.Post("/effect", payment("k", "USD", to, 7)).OK()
	n.await("k", 3).Is("2.done", false, "2.reason", "the token transferred nothing")

	quiet(false)
	n.Post("/effect", payment("k", "USD", to, 7)).OK()
	n.await("k", 4).Is("3.done", true, "3.attempt", 4)
	n.wantLedger("USD", to, 0, 0, 7)
	n.wantTokens(n.dollar, to, 7)

	n.Post("/effect", signing("wordy", to, 1, strings.Repeat("x", 20_000))).OK()
	n.await("wordy", 1).Is("0.done", false).Says("maxGas is 200000")
}

func TestAHandlerThatFailsHoldsUpNoPaymentAndIsToldOnce(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.owe("fragile", "GOLD", to, 1)
	n.pay("next", to, 2)
	n.wantPaid(to, 3)
	n.outcomes("fragile").Is("#", "(absent)")
	n.Post("/mend", nil).OK()
	n.Clock.Skip(time.Hour)
	n.await("fragile", 1).Is("0.done", true)
}

func TestAPauseHoldsEffectsAndOneThatIsHeldCanBeCancelled(t *testing.T) {
	n, to := startOnChain(t), someone()
	n.owe("sent", "GOLD", to, 1)
	n.awaitPending(1)
	n.owe("held", "GOLD", to, 2)
	n.owe("cancelled", "GOLD", to, 4)
	n.AsOperator().Post("/pause", object{"n": 1}).OK()

	n.AsOperator().Post("/operator/effect", pass("pass", to)).OK()
	n.AsOperator().Post("/operator/cancel", object{"key": "sent"}).Is("cancelled", false)
	n.AsOperator().Post("/operator/cancel", object{"key": "cancelled"}).Is("cancelled", true)
	n.mineUntil("what was sent before the pause is confirmed", func() bool { return n.status().At("wallets.0.inFlight.#") == "0" })
	n.Restart()
	n.awaitStatus("wallets.0.balance", "9")
	n.status().Is("wallets.0.queued", 2, "wallets.0.inFlight.#", 0)
	n.wantLedger("GOLD", to, 4, 2, 1)

	n.AsOperator().Post("/pause", object{"n": 0}).OK()
	n.await("held", 1)
	n.await("pass", 1)
	n.wantLedger("GOLD", to, 4, 0, 3)
	n.wantTokens(n.token, to, 3)

	paused := false
	for _, entry := range journalOf(t, n.Host) {
		if entry.Handler == "pause" {
			paused = !paused
		} else if paused && entry.Role == engine.RoleHost && entry.Handler != "confirmed" {
			t.Errorf("during the pause the host reported %s %s", entry.Handler, entry.Input)
		}
	}
}
