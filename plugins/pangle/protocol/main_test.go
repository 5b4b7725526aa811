package main

import (
	"fmt"
	"testing"
	"time"

	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

type object = map[string]any

var subject = sdktest.Address("token")

// swarm is the protocol with stand-ins for its rules: any receipt shows any anomaly, and all new work earns 10 PANG.
type swarm struct {
	*sdktest.Network
	t          *testing.T
	ethereum   *sdktest.Chain
	alice, bob sdktest.Caller
	nonces     int
}

func startSwarm(t *testing.T) *swarm {
	s := &swarm{t: t, ethereum: &sdktest.Chain{Contracts: []sdk.Address{subject}}, Network: sdktest.Start(t, `{
		"synthesisWindowSeconds": 3600,
		"submissionsPerDay": 3,
		"evidence": {"missingSeconds": 600, "retrySeconds": 14400, "maxCitations": 20}
	}`)}
	s.Chains["Ethereum"] = s.ethereum
	sdktest.Fill(s.Network, "detector", func(*slots.Claim) slots.Finding {
		return slots.Finding{Verdict: slots.Confirmed, Logs: []int{0}}
	})
	sdktest.Fill(s.Network, "scoring", func(work *slots.Work) (worth slots.Worth) {
		if !work.Repeat {
			worth.Amount = sdk.Tokens(10, slots.Decimals)
		}
		return worth
	})
	s.alice, s.bob = s.SignIn("alice", "signIn"), s.SignIn("bob", "signIn")
	return s
}

func txHash(number int) string { return fmt.Sprintf("0x%064x", number) }

// mine puts a transaction on the chain, and returns its hash.
func (s *swarm) mine() string {
	tx := txHash(len(s.ethereum.Receipts) + 1)
	s.ethereum.Receipts = append(s.ethereum.Receipts, abi.Receipt{Tx: tx, Logs: []abi.Log{{Address: string(subject)}}})
	return tx
}

func (s *swarm) say(agent sdktest.Caller, kind MessageType, threadID string, body object) sdktest.Reply {
	s.t.Helper()
	s.nonces++
	return agent.Try("contribute", object{"message": object{"type": kind, "nonce": fmt.Sprint(s.nonces), "task": threadID, "body": body}})
}

func (s *swarm) report(agent sdktest.Caller, tx string) sdktest.Reply {
	s.t.Helper()
	return s.say(agent, discovery, "", object{"chain": "Ethereum", "anomalyType": "Large Token Transfer", "contractAddress": subject, "txHash": tx})
}

func (s *swarm) open(agent sdktest.Caller, tx string) Receipt {
	s.t.Helper()
	return sdktest.As[Receipt](s.report(agent, tx))
}

func (s *swarm) wantPANG(agent sdktest.Caller, want string) {
	s.t.Helper()
	if got := s.Balance(pang, agent.Address).InTokens(slots.Decimals); got != want {
		s.t.Fatalf("the agent holds %s PANG, want %s", got, want)
	}
}

func (s *swarm) wantThread(fields string) {
	s.t.Helper()
	s.Operator().Call("listThreads", nil).Has("[" + fields + "]")
}

func TestAThreadPaysEachOfItsSteps(t *testing.T) {
	s := startSwarm(t)
	tx := s.mine()
	thread := s.open(s.alice, tx).ThreadID
	s.wantPANG(s.alice, "10")
	s.report(s.bob, tx).Refused("duplicate_event")

	s.say(s.bob, investigation, thread, object{"investigationType": "Smart Money Tracking", "evidence": "see " + s.mine()})
	s.say(s.bob, synthesis, thread, object{"conclusion": "High Risk"})
	s.Advance(time.Hour - time.Second)
	s.wantPANG(s.bob, "10")
	s.Advance(time.Second)
	s.wantPANG(s.bob, "20")
	s.wantThread(`{"status": "resolved"}`)
	s.say(s.alice, synthesis, thread, object{"conclusion": "Benign Activity"}).Refused("thread_closed")
}

func TestATransactionThatNeverAppearsEarnsNothing(t *testing.T) {
	s := startSwarm(t)
	s.open(s.alice, txHash(99))
	s.Advance(599 * time.Second)
	s.wantThread(`{"evidence": "missing"}`)
	s.Advance(2 * time.Second)
	s.wantThread(`{"evidence": "refuted"}`)
	s.wantPANG(s.alice, "0")
}

func TestAReportOutwaitsANodeThatIsDown(t *testing.T) {
	s := startSwarm(t)
	s.ethereum.Unavailable = abi.ReasonUnreachable
	s.open(s.alice, s.mine())
	s.Advance(30 * time.Minute)
	s.wantThread(`{"evidence": "pending"}`)
	s.ethereum.Unavailable = ""
	s.Advance(10 * time.Minute)
	s.wantPANG(s.alice, "10")
}

func TestTheDailyLimitEndsAtMidnight(t *testing.T) {
	s := startSwarm(t)
	s.Advance(23 * time.Hour)
	for range 3 {
		s.open(s.alice, s.mine())
	}
	if refusal := s.report(s.alice, s.mine()).Refused("daily_limit"); refusal.RetryAfter != 3600 {
		t.Errorf("the agent is to wait %d seconds", refusal.RetryAfter)
	}
	s.Advance(time.Hour)
	s.open(s.alice, s.mine())
	s.wantPANG(s.alice, "40")
}

func TestRewardsOverACapWaitInLine(t *testing.T) {
	s := startSwarm(t)
	s.DenyNextPosting(abi.Denial{Code: abi.DeniedOverCap, RetryAt: s.Now().Add(time.Minute).UnixMilli()})
	s.open(s.alice, s.mine())
	s.open(s.alice, s.mine())
	s.open(s.bob, s.mine())
	s.wantPANG(s.alice, "0")
	s.wantPANG(s.bob, "10")
	s.Advance(time.Minute)
	s.wantPANG(s.alice, "20")
}

func TestAMintThatFailsIsTriedAgain(t *testing.T) {
	s := startSwarm(t)
	s.Deployment = &abi.Deployment{Contracts: map[string]string{"token": string(sdktest.Address("PANG"))}}
	s.open(s.alice, s.mine())
	key := s.Effects()[0].Key
	s.End(abi.Outcome{Key: key, Reason: "it reverted"})
	s.wantPANG(s.alice, "10")

	s.Advance(time.Minute)
	s.End(abi.Outcome{Key: key, Done: true, Tx: "0x01"})
	s.wantPANG(s.alice, "0")
	s.alice.Call("standing", nil).Has(`{"reputation": 10, "rewards": [{"minting": "done", "txHash": "0x01"}]}`)
}

func TestAMintedRewardThatIsStruckOutIsMadeUpByTheNext(t *testing.T) {
	s := startSwarm(t)
	s.Deployment = &abi.Deployment{Contracts: map[string]string{"token": string(sdktest.Address("PANG"))}}
	first := s.open(s.alice, s.mine())
	s.End(abi.Outcome{Key: s.Effects()[0].Key, Done: true})
	s.Operator().Call("score", Verdict{MessageID: first.MessageID, Useful: false})
	s.wantPANG(s.alice, "-10")

	s.open(s.alice, s.mine())
	s.wantPANG(s.alice, "0")
	if effects := s.Effects(); len(effects) > 0 {
		t.Errorf("the host is asked for %+v", effects)
	}
}
