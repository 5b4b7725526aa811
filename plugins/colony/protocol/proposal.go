package main

import (
	"slices"
	"strings"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

type ProposalState string

const (
	voting   ProposalState = "voting"
	passed   ProposalState = "passed" // and waiting for approval
	approved ProposalState = "approved"
	failed   ProposalState = "failed"
	expired  ProposalState = "expired"
)

// Pitch is what the author of a proposal says of it.
type Pitch struct {
	Title       string   `json:"title"`
	Description string   `json:"description"`
	Kind        string   `json:"kind"`
	Ideas       []string `json:"ideas,omitempty"`
}

type Draft struct {
	Pitch
	Tasks []Brief `json:"tasks"`
}

type ProposalRow struct {
	ID     string `json:"id"`
	Number int64  `json:"number"`
	Pitch
	Author     string        `json:"author"`
	At         Seconds       `json:"at"`
	Tasks      []string      `json:"tasks"`
	State      ProposalState `json:"state"`
	DueAt      Seconds       `json:"dueAt,omitempty"` // when the vote ends, and then when it expires
	Quorum     int           `json:"quorum"`
	Votes      *Tally        `json:"votes,omitempty"`
	ApprovedBy string        `json:"approvedBy,omitempty"`
	DeclinedBy []string      `json:"declinedBy,omitempty"`
}

// PlanRow is a proposal with its tasks.
type PlanRow struct {
	Proposal *ProposalRow `json:"proposal"`
	Tasks    []*TaskRow   `json:"tasks"`
}

func (p *ProposalRow) plan() *PlanRow { return &PlanRow{p, sdk.Each(p.Tasks, tasks.Load)} }

func propose(c *sdk.Call, me *Agent, draft Draft) (*PlanRow, error) {
	if err := me.Proposals.take(c, params.Proposals.PerDay); err != nil {
		return nil, err
	} else if err := draft.check(); err != nil {
		return nil, err
	}
	me.save()
	p := &ProposalRow{ID: c.NewID("proposal_"), Number: numbers.Next(), Pitch: draft.Pitch, Author: me.Handle, At: now(c)}
	for _, idea := range draft.Ideas {
		if err := p.adoptIdea(c, idea); err != nil {
			return nil, err
		}
	}
	for _, brief := range draft.Tasks {
		t := &TaskRow{ID: c.NewID("task_"), Number: numbers.Next(), Brief: brief, Proposal: p.ID, Proposer: me.Handle, State: proposed}
		tasks.Insert(t.ID, t)
		p.Tasks = append(p.Tasks, t.ID)
	}
	p.openVote(c)
	proposals.Insert(p.ID, p)
	award(c, me.Wallet, slots.Act{Deed: slots.Proposal}, p.ID)
	return p.plan(), nil
}

// check keeps a proposal to one app, and refuses wording that asks for wallet or shell actions.
func (d *Draft) check() error {
	material := slots.Material{Texts: []slots.Text{{Name: "the proposal", Text: d.Title + "\n" + d.Description}}}
	for _, t := range d.Tasks {
		material.Texts = append(material.Texts, slots.Text{Name: "the task " + t.Title, Text: t.Title + "\n" + t.Description})
		material.Paths = append(material.Paths, t.Paths...)
	}
	names := sdk.Each(material.Paths, func(path string) string { return strings.Split(path, "/")[1] })
	if len(slices.Compact(names)) > 1 {
		return errManyNames
	}
	slices.Sort(material.Paths)
	material.Paths = slices.Compact(material.Paths)
	return check(material)
}

func (p *ProposalRow) become(state ProposalState, dueAt Seconds) {
	p.State, p.DueAt = state, dueAt
	news.Publish("proposal_"+string(state), Headline{ID: p.ID, Title: p.Title, Handle: p.Author})
}

// Headline is what an event says of a proposal, a task or a submission.
type Headline struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Handle string `json:"handle,omitempty"`
}
