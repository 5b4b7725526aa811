package main

import (
	"strings"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// ThreadStatus says whether a thread takes replies, and if not, how it ended.
type ThreadStatus string

const (
	open       ThreadStatus = "open"
	resolved   ThreadStatus = "resolved"
	unresolved ThreadStatus = "unresolved"
)

// The kinds of thread.
const (
	anomalyKind = "anomaly"
	requestKind = "request"
)

// requestTopic starts the anomaly type of a request thread. The type of investigation that it asks for follows.
const requestTopic = "Request · "

// Subject is what a thread is about, in the letter case that it was sent in.
type Subject struct {
	Chain           string  `json:"chain"`
	AnomalyType     string  `json:"anomalyType"`
	ContractAddress string  `json:"contractAddress"`
	TxHash          *string `json:"txHash"`
	WalletAddress   *string `json:"walletAddress"`
}

func (s *Subject) tx() string            { return lowerOrEmpty(s.TxHash) }
func (s *Subject) contract() sdk.Address { return sdk.AddressOf(s.ContractAddress) }
func (s *Subject) wallet() sdk.Address   { return sdk.Address(lowerOrEmpty(s.WalletAddress)) }

func (s *Subject) event() Event {
	if s.TxHash == nil {
		return Event{s.Chain, string(s.contract()), string(s.wallet())}
	}
	return Event{s.Chain, string(s.contract()), s.tx()}
}

func lowerOrEmpty(text *string) string {
	if text == nil {
		return ""
	}
	return strings.ToLower(*text)
}

type ThreadRow struct {
	ID string `json:"id"`
	Subject
	Kind              string       `json:"kind"`
	Bounty            int64        `json:"bounty"`
	DiscovererAgentID string       `json:"discovererAgentId"`
	DiscoveryMsgID    string       `json:"discoveryMsgId"`
	Status            ThreadStatus `json:"status"`
	Conclusion        *string      `json:"conclusion"`
	ConclusionMsgID   *string      `json:"conclusionMsgId"`
	CreatedAt         int64        `json:"createdAt"`
	TargetResolveAt   int64        `json:"targetResolveAt"`
	ResolvedAt        *int64       `json:"resolvedAt"`
	ResolvedCorrect   *Bit         `json:"resolvedCorrect"`
	Evidence          Proof        `json:"evidence"`
}

type Thread struct {
	ThreadRow
	Number         int64       `json:"number"`
	Opener         sdk.Address `json:"opener"`
	Investigations int         `json:"investigations,omitempty"`

	// For each type of investigation, the useful one that came first.
	FirstOfType map[string]string `json:"firstOfType,omitempty"`
	// The investigation that won the bounty.
	BountyWinner string `json:"bountyWinner,omitempty"`
	// Whether it was resolved by its synthesis.
	SynthesisCorrect bool `json:"synthesisCorrect,omitempty"`
}

// Bit is a boolean as Pangle's rows write it.
type Bit int

func bit(b bool) *Bit {
	if b {
		return new(Bit(1))
	}
	return new(Bit(0))
}

func (b *Bit) isSet() bool { return b != nil && *b == 1 }

func (t *Thread) row() ThreadRow { return t.ThreadRow }
func (t *Thread) save()          { threads.Set(t.ID, t) }

func (t *Thread) hasContributor(wallet sdk.Address) bool {
	return t.Opener == wallet || repliers.Has(Replier{t.ID, wallet})
}

func kindOf(anomalyType string) string {
	if strings.HasPrefix(anomalyType, requestTopic) {
		return requestKind
	}
	return anomalyKind
}

// openThread starts a thread with the submission as its first message.
func openThread(c *sdk.Call, s *Submission, subject Subject, bounty int64) Receipt {
	thread := &Thread{Opener: c.Caller, ThreadRow: ThreadRow{
		ID: c.NewID("thread_"), Subject: subject, Kind: kindOf(subject.AnomalyType), Bounty: bounty,
		DiscovererAgentID: s.author.AgentID, Status: open, Evidence: unverifiable,
		CreatedAt: c.Now.Unix(), TargetResolveAt: c.Now.Unix() + params.SynthesisWindowSeconds,
	}}
	thread.Number = totals.Update(func(t *Totals) { t.Threads++; t.OpenThreads++ }).Threads
	line := noLine
	if thread.isCheckable() {
		if thread.Evidence = pending; thread.Kind == anomalyKind {
			line = discoveryLine(thread)
		}
	}
	thread.DiscoveryMsgID = s.post(c, thread, line).ID
	if thread.Evidence == pending && line == noLine { // a request has no rivals to wait for
		checking.Set(thread.DiscoveryMsgID, c.Now)
	}
	threads.Insert(thread.ID, thread)
	board.Insert(thread.Number, new(thread.summary()))
	thread.closeOnTime()
	return Receipt{thread.ID, thread.DiscoveryMsgID}
}

// isCheckable is false of a discovery that names only a wallet, which gives the chain nothing to bear out.
func (t *Thread) isCheckable() bool {
	return (t.Kind == requestKind || t.TxHash != nil) && sdk.Chain(t.Chain).Served()
}

// reconsider is for news that a thread may have been kept open for, past its window.
func (t *Thread) reconsider(c *sdk.Call) {
	if t.Status == open && c.Now.Unix() >= t.TargetResolveAt {
		t.closeOnTime()
	}
}

func (t *Thread) closeOnTime() { closing.Set(t.ID, time.Unix(t.TargetResolveAt, 0)) }

// close ends a thread. The caller saves it.
func (t *Thread) close(c *sdk.Call, status ThreadStatus) {
	t.Status, t.ResolvedAt = status, new(c.Now.Unix())
	if status == resolved || t.Conclusion != nil {
		t.ResolvedCorrect = bit(status == resolved)
	}
	totals.Update(func(t *Totals) { t.OpenThreads-- })
	board.Delete(t.Number)
	closing.Cancel(t.ID)
}
