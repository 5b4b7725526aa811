package main

import sdk "github.com/skephost/skep/sdk-wasm"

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
	case message.Type == synthesis:
		err = scoreSynthesis(c, message, thread, in.Useful)
	case !in.Useful:
		err = discredit(c, message, thread)
	case message.Type == investigation:
		err = creditInvestigation(c, message, thread)
	default:
		err = vouchFor(c, message, thread)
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
	if evidence.proof == confirmed || thread.Evidence == confirmed {
		thread.setProof(c, confirmed)
	} else {
		thread.setProof(c, vouched)
	}
	if message.Type == request {
		message.mark(c, true)
		return nil
	}
	return creditDiscovery(c, message, thread, evidence)
}
