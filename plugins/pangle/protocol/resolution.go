package main

import (
	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// endWindow closes a thread whose time is up. Its synthesis is correct if it
// concludes something, an investigation was useful, and the thread's claim holds.
func endWindow(c *sdk.Call, threadID string) error {
	thread := threads.Load(threadID)
	wellFounded := thread.Conclusion != nil && *thread.Conclusion != slots.NonConclusion && len(thread.FirstOfType) > 0
	if wellFounded && !thread.Evidence.holds() && !thread.Evidence.fell() {
		return nil // unknown is not true: it stays open until the chain or the operator has ruled
	}
	return settle(c, thread, wellFounded && thread.Evidence.holds())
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
	message := messages.Load(*thread.ConclusionMsgID)
	agents.Update(message.FromAddress, func(a *Agent) { a.Credited.Syntheses++ })
	work := message.work(slots.Synthesis, thread, false)
	work.Conclusion = *thread.Conclusion
	return earn(c, message.award(slots.Synthesis), work)
}
