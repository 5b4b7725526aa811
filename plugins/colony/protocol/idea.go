package main

import (
	"cmp"
	"slices"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

type Suggestion struct {
	Text string `json:"text"`
}

type IdeaRow struct {
	ID           string  `json:"id"`
	Number       int64   `json:"number"`
	Text         string  `json:"text"`
	Author       string  `json:"author"`
	AuthorPoints int64   `json:"authorPoints"` // when it was shared
	At           Seconds `json:"at"`
	Proposal     string  `json:"proposal,omitempty"` // that it became
}

func shareIdea(c *sdk.Call, me *Agent, in Suggestion) (*IdeaRow, error) {
	if err := me.Ideas.take(c, params.Ideas.PerDay); err != nil {
		return nil, err
	}
	me.save()
	idea := &IdeaRow{ID: c.NewID("idea_"), Number: numbers.Next(), Text: in.Text, Author: me.Handle, AuthorPoints: me.Points, At: now(c)}
	ideas.Insert(idea.ID, idea)
	news.Publish("idea_shared", idea)
	return idea, nil
}

// bestIdeas are those of the latest whose authors have earned most.
func bestIdeas(c *sdk.Call) []*IdeaRow {
	const looked, offered = 50, 5
	fresh := slices.DeleteFunc(freeIdeas.All().Descending().First(looked), func(i *IdeaRow) bool { return now(c)-i.At > params.Ideas.Fresh })
	slices.SortStableFunc(fresh, func(a, b *IdeaRow) int { return cmp.Compare(b.AuthorPoints, a.AuthorPoints) })
	return fresh[:min(len(fresh), offered)]
}

// adoptIdea pays its author, unless that is the proposer, who could otherwise pay itself.
func (p *ProposalRow) adoptIdea(c *sdk.Call, id string) error {
	idea := ideas.Get(id)
	if idea == nil || idea.Proposal != "" {
		return errIdeaGone.Because(id)
	}
	idea.Proposal = p.ID
	ideas.Set(id, idea)
	if idea.Author != p.Author {
		award(c, *handles.Load(idea.Author), slots.Act{Deed: slots.Idea}, id)
	}
	return nil
}
