package main

import (
	"slices"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Flow is one payment. Each stage adds its part.
type Flow struct {
	ID        string      `json:"id"`
	Status    Status      `json:"status"`
	Next      string      `json:"next,omitempty"` // the stage to pass, until the flow ends
	Agent     sdk.Address `json:"agent"`
	Owner     sdk.Address `json:"owner"`
	Profile   string      `json:"profile"`
	Revision  int         `json:"revision"`
	Retention string      `json:"retention"`
	StartedAt Moment      `json:"startedAt"`
	LapsesAt  Moment      `json:"lapsesAt,omitempty"` // unless it is cleared by then

	Intent       *Intent     `json:"intent,omitempty"`
	Action       *Action     `json:"action,omitempty"`
	Verdicts     []*Verdict  `json:"verdicts,omitempty"` // a second follows the owner's confirmation
	Reserved     bool        `json:"reserved"`
	Simulation   *Simulation `json:"simulation,omitempty"`
	Cleared      bool        `json:"cleared"`
	Verification wire.Raw    `json:"verification,omitempty"`
}

type Status string

const (
	open      Status = "open"
	waiting   Status = "awaiting_confirmation"
	complete  Status = "complete"
	denied    Status = "denied"
	abandoned Status = "abandoned"
	lapsed    Status = "lapsed"
)

var (
	flows = sdk.NewMap[string, Flow]("flows")

	// stages has their names, in order.
	stages []string
)

type FlowRef struct {
	Flow string `json:"flow"`
}

// find shows a flow only to its agent and its owner.
func (ref FlowRef) find(c *sdk.Call) (*Flow, error) {
	if f := flows.Get(ref.Flow); f != nil && (f.Agent == c.Caller || f.Owner == c.Caller) {
		return f, nil
	}
	return nil, errNoFlow
}

type aboutFlow interface {
	find(*sdk.Call) (*Flow, error)
}

// onFlow makes a handler of a step that changes a flow which has not ended.
func onFlow[In aboutFlow](step func(*sdk.Call, *Flow, In) error) sdk.Handler[In, *FlowView] {
	return func(c *sdk.Call, in In) (*FlowView, error) {
		f, err := in.find(c)
		if err != nil {
			return nil, err
		} else if f.Next == "" {
			return nil, errFlowEnded.Because(string(f.Status))
		} else if f.LapsesAt != 0 && now(c) >= f.LapsesAt { // and its timer is late
			return nil, errFlowEnded.Because(string(lapsed))
		} else if err := step(c, f, in); err != nil {
			return nil, err
		}
		flows.Set(f.ID, f)
		return f.view(), nil
	}
}

func firstStage[In any](name string, begin func(*sdk.Call, In) (*Flow, error)) {
	stages = []string{name}
	sdk.Command(name, func(c *sdk.Call, in In) (*FlowView, error) {
		f, err := begin(c, in)
		if err != nil {
			return nil, err
		}
		f.Status, f.Next = open, stages[1]
		flows.Insert(f.ID, f)
		return f.view(), nil
	})
}

// nextStage lets the flow's agent pass a stage once, and only after the one before it.
func nextStage[In aboutFlow](name string, step func(*sdk.Call, *Flow, In) error) {
	stages = append(stages, name)
	sdk.Command(name, onFlow(func(c *sdk.Call, f *Flow, in In) error {
		switch {
		case c.Caller != f.Agent:
			return errNotAgent
		case f.Status == waiting:
			return errUnconfirmed
		case f.Next != name:
			return errWrongStage.Because(f.Next).With("next", f.Next)
		case f.isOutdated():
			return errProfileChanged
		}
		err := step(c, f, in)
		f.advance()
		return err
	}))
}

func (f *Flow) advance() {
	if f.Status == open {
		f.Next = stages[slices.Index(stages, f.Next)+1]
	}
}

func (f *Flow) profile() *Profile { return profiles.Load(f.Profile) }

// isOutdated spares a flow that is cleared: its money may have left, so it must be able to get its receipt.
func (f *Flow) isOutdated() bool { return !f.Cleared && f.profile().Revision != f.Revision }

func (f *Flow) lapseAt(at Moment) {
	f.LapsesAt = at
	lapsing.Set(f.ID, at.time())
}

func (f *Flow) neverLapse() {
	f.LapsesAt = 0
	lapsing.Cancel(f.ID)
}

func (f *Flow) end(c *sdk.Call, status Status) {
	f.Status, f.Next = status, ""
	f.neverLapse()
	f.closeReservation(c)
}

func lapse(c *sdk.Call, id string) error {
	flows.Update(id, func(f *Flow) { f.end(c, lapsed) })
	return nil
}

// abandon takes no agent's word that a cleared transaction was never sent.
func abandon(c *sdk.Call, f *Flow, _ FlowRef) error {
	if f.Cleared && c.Caller != f.Owner {
		return errNotOwner.Because("the transaction may be signed already")
	} else if f.Verification != nil {
		return errNotePaid
	}
	f.end(c, abandoned)
	return nil
}
