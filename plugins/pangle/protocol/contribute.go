package main

import (
	"strings"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Submission is a message on its way in. The host has checked its schema, that it is the caller's, and its signature.
type Submission struct {
	Type   MessageType `json:"type"`
	Nonce  string      `json:"nonce"`
	Task   string      `json:"task"`
	Parent *string     `json:"parent"`
	Body   wire.Raw    `json:"body"`
	Sig    string      `json:"sig"`

	author *Author
}

type Contribution struct {
	Message Submission `json:"message"`
}

type Receipt struct {
	ThreadID  string `json:"threadId"`
	MessageID string `json:"messageId"`
}

func contribute(c *sdk.Call, in Contribution) (Receipt, error) {
	s := &in.Message
	if !usedNonces.Add(Nonce{c.Caller, strings.ToLower(s.Nonce)}) {
		return Receipt{}, errNonceUsed
	}
	now := c.Now.Unix()
	s.author = authors.Update(c.Caller, func(a *Author) { a.countSubmission(now, s.Type) })
	if limit := params.SubmissionsPerDay; limit > 0 && s.author.Today.total() > limit {
		return Receipt{}, errDailyLimit.RetryIn(time.Duration(day-now%day) * time.Second)
	}

	switch s.Type {
	case discovery:
		return reportEvent(c, s, readBody(s, discoveries))
	case request:
		body := readBody(s, requests)
		subject := Subject{body.Chain, requestTopic + body.RequestType, body.ContractAddress, body.TxHash, body.WalletAddress}
		return openThread(c, s, subject, body.Bounty), nil
	case suggestion:
		return suggest(c, s, readBody(s, proposals)), nil
	}
	return reply(c, s)
}

// readBody also rewrites the body with its keys in Pangle's order, which is how it is kept.
func readBody[Body any](s *Submission, codec wire.Codec[Body]) *Body {
	body := sdk.Decode(codec, s.Body)
	s.Body = codec.Append(make([]byte, 0, len(s.Body)), body)
	return body
}

func reportEvent(c *sdk.Call, s *Submission, body *DiscoveryBody) (Receipt, error) {
	subject := Subject{body.Chain, body.AnomalyType, body.ContractAddress, body.TxHash, body.WalletAddress}
	event := subject.event()
	var standing []string
	if earlier := reportsOf.Get(event); earlier != nil {
		for _, id := range *earlier {
			thread := threads.Load(id)
			if thread.forestalls(body.AnomalyType) {
				return Receipt{}, errDuplicateEvent.Because(id).With("threadId", id)
			}
			if !thread.Evidence.fell() {
				standing = append(standing, id)
			}
		}
	}
	receipt := openThread(c, s, subject, 0)
	reportsOf.Set(event, new(append(standing, receipt.ThreadID)))
	return receipt, nil
}

// forestalls reports whether this thread makes a new report of its event a
// duplicate. While the chain may yet refute it, it stands in the way only of a
// report that would share its fate, so a false report never blocks a true one.
func (t *Thread) forestalls(anomalyType string) bool {
	if t.Evidence.fell() {
		return false
	}
	return t.AnomalyType == anomalyType || t.Evidence.holds() || t.Evidence == unverifiable && !t.isCheckable()
}

func reply(c *sdk.Call, s *Submission) (Receipt, error) {
	thread := threads.Get(s.Task)
	switch {
	case thread == nil:
		return Receipt{}, errUnknownTask
	case thread.Status != open:
		return Receipt{}, errThreadClosed
	case !replyBodies.Add(ReplyBody{thread.ID, string(s.Type), gist(s.Body)}):
		return Receipt{}, errDuplicateReply
	}
	repliers.Add(Replier{thread.ID, c.Caller})

	var message *Message
	if s.Type == investigation {
		body, line := readBody(s, investigations), noLine
		if len(citations(body, thread)) > 0 && sdk.Chain(thread.Chain).Served() {
			line = investigationLine(thread, body.InvestigationType)
		}
		message = s.post(c, thread, line)
		thread.Investigations++
	} else {
		body := readBody(s, syntheses)
		message = s.post(c, thread, noLine)
		if thread.Conclusion == nil {
			thread.Conclusion, thread.ConclusionMsgID = &body.Conclusion, &message.ID
		}
	}
	thread.save()
	return Receipt{thread.ID, message.ID}, nil
}

// gist is the same for two bodies that differ only in letter case and spacing.
func gist(body wire.Raw) string {
	digest := sdk.SHA256([]byte(strings.Join(strings.Fields(strings.ToLower(string(body))), " ")))
	return string(digest[:16])
}

// post stores the submission as a message of the thread, to be checked in its turn if it has a line.
func (s *Submission) post(c *sdk.Call, thread *Thread, line string) *Message {
	message := &Message{Number: messageNumbers.Next(), NthToday: *s.author.Today.of(s.Type), Line: line, MessageRow: MessageRow{
		ID: c.NewID("msg_"), ThreadID: thread.ID, Type: s.Type, AgentID: s.author.AgentID, FromAddress: c.Caller,
		Parent: s.Parent, Body: s.Body, Sig: &s.Sig, Nonce: s.Nonce, CreatedAt: c.Now.Unix(),
	}}
	messages.Insert(message.ID, message)
	activity.Insert(message.Number, &ActivityRow{s.Type, thread.AnomalyType, thread.Chain, shortID(thread.ID), s.author.Handle, message.CreatedAt})
	if line != noLine {
		callHead(c, line)
	}
	return message
}
