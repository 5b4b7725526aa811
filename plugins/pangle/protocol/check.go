package main

import (
	"time"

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
		case missing, inconclusive: // a made-up citation must not keep others waiting
			if message.Line != noLine {
				message.leaveLine(c)
			}
		}
		return nil
	}

	evidence := examine(thread)
	if message.Type == discovery && evidence.proof == confirmed && placeOneUnread(thread.transaction(), evidence.receipt) {
		checking.Set(message.ID, c.Now)
		return nil
	}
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
		return creditDiscovery(c, message, thread, evidence)
	case proof == refuted:
		message.mark(c, false)
	case proof != pending && proof != missing:
		message.leaveLine(c)
	}
	return nil
}

// awaitChain asks again later while the answer may still change, and otherwise makes it final.
func awaitChain(c *sdk.Call, message *Message, proof Proof) Proof {
	waited := c.Now.Unix() - message.CreatedAt
	askIn := func(seconds int64) {
		checking.Set(message.ID, c.Now.Add(time.Duration(min(max(seconds, 2), 600))*time.Second))
	}
	switch {
	case proof == missing && waited >= params.Evidence.MissingSeconds:
		return refuted
	case proof == pending && waited >= params.Evidence.RetrySeconds:
		return inconclusive
	case proof == missing:
		askIn(min(waited, params.Evidence.MissingSeconds-waited))
	case proof == pending:
		askIn(waited / 2)
	}
	return proof
}

func (t *Thread) setProof(c *sdk.Call, proof Proof) {
	if t.Evidence == proof {
		return
	}
	t.Evidence = proof
	t.save()
	t.reconsider(c)
}
