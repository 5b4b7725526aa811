package main

import (
	"cmp"
	"encoding/hex"

	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func creditDiscovery(c *sdk.Call, message *Message, thread *Thread, evidence *Evidence) error {
	repeat := !claimDiscovery(thread, evidence)
	message.mark(c, true)
	return earn(c, message.award(slots.Discovery, thread), message.work(slots.Discovery, thread, repeat))
}

// creditInvestigation pays the first useful one of each type. A request's bounty is a prize apart from that.
func creditInvestigation(c *sdk.Call, message *Message, thread *Thread) error {
	kind := sdk.Decode(investigations, message.Body).InvestigationType
	message.mark(c, true)
	repeat := cmp.Or(thread.FirstOfType[kind], message.ID) != message.ID
	if !repeat {
		if thread.FirstOfType == nil {
			thread.FirstOfType = map[string]string{}
		}
		thread.FirstOfType[kind] = message.ID
	}
	err := earn(c, message.award(slots.Investigation, thread), message.work(slots.Investigation, thread, repeat))
	offered := thread.Status == open && !thread.Evidence.fell() && !thread.Evidence.contradicted()
	if err == nil && thread.Kind == requestKind && (offered || thread.BountyWinner == message.ID) {
		err = offerBounty(c, message, thread, kind)
	}
	thread.save()
	return err
}

func offerBounty(c *sdk.Call, message *Message, thread *Thread, kind string) error {
	work, bounty := message.work(slots.Bounty, thread, false), message.award(slots.Bounty, thread)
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
		// An event that the chain showed has had its reward. One that was only vouched for is still to be found.
		if thread.Evidence == vouched {
			releaseDiscovery(thread)
		}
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

func (m *Message) award(kind slots.WorkKind, thread *Thread) *Award {
	event := thread.event()
	subject := sdk.SHA256([]byte(event.Chain + event.Contract + event.TxOrWallet))
	return &Award{Kind: kind, Wallet: m.FromAddress, ThreadID: m.ThreadID, MessageID: m.ID, Subject: hex.EncodeToString(subject[:8])}
}
