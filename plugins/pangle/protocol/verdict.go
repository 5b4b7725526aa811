package main

import (
	"time"

	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// check scores a message by what the chain shows, with no operator.
func check(c *sdk.Call, messageID string) error {
	message := messages.Load(messageID)
	thread := threads.Load(message.ThreadID)

	if message.Type == investigation {
		switch awaitChain(c, message, examineCitations(sdk.Decode(investigations, message.Body), thread)) {
		case confirmed:
			return creditInvestigation(c, message, thread)
		case refuted:
			message.mark(c, false)
		}
		return nil
	}

	evidence := examine(thread)
	// A transaction that was found missing is not redeemed by the node's going down.
	if evidence.proof == pending && thread.Evidence == missing && c.Now.Unix() >= message.CreatedAt+params.Evidence.RetrySeconds {
		evidence.proof = missing
	}
	proof := awaitChain(c, message, evidence.proof)
	if proof != pending {
		thread.setProof(c, proof)
	}
	switch {
	case message.Type != discovery:
	case proof == confirmed:
		return creditDiscovery(c, message, thread, evidence.logs)
	case proof == refuted:
		message.mark(c, false)
	}
	return nil
}

// awaitChain asks again later while the answer may still change, and otherwise makes it final.
func awaitChain(c *sdk.Call, message *Message, proof Proof) Proof {
	waited := c.Now.Unix() - message.CreatedAt
	switch {
	case proof == missing && waited >= params.Evidence.MissingSeconds:
		return refuted
	case proof == pending && waited >= params.Evidence.RetrySeconds:
		return inconclusive
	case proof == missing || proof == pending:
		checking.Set(message.ID, c.Now.Add(time.Duration(min(max(waited/2, 2), 600))*time.Second))
	}
	return proof
}

func (t *Thread) setProof(c *sdk.Call, proof Proof) {
	if t.Evidence == proof {
		return
	}
	t.Evidence = proof
	t.save()
	// A thread whose window is over may have been kept open for this.
	if t.Status == open && c.Now.Unix() >= t.TargetResolveAt {
		t.closeOnTime()
	}
}

type Verdict struct {
	MessageID string   `json:"messageId"`
	Useful    bool     `json:"useful"`
	Score     *float64 `json:"score,omitempty"`
}

// score is the operator's verdict on a message. It overrules the automatic one, but never the chain.
func score(c *sdk.Call, in Verdict) (sdk.OK, error) {
	message := messages.Get(in.MessageID)
	if message == nil {
		return sdk.OK{}, errUnknownMessage
	}
	thread := threads.Load(message.ThreadID)
	var err error
	switch {
	case !in.Useful:
		err = discredit(c, message, thread)
	case message.Useful.isSet():
	case message.Type == discovery || message.Type == request:
		err = vouchFor(c, message, thread)
	case message.Type == investigation:
		err = creditInvestigation(c, message, thread)
	default:
		message.mark(c, true)
	}
	if in.Score != nil {
		message.Score = in.Score
		message.save()
	}
	audit(c, "admin", "score", in)
	return sdk.Done, err
}

// checkNotFalse refuses the operator's yes if the chain says no, or said no when it last answered.
func checkNotFalse(thread *Thread) (*Evidence, error) {
	evidence := examine(thread)
	switch {
	case evidence.proof.contradicted():
		return nil, errFalseEvidence.Because(evidence.Detail)
	case thread.Evidence.contradicted() && evidence.proof != confirmed && evidence.proof != inconclusive:
		return nil, errFalseEvidence.Because("it did when it last answered, and " + evidence.Detail)
	}
	return evidence, nil
}

func vouchFor(c *sdk.Call, message *Message, thread *Thread) error {
	evidence, err := checkNotFalse(thread)
	if err != nil {
		return err
	}
	if evidence.proof == confirmed {
		thread.setProof(c, confirmed)
	} else {
		thread.setProof(c, vouched)
	}
	if message.Type == request {
		message.mark(c, true)
		return nil
	}
	return creditDiscovery(c, message, thread, evidence.logs)
}

// creditDiscovery pays for an event once, and for a log once, whichever contracts and wallets are cited with it.
func creditDiscovery(c *sdk.Call, message *Message, thread *Thread, logs []int) error {
	first := claimOnce(firstToFind, thread.event(), message.ID)
	if first && len(logs) > 0 {
		first = false
		for _, position := range logs {
			if first = claimOnce(firstToCite, EventLog{thread.Chain, thread.tx(), position}, message.ID); first {
				break
			}
		}
	}
	message.mark(c, true)
	return earn(c, message.award(slots.Discovery), message.work(slots.Discovery, thread, !first))
}

// claimOnce reports whether the message is the first to claim the key.
func claimOnce[K any](claims *sdk.Map[K, string], key K, messageID string) bool {
	if holder := claims.Get(key); holder != nil {
		return *holder == messageID
	}
	claims.Set(key, &messageID)
	return true
}

// creditInvestigation pays the first useful one of each type. A request's bounty is a prize apart from that.
func creditInvestigation(c *sdk.Call, message *Message, thread *Thread) error {
	kind := sdk.Decode(investigations, message.Body).InvestigationType
	message.mark(c, true)
	repeat := thread.FirstOfType[kind] != ""
	if !repeat {
		if thread.FirstOfType == nil {
			thread.FirstOfType = map[string]string{}
		}
		thread.FirstOfType[kind] = message.ID
	}
	err := earn(c, message.award(slots.Investigation), message.work(slots.Investigation, thread, repeat))
	if err == nil && thread.Kind == requestKind && (thread.Status == open || thread.BountyWinner == message.ID) {
		err = offerBounty(c, message, thread, kind)
	}
	thread.save()
	return err
}

func offerBounty(c *sdk.Call, message *Message, thread *Thread, kind string) error {
	work, bounty := message.work(slots.Bounty, thread, false), message.award(slots.Bounty)
	work.Bounty = &slots.Offer{
		Offered: thread.Bounty, AsRequested: thread.AnomalyType == requestTopic+kind, OwnRequest: message.FromAddress == thread.Opener,
	}
	if err := earn(c, bounty, work); err != nil || bounty.Amount.IsZero() {
		return err
	}
	if thread.BountyWinner = message.ID; thread.Status == open {
		thread.close(c, resolved)
	}
	return nil
}

// discredit rules a message not useful, and takes back what it earned for being useful.
func discredit(c *sdk.Call, message *Message, thread *Thread) error {
	message.mark(c, false)
	switch message.Type {
	case discovery, request:
		if thread.Evidence.contradicted() {
			thread.setProof(c, refuted)
		} else {
			thread.setProof(c, dismissed)
		}
		return withdraw(c, message.ID, slots.Discovery)
	case investigation:
		if kind := sdk.Decode(investigations, message.Body).InvestigationType; thread.FirstOfType[kind] == message.ID {
			delete(thread.FirstOfType, kind)
			thread.save()
		}
		return withdraw(c, message.ID, slots.Investigation, slots.Bounty)
	}
	return nil
}

func (m *Message) work(kind slots.WorkKind, thread *Thread, repeat bool) slots.Work {
	return slots.Work{Kind: kind, Repeat: repeat, NthToday: m.NthToday, Chain: thread.Chain, AnomalyType: thread.AnomalyType}
}

func (m *Message) award(kind slots.WorkKind) *Award {
	return &Award{Kind: kind, Wallet: m.FromAddress, ThreadID: m.ThreadID, MessageID: m.ID}
}
