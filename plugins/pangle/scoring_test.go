package pangle_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
	"github.com/skephost/skep/sdk-wasm/abi"
)

func TestAThreadPaysItsThreeAuthorsWithNoOperator(t *testing.T) {
	n := start(t)
	finder, analyst, judge := n.join(), n.join(), n.join()
	found, token := n.trueDiscovery(finder)
	thread := found.At("threadId")
	n.wantEarned(finder, 10)

	analyst.Investigate(thread, behavior, "the same wallet moved more in 0X"+strings.ToUpper(n.mine(transferOf(token))[2:])+".").OK()
	n.awaitEarned(analyst, 5)
	judge.Conclude(thread, "High Risk", "it is being drained").OK()
	finder.Conclude(thread, "Benign Activity", "a later one is only stored").OK()

	n.Clock.Skip(4*time.Hour - time.Minute)
	n.thread(found).Is("thread.status", "open", "thread.conclusion", "High Risk")
	n.Clock.Skip(time.Minute)
	n.awaitEarned(judge, 20)
	n.wantEarned(finder, 10)
	n.thread(found).Is("thread.status", "resolved", "thread.resolvedCorrect", 1, "messages.#", 4)
	n.Get("/agent/"+judge.Address).Is("contributions.synthesis", `{"correct":1,"total":1}`, "rewards.recent.0.reason", "synthesis correct")
	n.Get("/agent/"+finder.Address).Is("contributions.discovery", `{"total":1,"useful":1}`)
}

func TestRewardsAreParams(t *testing.T) {
	n := start(t, params(`{"rewards":{"discovery":7,"investigation":2,"synthesis":31,"suggestion":43}}`))
	a := n.join()
	found, token := n.trueDiscovery(a)
	n.wantEarned(a, 7)
	a.Investigate(found.At("threadId"), behavior, "see the ref", n.mine(transferOf(token))).OK()
	n.awaitEarned(a, 9)
	a.Conclude(found.At("threadId"), "High Risk", "").OK()
	n.order("/resolve", object{"threadId": found.At("threadId"), "correct": true}).OK()
	idea := a.Send(a.Message("suggestion", "", object{"area": "ux", "proposal": "more"})).OK()
	n.order("/suggestions/review", object{"id": idea.At("messageId"), "accept": true}).OK()
	n.wantEarned(a, 7+2+31+43)
}

func TestAnInvestigationNeedsANewTransactionOnTheSubject(t *testing.T) {
	n := start(t)
	finder, analyst, copycat := n.join(), n.join(), n.join()
	token := address()
	own := n.mine(transferOf(token))
	found := n.awaitEvidence(finder.Discover(transfer, token, own), "confirmed")
	thread := found.At("threadId")

	failed := n.chain.Mine(chaintest.Tx{To: token, Failed: true})
	analyst.Investigate(thread, behavior, "no citation").OK()
	analyst.Investigate(thread, behavior, "only the thread's own", own).OK()
	analyst.Investigate(thread, behavior, "elsewhere", n.mine(transferOf(address()))).OK()
	analyst.Investigate(thread, behavior, "it failed", failed).OK()
	analyst.Investigate(thread, behavior, "too long for a hash: "+n.mine(transferOf(token))+"0").OK()
	n.awaitThread(found, "messages.3.useful", "0")
	n.awaitThread(found, "messages.4.useful", "0")
	n.thread(found).Is("messages.1.useful", "null", "messages.2.useful", "null", "messages.5.useful", "null")
	n.wantEarned(analyst, 0)

	analyst.Investigate(thread, behavior, "a plain call to it", hash(), n.chain.Mine(chaintest.Tx{To: token})).OK()
	n.awaitEarned(analyst, 5)

	copycat.Investigate(thread, behavior, "the same type again", n.mine(transferOf(token))).OK()
	n.awaitThread(found, "messages.7.useful", "1")
	n.wantEarned(copycat, 0)
	copycat.Investigate(thread, liquidity, "another type", n.mine(transferOf(token))).OK()
	n.awaitEarned(copycat, 5)
}

func TestCitationsAreReadUpToALimit(t *testing.T) {
	n := start(t)
	analyst, hog := n.join(), n.join()
	found, token := n.trueDiscovery(n.join())
	airdrop := slices.Repeat([]abi.Log{transferOf(address())}, 3000)
	hog.Investigate(found.At("threadId"), behavior, "big ones first", n.mine(airdrop...), n.mine(transferOf(token))).OK()

	var refs []string
	for range 19 {
		refs = append(refs, n.mine(transferOf(address())))
	}
	analyst.Investigate(found.At("threadId"), liquidity, "the last ref is the one", append(refs, n.mine(transferOf(token)))...).OK()
	n.awaitEarned(analyst, 5)

	giant := transferOf(token)
	giant.Data += strings.Repeat("0", 4<<20)
	hog.Investigate(found.At("threadId"), liquidity, "too large to read", n.mine(giant)).OK()
	n.awaitEvidence(hog.Discover(transfer, token, n.mine(giant)), "inconclusive")

	// A discovery that can be read is read whole.
	hog.Discover(transfer, token, n.mine(append(airdrop, transferOf(token))...)).OK()
	n.awaitEarned(hog, 10)
	n.thread(found).Is("messages.1.useful", "null")
}

func TestOneLogEarnsOnce(t *testing.T) {
	n := start(t)
	first, second := n.join(), n.join()
	token, sender, receiver := address(), address(), address()
	n.chain.SetCode(sender, true)
	n.chain.SetCode(receiver, true)
	tx := n.mine(event(token, "Transfer(address,address,uint256)", sender, receiver))

	n.awaitEvidence(first.Discover(transfer, token, tx), "confirmed")
	n.awaitEvidence(second.Discover(transfer, sender, tx), "confirmed")
	n.awaitEvidence(second.Discover("Smart Money / Whale Accumulation", receiver, tx), "confirmed")
	n.wantEarned(first, 10)
	n.wantEarned(second, 0)

	// Two logs of one transaction are two events.
	other := address()
	tx = n.mine(transferOf(token), transferOf(other))
	n.awaitEvidence(first.Discover(transfer, token, tx), "confirmed")
	n.awaitEvidence(second.Discover(transfer, other, tx), "confirmed")
	n.wantEarned(first, 20)
	n.wantEarned(second, 10)
}

func TestTheLogMustInvolveARealContractAddress(t *testing.T) {
	n := start(t)
	a, token, wallet, bystander := n.join(), address(), address(), address()
	n.chain.SetCode(bystander, true)
	tx := n.mine(event(token, "Transfer(address,address,uint256)", wallet, address()))

	n.awaitEvidence(a.Discover(transfer, bystander, tx, object{"walletAddress": wallet}), "refuted")
	notAContract := n.awaitEvidence(a.Discover(transfer, wallet, tx), "refuted")
	n.look("/verify/"+notAContract.At("threadId")).Is("evidence.ok", false,
		"evidence.checks", `{"contractHasCode":false,"eventConsistent":true,"txExists":true}`)
	n.score(notAContract, true).Refusal(400, "false_evidence")
	n.wantEarned(a, 0)
}

func TestALogThatOnlyLooksRightIsRefuted(t *testing.T) {
	n := start(t)
	a, contract := n.join(), address()
	failed := n.chain.Mine(chaintest.Tx{Failed: true, Logs: []abi.Log{transferOf(contract)}})
	n.awaitEvidence(a.Discover(transfer, contract, failed), "refuted")
	n.awaitEvidence(a.Discover(transfer, contract, n.mine(event(contract, transferEvent, address(), address(), "0x07"))), "refuted")

	burn := event(contract, v3Burn, address(), "0x01", "0x02")
	burn.Data = "0x" + word("0x00") + word("0x00") + word("0x00")
	n.awaitEvidence(a.Discover(removal, contract, n.mine(burn)), "refuted")
	n.wantEarned(a, 0)

	burn.Data = "0x" + word("0x01") + word("0x00") + word("0x00")
	n.awaitEvidence(a.Discover(removal, contract, n.mine(burn)), "confirmed")
	n.awaitEvidence(a.Discover("New Liquidity Pool Created", contract, n.mine(event(contract, "PoolCreated(address,address,uint24,int24,address)"))), "confirmed")
	n.wantEarned(a, 20)
}

func TestAFalseReportNeverBlocksTheTrueOne(t *testing.T) {
	for name, squat := range map[string]struct{ anomalyType, evidence string }{
		"once refuted":           {removal, "refuted"},
		"waiting for a human":    {"Tax or Blacklist Change", "inconclusive"},
		"still waiting to check": {removal, "pending"},
	} {
		t.Run(name, func(t *testing.T) {
			n := start(t)
			squatter, honest, token := n.join(), n.join(), address()
			tx := n.mine(transferOf(token))
			if squat.evidence == "pending" {
				n.chain.SetHead(n.chain.Head() - chaintest.Lead)
			}
			n.awaitEvidence(squatter.Discover(squat.anomalyType, token, tx), squat.evidence)
			honest.Discover(transfer, token, tx).OK()
			n.mine()
			n.Clock.Skip(time.Minute)
			n.awaitEarned(honest, 10)
			n.wantEarned(squatter, 0)
		})
	}
}

func TestATaxChangeIsAParamListAndOthersWaitForTheOperator(t *testing.T) {
	n := start(t, params(`{"evidence":{"taxEvents":["LevyRaised(uint256)"]}}`))
	a, token := n.join(), address()
	n.awaitEvidence(a.Discover("Tax or Blacklist Change", token, n.mine(event(token, "LevyRaised(uint256)"))), "confirmed")
	unknown := n.awaitEvidence(a.Discover("Tax or Blacklist Change", token, n.mine(event(token, "Blacklisted(address)"))), "inconclusive")
	n.wantEarned(a, 10)
	n.look("/review").Is("#", 1, "0.message.id", unknown.At("messageId"))
	n.look("/verify/"+unknown.At("threadId")).Is("evidence.ok", "null", "evidence.checks.eventConsistent", "null")
	n.score(unknown, true).OK()
	n.wantEarned(a, 20)
	n.look("/review").Is("#", 0)
}

func TestADiscoveryWaitsForItsConfirmationsAndForALaggingNode(t *testing.T) {
	n := start(t)
	a, token, late := n.join(), address(), hash()
	sent := n.awaitEvidence(a.Discover(transfer, token, late), "missing")
	n.chain.Mine(chaintest.Tx{Hash: late, Logs: []abi.Log{transferOf(token)}})
	n.chain.SetHead(n.chain.Head() - chaintest.Lead)
	n.look("/verify/"+sent.At("threadId")).Is("evidence.ok", "null").Says("unconfirmed")
	n.wantEarned(a, 0)

	n.chain.SetHead(n.chain.Head() + 11)
	n.Clock.Skip(time.Minute)
	n.awaitEarned(a, 10)

	never := n.awaitEvidence(a.Discover(transfer, token, hash()), "missing")
	n.Clock.Skip(11 * time.Minute)
	n.awaitEvidence(never, "refuted")
	n.wantEarned(a, 10)
}

func TestACheckSurvivesARestart(t *testing.T) {
	n := start(t)
	a, token := n.join(), address()
	n.chain.SetDown(true)
	a.Discover(transfer, token, n.mine(transferOf(token))).OK()
	n.Restart()
	n.chain.SetDown(false)
	n.Clock.Skip(time.Minute)
	n.awaitEarned(a, 10)
	a.Talk("standing", nil).Is("reputation", 10) // and so does a token
}

func TestOverACapTheOperatorIsRefusedAndAnAutomaticRewardWaits(t *testing.T) {
	n := start(t, dailyCaps("1000", "25"))
	a := n.join()
	n.trueDiscovery(a)
	n.Clock.Skip(10 * time.Minute)
	n.trueDiscovery(a)
	n.trueDiscovery(a)
	n.wantEarned(a, 20)
	a.Talk("standing", nil).Is("rewards.#", 2)
	n.look("/waiting").Is("#", 1, "0.amount", units(10))

	byHand := a.Discover(transfer, address(), hash(), object{"chain": "Base"})
	refusal := n.score(byHand, true).Refusal(400, "over_cap")
	if refusal.Header.Get("Retry-After") == "" {
		t.Error("the refusal does not say when to try again")
	}
	n.thread(byHand).Is("messages.0.useful", "null", "thread.evidence", "unverifiable")

	// The first reward leaves the window ten minutes before the second.
	n.Clock.Skip(24*time.Hour - 9*time.Minute)
	n.awaitEarned(a, 30)
	n.look("/waiting").Is("#", 0)
	n.score(byHand, true).Refusal(400, "over_cap")
	n.Clock.Skip(10 * time.Minute)
	n.score(byHand, true).OK()
	n.wantEarned(a, 40)
}

func TestABacklogDrainsWithoutWakingEveryReward(t *testing.T) {
	n := start(t, dailyCaps("50", "30"))
	agents := []*pangletest.Agent{n.join(), n.join(), n.join(), n.join()}
	const each = 15
	for range each {
		for _, a := range agents {
			n.trueDiscovery(a)
			n.Clock.Skip(time.Second) // so that room comes for one reward at a time
		}
	}
	entries := func() int {
		count, _ := strconv.Atoi(n.AsOperator().Get("/_skep/networks/pangle/status").At("journal.entries"))
		return count
	}
	before := entries()
	for day := 1; day*5 < len(agents)*each; day++ {
		n.look("/waiting").Is("#", len(agents)*each-day*5)
		n.Clock.Skip(24 * time.Hour)
		hosttest.Eventually(t, "the day's five rewards are posted", func() bool { return n.look("/rewards").At("#") == fmt.Sprint(day*5+5) })
	}
	for _, a := range agents {
		n.wantEarned(a, 10*each)
	}
	// One call closes each thread. Waking every reward each day would take over 300 more.
	if calls := entries() - before - len(agents)*each; calls > len(agents)*each {
		t.Errorf("%d rewards took %d calls to post", len(agents)*each, calls)
	}
}

func TestARewardLargerThanTheCapHoldsUpNoOther(t *testing.T) {
	n := start(t, dailyCaps("1000", "7"))
	a := n.join()
	found, token := n.trueDiscovery(a)
	a.Investigate(found.At("threadId"), behavior, "one", n.mine(transferOf(token))).OK()
	n.awaitEarned(a, 5)
	a.Investigate(found.At("threadId"), liquidity, "two", n.mine(transferOf(token))).OK()
	n.awaitThread(found, "messages.2.useful", "1")
	n.Clock.Skip(24 * time.Hour)
	n.awaitEarned(a, 10)
	n.look("/waiting").Is("#", 1, "0.kind", "discovery")
}

func TestTheChartersGuardStopsAnOversizedReward(t *testing.T) {
	n := startOffline(t, func(c *host.Config) {
		guard := `import "encoding/json"` + "\nunits: json.Unmarshal(output.amount) & <=10e18"
		c.Networks["pangle"] = host.NetworkConfig{Charter: []byte(hosttest.Encode(object{"guards": object{"scoring": guard}}))}
	}, params(`{"rewards":{"discovery":11}}`))
	a := n.join()
	n.score(a.DiscoverAny(), true).Refusal(500, "plugin_failed").Says("rule scoring")
	n.wantEarned(a, 0)
}

func TestAThreadWithUnknownEvidenceStaysOpenUntilTheOperatorRules(t *testing.T) {
	n := startOffline(t)
	finder, judge := n.join(), n.join()
	found, idle := finder.DiscoverAny().OK(), finder.DiscoverAny().OK()
	n.score(finder.Investigate(found.At("threadId"), behavior, "by hand"), true).OK()
	judge.Conclude(found.At("threadId"), "High Risk", "").OK()

	n.Clock.Skip(5 * time.Hour)
	n.awaitThread(idle, "thread.status", "unresolved")
	n.thread(found).Is("thread.status", "open")
	n.wantEarned(judge, 0)
	n.score(found, true).OK()
	n.awaitEarned(judge, 20)
}

func TestASynthesisWithNoUsefulInvestigationIsUnresolved(t *testing.T) {
	n := start(t)
	finder, judge := n.join(), n.join()
	found, _ := n.trueDiscovery(finder)
	judge.Conclude(found.At("threadId"), "High Risk", "").OK()
	n.Clock.Skip(4 * time.Hour)
	n.awaitThread(found, "thread.status", "unresolved")
	n.thread(found).Is("thread.resolvedCorrect", 0)
	n.wantEarned(judge, 0)
}

func TestTheDailySubmissionLimitEndsAtMidnight(t *testing.T) {
	n := startOffline(t, params(`{"submissionsPerDay":2}`))
	n.Clock.Skip(time.Until(time.Now().Truncate(24 * time.Hour).Add(25 * time.Hour)))
	a := n.join()
	a.DiscoverAny().OK()
	a.DiscoverAny().OK()
	a.DiscoverAny().Refusal(200, "daily_limit").Says(`"retryAfter":82`)
	n.join().DiscoverAny().OK()
	n.Clock.Skip(23 * time.Hour)
	a.SignInAgain()
	a.DiscoverAny().OK()
}
