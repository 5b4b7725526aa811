package pangle_test

// One test for each fault of the original coordinator that README.md lists, under its number there.

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/sdk-wasm/abi"
)

func atOnce(times int, do func(i int)) {
	var all sync.WaitGroup
	for i := range times {
		all.Go(func() { do(i) })
	}
	all.Wait()
}

func TestFault01ConcurrentVerdictsPayOnceAndKeepToTheCap(t *testing.T) {
	n := start(t, dailyCaps("1000", "50"))
	a, contract := n.join(), address()
	n.chain.SetCode(contract, true)
	n.chain.SetDelay(50 * time.Millisecond)
	byWallet := func() hosttest.Reply {
		return a.Discover(transfer, contract, "", object{"txHash": nil, "walletAddress": address()}).OK()
	}

	found := byWallet()
	atOnce(5, func(int) { n.score(found, true) })
	n.wantEarned(a, 10)

	a.Conclude(found.At("threadId"), "High Risk", "").OK()
	atOnce(3, func(int) { n.order("/resolve", object{"threadId": found.At("threadId"), "correct": true}) })
	n.wantEarned(a, 30)

	var many []hosttest.Reply
	for range 8 {
		many = append(many, byWallet())
	}
	atOnce(8, func(i int) { n.score(many[i], true) })
	n.wantEarned(a, 50)
}

func TestFault05ASuggestionSpendsItsNonceAndKeepsItsSignature(t *testing.T) {
	n := startOffline(t)
	a := n.join()
	idea := a.Message("suggestion", "", object{"area": "ux", "proposal": "a dark theme"})
	a.Send(idea).OK()
	a.Send(idea).Refusal(200, "nonce_used")

	other := a.Message("request", "", object{"requestType": behavior, "chain": "Base", "contractAddress": address(), "bounty": 1})
	other["nonce"] = idea["nonce"]
	a.Send(a.Signed(other)).Refusal(200, "nonce_used")
	n.look("/suggestions").Is("suggestions.#", 1, "counts.pending", 1, "suggestions.0.sig", idea["sig"], "suggestions.0.nonce", idea["nonce"])
}

func TestFault06AnEventIsRememberedAfterItsThreadCloses(t *testing.T) {
	n := start(t)
	a, token := n.join(), address()
	tx := n.mine(transferOf(token))
	found := n.awaitEvidence(a.Discover(transfer, token, tx), "confirmed")
	n.Clock.Skip(4 * time.Hour)
	n.awaitThread(found, "thread.status", "unresolved")

	late := n.join()
	late.Discover(transfer, token, tx).Refusal(200, "duplicate_event").Is("threadId", found.At("threadId"))

	// Even once the first report has been struck out, the event has had its reward.
	n.score(found, false).OK()
	n.awaitEvidence(late.Discover(transfer, token, tx), "confirmed")
	n.wantEarned(late, 0)
}

func TestFault07TheWalletIsNoPartOfAnEventWithATransaction(t *testing.T) {
	n := startOffline(t)
	a, token, tx := n.join(), address(), hash()
	found := a.Discover(transfer, token, tx, object{"walletAddress": address()}).OK()
	a.Discover(transfer, token, tx, object{"walletAddress": address()}).Refusal(200, "duplicate_event").Says(found.At("threadId"))
	a.Discover(removal, "0x"+strings.ToUpper(token[2:]), "0x"+strings.ToUpper(tx[2:])).Refusal(200, "duplicate_event")
	a.Discover(transfer, token, tx, object{"chain": "Base"}).OK()
}

func TestFault08ARequestClaimsNoEvent(t *testing.T) {
	n := start(t)
	finder, token := n.join(), address()
	tx := n.mine(transferOf(token))
	n.awaitEvidence(requestFor(n.join(), token, 1, object{"txHash": tx}), "confirmed")
	finder.Discover(transfer, token, tx).OK()
	n.awaitEarned(finder, 10)
}

func TestFault09UnknownIsNotTrue(t *testing.T) {
	n := start(t)
	a, token := n.join(), address()
	n.chain.SetCode(token, true)

	noRPC := a.Discover(transfer, token, hash(), object{"chain": "Base"})
	n.look("/verify/"+noRPC.OK().At("threadId")).Is("evidence.ok", "null",
		"evidence.checks", `{"contractHasCode":null,"eventConsistent":null,"txExists":null}`)
	walletOnly := a.Discover(transfer, token, "", object{"txHash": nil, "walletAddress": address()})
	n.look("/verify/"+walletOnly.OK().At("threadId")).Is("evidence.ok", "null", "evidence.checks.contractHasCode", true)

	missing := n.awaitEvidence(a.Discover(transfer, token, hash()), "missing")
	n.chain.SetDown(true)
	unreachable := a.Discover(transfer, token, n.mine(transferOf(token)))
	n.score(missing, true).Refusal(400, "false_evidence")
	n.Clock.Skip(5 * time.Hour)
	n.awaitEvidence(missing, "refuted")
	n.awaitEvidence(unreachable, "inconclusive")
	n.wantEarned(a, 0)

	n.score(noRPC, true).OK()
	n.wantEarned(a, 10)
	n.look("/audit").Is("0.actor", "admin", "0.action", "score").Says(noRPC.At("messageId"))
}

func TestFault10ASyncAloneOrAnOldBlockProvesNothing(t *testing.T) {
	n := start(t)
	a, pool := n.join(), address()
	sync, burn := event(pool, "Sync(uint112,uint112)"), event(pool, "Burn(address,uint256,uint256,address)", address(), address())
	n.awaitEvidence(a.Discover(removal, pool, n.mine(sync)), "refuted")
	n.awaitEvidence(a.Discover(addition, pool, n.mine(sync)), "refuted")
	n.awaitEvidence(a.Discover(addition, pool, n.mine(sync, burn)), "refuted")

	// The report's own timestamp is the agent's word, and counts for nothing.
	dayAgo := time.Now().Add(-24*time.Hour - time.Minute)
	old := n.chain.Mine(chaintest.Tx{MinedAt: dayAgo, Logs: []abi.Log{sync, burn}})
	n.awaitEvidence(a.Discover(removal, pool, old, object{"timestamp": dayAgo.Unix()}), "refuted")
	n.wantEarned(a, 0)

	recent := n.chain.Mine(chaintest.Tx{MinedAt: time.Now().Add(-23 * time.Hour), Logs: []abi.Log{sync, burn}})
	n.awaitEvidence(a.Discover(removal, pool, recent), "confirmed")
	n.wantEarned(a, 10)
}

func TestFault11OneAccessRuleForBothTools(t *testing.T) {
	n := startOffline(t)
	author, outsider := n.join(), n.join()
	thread := author.Discover(transfer, address(), hash(), object{"note": "the-note"}).OK().At("threadId")
	author.Investigate(thread, behavior, "the-evidence").OK()
	author.Conclude(thread, "Snipe Target", "the-rationale").OK()
	read := object{"threadId": thread}

	outsider.Tool("knowledge_read", read).Says("the-note", "the-evidence").Hides("the-rationale", "Snipe Target").
		Is("messages.2.withheld", true, "messages.2.body", "{}", "messages.2.sig", "null")
	outsider.Tool("knowledge_read", nil).Is("threads.0.conclusion", "null")
	outsider.Talk("report", read).Refusal(200, "not_contributor")
	author.Tool("knowledge_read", read).Says("the-rationale").Is("thread.conclusion", "Snipe Target")

	n.order("/resolve", object{"threadId": thread, "correct": false}).OK()
	outsider.Tool("knowledge_read", read).Says("the-note").Hides("the-evidence", "the-rationale")
	outsider.Talk("report", read).Refusal(200, "not_contributor")
	author.Talk("report", read).Is("report.messages.2.body.rationale", "the-rationale", "report.conclusion", "Snipe Target")
}

func TestFault11TheOperatorCanCloseInvestigationsToOutsiders(t *testing.T) {
	n := startOffline(t, params(`{"outsidersReadInvestigations":false}`))
	author, outsider := n.join(), n.join()
	thread := author.DiscoverAny().OK().At("threadId")
	author.Investigate(thread, behavior, "the-evidence").OK()
	outsider.Tool("knowledge_read", object{"threadId": thread}).OK().Hides("the-evidence")
	outsider.Investigate(thread, liquidity, "joining in").OK()
	outsider.Tool("knowledge_read", object{"threadId": thread}).Says("the-evidence")
}

func TestFault12PublicRoutesShowOpaqueHandles(t *testing.T) {
	n := startOffline(t)
	a, b := n.join(), n.join()
	a.Talk("set_name", object{"name": "Owl"}).OK()
	a.DiscoverAny().OK()
	b.DiscoverAny().OK()
	a.DiscoverAny().OK()

	overview := n.Get("/threads").Hides(a.ID[:10], a.Address[2:12], b.ID[:10], b.Address[2:12])
	if handle := overview.At("activity.0.agent"); len(handle) != 10 || handle != overview.At("activity.2.agent") || handle == overview.At("activity.1.agent") {
		t.Errorf("each agent should have one handle of ten digits: %s", overview.At("activity"))
	}
	n.Get("/roster").Says("Owl").Hides(a.ID[:10], a.Address[2:12], overview.At("activity.0.agent"))
	n.Get("/agent/"+a.Address).Hides("Owl", overview.At("activity.0.agent"))

	b.Talk("set_name", object{"name": "Wren"}).OK()
	cursor, err := base64.RawURLEncoding.DecodeString(n.Get("/roster?limit=1").At("nextCursor"))
	if err != nil || len(cursor) == 0 || len(cursor) > 8 {
		t.Errorf("the roster's cursor %q has room for an address: %v", cursor, err)
	}
}

func TestFault13ListsPage(t *testing.T) {
	n := startOffline(t)
	a := n.join()
	const threads = 130
	atOnce(10, func(int) {
		for range threads / 10 {
			a.DiscoverAny()
		}
	})
	n.Get("/health").Is("openThreads", threads)

	for _, tool := range []string{"discover", "knowledge_read"} {
		first := a.Tool(tool, nil).Is("threads.#", 100)
		second := a.Tool(tool, object{"cursor": first.At("nextCursor")}).Is("threads.#", threads-100, "nextCursor", "(absent)")
		for i := range threads - 100 {
			first.Hides(second.At(fmt.Sprintf("threads.%d.id", i)))
		}
	}
	first := n.look("/threads").Is("#", 100)
	n.look("/threads?limit=7&cursor="+first.Header.Get("X-Next-Cursor")).Is("#", 7)
	n.look("/threads?limit=100000").Refusal(400, "invalid_input").Says("limit")
	a.Tool("discover", object{"cursor": "not a cursor"}).Refusal(200, "invalid_input").Says("cursor")
}

func TestFault14AThreadWithNoSynthesisExpires(t *testing.T) {
	n := startOffline(t)
	a := n.join()
	found := a.DiscoverAny()
	n.Clock.Skip(4 * time.Hour)
	n.awaitThread(found, "thread.status", "unresolved")
	n.Get("/threads").Is("stats.openThreads", 0, "stats.resolved", 1)
	a.SignInAgain()
	a.Tool("discover", nil).Is("threads", "[]")
	a.Investigate(found.At("threadId"), behavior, "too late").Refusal(200, "thread_closed")
}

func TestFault15ANonConclusionIsNeverPaid(t *testing.T) {
	n := startOffline(t)
	finder, idler := n.join(), n.join()
	var threads []hosttest.Reply
	for range 2 {
		found := finder.DiscoverAny()
		n.score(found, true).OK()
		n.score(finder.Investigate(found.At("threadId"), behavior, "sound work"), true).OK()
		idler.Conclude(found.At("threadId"), "Requires Further Investigation", "").OK()
		threads = append(threads, found)
	}
	n.order("/resolve", object{"threadId": threads[0].At("threadId"), "correct": true}).OK()
	n.Clock.Skip(4 * time.Hour)
	n.awaitThread(threads[1], "thread.status", "unresolved")
	n.wantEarned(idler, 0)
}

func TestFault16ABountyGoesToAnotherAgentsAnswerOfTheRightType(t *testing.T) {
	n := startOffline(t)
	asker, offTopic, helper := n.join(), n.join(), n.join()
	asked := requestFor(asker, address(), 12, nil)
	thread := asked.OK().At("threadId")
	n.thread(asked).Is("thread.kind", "request", "thread.anomalyType", "Request · "+behavior, "thread.bounty", 12)

	n.score(offTopic.Investigate(thread, liquidity, "another type"), true).OK()
	n.score(asker.Investigate(thread, behavior, "its own answer"), true).OK()
	n.thread(asked).Is("thread.status", "open")
	n.wantEarned(offTopic, 5)
	n.wantEarned(asker, 5)

	answer, late := helper.Investigate(thread, behavior, "what was asked"), offTopic.Investigate(thread, behavior, "as well")
	n.score(answer, true).OK()
	n.score(late, true).OK()
	n.thread(asked).Is("thread.status", "resolved")
	n.wantEarned(helper, 12)
	n.wantEarned(offTopic, 5)
	helper.Talk("standing", nil).Is("rewards.0.reason", "request bounty")
}

func TestFault17AQuarantineAndThePauseHoldPayments(t *testing.T) {
	n := startOffline(t)
	suspect, other := n.join(), n.join()
	held, paused := suspect.DiscoverAny(), other.DiscoverAny()

	n.order("/quarantine", object{"agentId": suspect.ID, "on": true}).OK()
	n.score(held, true).OK()
	n.order("/killswitch", object{"on": true}).OK()
	n.score(paused, true).OK()
	n.look("/waiting").Is("#", 2)
	n.wantEarned(other, 0)

	n.order("/killswitch", object{"on": false}).OK()
	n.awaitEarned(other, 10)
	n.wantEarned(suspect, 0)
	n.order("/quarantine", object{"agentId": suspect.ID, "on": false}).OK()
	n.awaitEarned(suspect, 10)
}

func TestFault17AReversedVerdictIsRecorded(t *testing.T) {
	n := startOffline(t)
	a, next := n.join(), n.join()
	found := a.DiscoverAny()
	for range 2 {
		n.score(found, true).OK()
		n.wantEarned(a, 10)
		n.score(found, false).OK()
		n.score(found, false).OK()
		n.wantEarned(a, 0)
	}
	a.Talk("standing", nil).Is("rewards.#", 4, "rewards.0.amount", "-"+units(10), "rewards.0.reason", "reversed: discovery useful")

	// A struck-out investigation gives up the slot of its type.
	wrong := a.Investigate(found.At("threadId"), behavior, "wrong")
	n.score(wrong, true).OK()
	n.score(wrong, false).OK()
	n.score(next.Investigate(found.At("threadId"), behavior, "right"), true).OK()
	n.wantEarned(a, 0)
	n.wantEarned(next, 5)
}

func TestFault18ThereIsNoDefaultAdminKey(t *testing.T) {
	n := startOffline(t, func(c *host.Config) { c.AdminKey = "" })
	for _, guess := range []string{"", "dev-admin", hosttest.AdminKey} {
		n.With("X-Admin-Key", guess).Get("/admin/api/agents").Refusal(401, "unauthorized")
	}
	key, err := os.ReadFile(filepath.Join(n.Config.Data, host.AdminKeyFile))
	if err != nil || len(key) < 64 {
		t.Fatalf("the generated key is %q, %v", key, err)
	}
	n.Restart()
	n.With("X-Admin-Key", strings.TrimSpace(string(key))).Get("/admin/api/agents").OK()
}

func TestFault19LimitsIgnoreForgedHeadersAndSpareTheOperator(t *testing.T) {
	n := startOffline(t, func(c *host.Config) {
		c.Limits.Address, c.Limits.Wallet = host.Rate{Burst: 10, PerSecond: 0.001}, host.Rate{Burst: 3, PerSecond: 0.001}
	})
	busy, quiet := n.join(), n.join()
	for i := range 6 {
		n.With("X-Forwarded-For", fmt.Sprint("203.0.113.", i)).Get("/health").OK()
	}
	refusal := n.With("X-Forwarded-For", "203.0.113.99").Get("/health").Refusal(429, "rate_limited")
	if refusal.Header.Get("Retry-After") == "" {
		t.Error("a 429 has no Retry-After")
	}

	for range 3 {
		busy.Tool("discover", nil).OK()
	}
	busy.Tool("discover", nil).Refusal(429, "rate_limited")
	quiet.Tool("discover", nil).OK()
	n.order("/killswitch", object{"on": true}).Is("engaged", true)
}

func TestFault19TheStockLimitsTakeABurst(t *testing.T) {
	n := startOffline(t, func(c *host.Config) {
		stock, _ := host.LoadConfig("")
		c.Limits = stock.Limits
	})
	a := n.join()
	for range 100 {
		n.Get("/health").OK()
		a.Tool("discover", nil).OK()
	}
}

// Fault 20 is in sync_linux_test.go.

func TestFault21RoughEdges(t *testing.T) {
	n := startOffline(t)
	a := n.join()
	huge := strings.Repeat("x", 1<<20)
	n.Post("/auth/challenge", object{"address": huge}).Refusal(413, "too_large")
	a.Tool("contribute", object{"message": huge}).Refusal(413, "too_large")

	a.Tool("discover", nil).Is("threads", "[]")

	tools := a.Post("/mcp", object{"jsonrpc": "2.0", "id": 1, "method": "tools/list"})
	tools.Is("result.tools.0.name", "contribute", "result.tools.0.inputSchema.type", "object").Says("investigationType", "Liquidity Removal")

	a.Talk("set_name", object{"name": strings.Repeat("a", 39) + "😀"}).Is("name", strings.Repeat("a", 39))
	a.Talk("set_name", object{"name": strings.Repeat("a", 38) + "😀b"}).Is("name", strings.Repeat("a", 38)+"😀")
}
