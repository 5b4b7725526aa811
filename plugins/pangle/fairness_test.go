package pangle_test

import (
	"testing"
	"time"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/hosttest"
)

// unconfirmed leaves the latest transaction short of its confirmations.
func (n *network) unconfirmed(tx string) string {
	n.chain.SetHead(n.chain.Head() - chaintest.Lead)
	return tx
}

// letChecksBackOff moves on until a message that is still waiting has been checked again, and so will not be for minutes.
func (n *network) letChecksBackOff() {
	entries := func() string { return n.AsOperator().Get("/_skep/networks/pangle/status").At("journal.entries") }
	for range 2 {
		before := entries()
		n.Clock.Skip(10 * time.Minute)
		hosttest.Eventually(n.t, "the message is checked again", func() bool { return entries() != before })
	}
}

func TestACopierCannotOvertakeADiscoveryThatWaitsForConfirmations(t *testing.T) {
	n := start(t)
	finder, copier, token := n.join(), n.join(), address()
	tx := n.unconfirmed(n.mine(transferOf(token)))
	finder.Discover(transfer, token, tx).OK()
	n.letChecksBackOff()

	n.mine()
	n.awaitEvidence(copier.Discover("Significant Holder Threshold Crossed", token, tx), "confirmed")
	n.wantEarned(finder, 10)
	n.wantEarned(copier, 0)
}

func TestACopierCannotOvertakeAnInvestigationButAMadeUpOneHoldsUpNobody(t *testing.T) {
	n := start(t)
	liar, analyst, copier, token := n.join(), n.join(), n.join(), address()
	n.chain.SetCode(token, true)
	asked := n.awaitEvidence(requestFor(n.join(), token, 25, nil), "confirmed")
	thread, tx := asked.At("threadId"), n.unconfirmed(n.mine(transferOf(token)))
	analyst.Investigate(thread, behavior, "found it", tx).OK()
	n.letChecksBackOff()

	n.mine()
	copier.Investigate(thread, behavior, "x", tx).OK()
	n.awaitThread(asked, "messages.2.useful", "1")
	n.wantEarned(analyst, 30)
	n.wantEarned(copier, 0)

	found, token := n.trueDiscovery(n.join())
	liar.Investigate(found.At("threadId"), behavior, "trust me", hash()).OK()
	copier.Investigate(found.At("threadId"), behavior, "its own work", n.mine(transferOf(token))).OK()
	n.awaitEarned(copier, 5)
}

func TestAThreadWaitsForAnInvestigationThatIsBeingChecked(t *testing.T) {
	n := start(t)
	judge := n.join()
	found, token := n.trueDiscovery(n.join())
	idle, _ := n.trueDiscovery(n.join())
	judge.Conclude(found.At("threadId"), "High Risk", "").OK()
	n.Clock.Skip(4*time.Hour - time.Minute)
	n.join().Investigate(found.At("threadId"), behavior, "just in time", n.unconfirmed(n.mine(transferOf(token)))).OK()

	n.Clock.Skip(2 * time.Minute)
	n.awaitThread(idle, "thread.status", "unresolved")
	n.mine()
	n.Clock.Skip(10 * time.Minute)
	n.awaitEarned(judge, 20)
}

func TestARefutedRequestPaysNoBounty(t *testing.T) {
	n := start(t)
	analyst, notAContract := n.join(), address()
	asked := n.awaitEvidence(requestFor(n.join(), notAContract, 25, nil), "refuted")
	analyst.Investigate(asked.At("threadId"), behavior, "it was sent this", n.chain.Mine(chaintest.Tx{To: notAContract})).OK()
	n.awaitThread(asked, "messages.1.useful", "1")
	n.wantEarned(analyst, 5)
}

func TestTheOperatorCanStrikeOutASynthesis(t *testing.T) {
	n := startOffline(t)
	finder, judge := n.join(), n.join()
	concluded := func() hosttest.Reply {
		found := finder.DiscoverAny()
		n.score(found, true).OK()
		n.score(finder.Investigate(found.At("threadId"), behavior, "sound"), true).OK()
		return judge.Conclude(found.At("threadId"), "High Risk", "")
	}
	early, late := concluded(), concluded()
	n.score(early, false).OK()
	n.Clock.Skip(4 * time.Hour)
	n.awaitThread(early, "thread.status", "unresolved")
	n.awaitEarned(judge, 20)

	for _, step := range []struct {
		useful          bool
		earned, correct int
	}{{true, 20, 1}, {false, 0, 0}, {false, 0, 0}, {true, 20, 1}} {
		n.score(late, step.useful).OK()
		n.score(early, step.useful).OK()
		n.wantEarned(judge, step.earned)
		n.Get("/agent/"+judge.Address).Is("contributions.synthesis.correct", step.correct)
	}
}

func TestAReversalFreesWhatWasWronglyHeld(t *testing.T) {
	n := start(t)
	wrong, right, token := n.join(), n.join(), address()
	tx := n.mine(transferOf(token))
	mistaken := n.awaitEvidence(wrong.Discover("Tax or Blacklist Change", token, tx), "inconclusive")
	n.score(mistaken, true).OK()
	n.score(mistaken, false).OK()
	found := n.awaitEvidence(right.Discover(transfer, token, tx), "confirmed")
	n.wantEarned(right, 10)

	first, second := wrong.Investigate(found.At("threadId"), behavior, "one"), right.Investigate(found.At("threadId"), behavior, "two")
	n.score(first, true).OK()
	n.score(second, true).OK()
	n.score(first, false).OK()
	for range 2 {
		n.score(second, true).OK()
		n.score(found, true).OK()
	}
	n.wantEarned(wrong, 0)
	n.wantEarned(right, 15)
}

func TestAReportFromBeforeThereWasAnRPCBlocksNoOtherAnomaly(t *testing.T) {
	n := startOffline(t)
	honest, token := n.join(), address()
	n.chain = chaintest.NewNode(t, 1)
	tx := n.mine(transferOf(token))
	n.join().Discover(removal, token, tx).OK()

	n.Config.Chains["Ethereum"] = host.ChainConfig{RPC: host.URLs{n.chain.URL}}
	n.Restart()
	honest.Discover(transfer, token, tx).OK()
	n.awaitEarned(honest, 10)
}

func TestSmallRewardsWaitBehindALargeOne(t *testing.T) {
	n := start(t, dailyCaps("15", "200"))
	waiter, latecomer := n.join(), n.join()
	found, token := n.trueDiscovery(n.join())
	n.trueDiscovery(waiter)
	n.Clock.Skip(time.Minute)
	latecomer.Investigate(found.At("threadId"), behavior, "it would fit", n.mine(transferOf(token))).OK()
	n.awaitThread(found, "messages.1.useful", "1")
	n.wantEarned(latecomer, 0)

	n.Clock.Skip(24 * time.Hour)
	n.awaitEarned(waiter, 10)
	n.awaitEarned(latecomer, 5)
}
