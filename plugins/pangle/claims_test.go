package pangle_test

import (
	"slices"
	"testing"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// sharedLog mines a transfer that can be reported on two contracts, beside a transfer of a third.
func (n *network) sharedLog() (tx, token, sender, third string) {
	token, sender, third = address(), address(), address()
	n.chain.SetCode(sender, true)
	return n.mine(event(token, transferEvent, sender, address()), transferOf(third)), token, sender, third
}

// blindSpots are the ways in which a receipt cannot be read. Each returns what ends it.
var blindSpots = map[string]func(*network) (end func()){
	"unconfirmed": func(n *network) func() {
		n.unconfirmed("")
		return func() { n.mine() }
	},
	"node down": func(n *network) func() {
		n.chain.SetDown(true)
		return func() { n.chain.SetDown(false) }
	},
	"no RPC": func(n *network) func() {
		served := n.Config.Chains
		n.Config.Chains = nil
		n.Restart()
		return func() {
			n.Config.Chains = served
			n.Restart()
		}
	},
}

func TestALogThatWasPaidUnreadDoesNotEarnAgain(t *testing.T) {
	for name, blind := range blindSpots {
		t.Run(name, func(t *testing.T) {
			n := start(t)
			finder, copier, other := n.join(), n.join(), n.join()
			tx, token, sender, third := n.sharedLog()
			end := blind(n)
			n.score(finder.Discover(transfer, token, tx), true).OK()
			n.wantEarned(finder, 10)

			end()
			n.awaitEvidence(copier.Discover(transfer, sender, tx), "confirmed")
			n.awaitEvidence(other.Discover(transfer, third, tx), "confirmed")
			n.wantEarned(copier, 0)
			n.wantEarned(other, 10)
		})
	}
}

func TestAnUnreadVerdictDoesNotPayForALogThatHasEarned(t *testing.T) {
	for name, blind := range blindSpots {
		t.Run(name, func(t *testing.T) {
			n := start(t)
			finder, copier, other := n.join(), n.join(), n.join()
			tx, token, sender, third := n.sharedLog()
			n.awaitEvidence(finder.Discover(transfer, token, tx), "confirmed")

			blind(n)
			n.score(copier.Discover(transfer, sender, tx), true).OK()
			n.score(other.Discover(transfer, third, tx), true).OK()
			n.wantEarned(finder, 10)
			n.wantEarned(copier, 0)
			n.wantEarned(other, 10)
		})
	}
}

func TestARepeatIsStillOneWhenTheNodeIsDown(t *testing.T) {
	n := start(t)
	copier := n.join()
	tx, token, sender, _ := n.sharedLog()
	n.awaitEvidence(n.join().Discover(transfer, token, tx), "confirmed")
	repeat := n.awaitEvidence(copier.Discover(transfer, sender, tx), "confirmed")

	n.chain.SetDown(true)
	n.score(repeat, true).OK()
	n.wantEarned(copier, 0)
}

func TestReversingAnUnreadVerdictFreesItsLog(t *testing.T) {
	n := startOffline(t)
	n.chain = chaintest.NewNode(t, 1)
	mistaken, early, late := n.join(), n.join(), n.join()
	firstTx, firstToken, firstSender, _ := n.sharedLog()
	secondTx, secondToken, secondSender, _ := n.sharedLog()
	first, second := mistaken.Discover(transfer, firstToken, firstTx), mistaken.Discover(transfer, secondToken, secondTx)
	n.score(first, true).OK()
	n.score(second, true).OK()
	n.Config.Chains["Ethereum"] = host.ChainConfig{RPC: host.URLs{n.chain.URL}}
	n.Restart()

	n.score(first, false).OK()
	n.awaitEvidence(early.Discover(transfer, firstSender, firstTx), "confirmed")
	n.wantEarned(early, 10)

	repeat := n.awaitEvidence(late.Discover(transfer, secondSender, secondTx), "confirmed")
	n.wantEarned(late, 0)
	n.score(second, false).OK()
	n.score(repeat, true).OK()
	n.wantEarned(late, 10)
	n.score(second, true).OK()
	n.wantEarned(mistaken, 0)
}

func TestAnUnreadRepeatEarnsOnceItsOwnLogCanBeRead(t *testing.T) {
	n := start(t)
	second, token, pool := n.join(), address(), address()
	tx := n.mine(event(token, transferEvent, pool, address()), transferOf(pool))
	n.awaitEvidence(n.join().Discover(transfer, token, tx), "confirmed")

	n.chain.SetDown(true)
	sent := second.Discover(transfer, pool, tx)
	n.score(sent, true).OK()
	n.wantEarned(second, 0)
	n.chain.SetDown(false)
	n.score(sent, true).OK()
	n.wantEarned(second, 10)
}

func TestUnreadVerdictsFindTheirLogsInALargeReceipt(t *testing.T) {
	n := start(t)
	finder, other, tokens := n.join(), n.join(), []string{address(), address(), address(), address()}
	logs := slices.Repeat([]abi.Log{transferOf(address())}, 8000)
	for _, token := range tokens {
		logs = append(logs, transferOf(token))
	}
	tx := n.mine(logs...)
	n.chain.SetDown(true)
	for _, token := range tokens[1:] {
		n.score(finder.Discover(transfer, token, tx), true).OK()
	}
	n.wantEarned(finder, 30)

	n.chain.SetDown(false)
	other.Discover(transfer, tokens[0], tx).OK()
	n.awaitEarned(other, 10)
}
