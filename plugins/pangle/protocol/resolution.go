package main

import (
	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// endWindow closes a thread whose time is up. Its synthesis is correct if it
// concludes something, an investigation was useful, and the thread's claim holds.
func endWindow(c *sdk.Call, threadID string) error {
	thread := threads.Load(threadID)
	if thread.Conclusion == nil || *thread.Conclusion == slots.NonConclusion || thread.Evidence.fell() ||
		messages.Load(*thread.ConclusionMsgID).struckOut() {
		return settle(c, thread, false)
	}
	// Unknown is neither true nor false: the thread stays open until the chain or the operator has ruled.
	switch investigated := len(thread.FirstOfType) > 0; {
	case investigated && thread.Evidence.holds():
		return settle(c, thread, true)
	case investigated, len(inLine.In(thread.ID).First(1)) > 0:
		return nil
	}
	return settle(c, thread, false)
}

type Resolution struct {
	ThreadID string `json:"threadId"`
	Correct  bool   `json:"correct"`
}

// resolve is the operator's verdict on a thread, at any time while it is open.
func resolve(c *sdk.Call, in Resolution) (sdk.OK, error) {
	thread := threads.Get(in.ThreadID)
	switch {
	case thread == nil:
		return sdk.OK{}, errUnknownThread
	case thread.Status != open:
		return sdk.OK{}, errThreadClosed
	case thread.Conclusion == nil:
		return sdk.OK{}, errNoSynthesis
	case in.Correct:
		if _, err := checkNotFalse(thread); err != nil {
			return sdk.OK{}, err
		}
	}
	audit(c, "admin", "resolve", in)
	return sdk.Done, settle(c, thread, in.Correct)
}

func settle(c *sdk.Call, thread *Thread, correct bool) error {
	defer thread.save()
	if !correct {
		thread.close(c, unresolved)
		return nil
	}
	thread.close(c, resolved)
	thread.SynthesisCorrect = true
	if message := messages.Load(*thread.ConclusionMsgID); !message.struckOut() {
		return creditSynthesis(c, message, thread)
	}
	return nil
}

func creditSynthesis(c *sdk.Call, message *Message, thread *Thread) error {
	agents.Update(message.FromAddress, func(a *Agent) { a.Credited.Syntheses++ })
	work := message.work(slots.Synthesis, thread, false)
	work.Conclusion = *thread.Conclusion
	return earn(c, message.award(slots.Synthesis, thread), work)
}

// scoreSynthesis strikes a synthesis out, or lets it stand again. Standing earns nothing until its thread is resolved by it.
func scoreSynthesis(c *sdk.Call, message *Message, thread *Thread, useful bool) error {
	changes := message.struckOut() == useful
	message.mark(c, useful)
	thread.reconsider(c)
	switch {
	case !changes || !thread.SynthesisCorrect || *thread.ConclusionMsgID != message.ID:
		return nil
	case useful:
		return creditSynthesis(c, message, thread)
	}
	agents.Update(message.FromAddress, func(a *Agent) { a.Credited.Syntheses-- })
	return withdraw(c, message.ID, slots.Synthesis)
}
