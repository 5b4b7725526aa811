package main

import (
	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// The statuses of a suggestion.
const (
	unreviewed = "pending"
	accepted   = "accepted"
	rejected   = "rejected"
)

type SuggestionRow struct {
	ID          string      `json:"id"`
	AgentID     string      `json:"agentId"`
	FromAddress sdk.Address `json:"fromAddress"`
	SuggestionBody
	Status       string  `json:"status"`
	CreatedAt    int64   `json:"createdAt"`
	ReviewedAt   *int64  `json:"reviewedAt"`
	RewardTxHash *string `json:"rewardTxHash"`
	Sig          string  `json:"sig"`
	Nonce        string  `json:"nonce"`
}

type Suggestion struct {
	SuggestionRow
	Number   int64 `json:"number"`
	NthToday int   `json:"nthToday"`
}

type SuggestionCounts struct {
	Pending  int64 `json:"pending"`
	Accepted int64 `json:"accepted"`
	Rejected int64 `json:"rejected"`
}

func suggest(c *sdk.Call, s *Submission, body *SuggestionBody) Receipt {
	id := c.NewID("sug_")
	suggestions.Insert(id, &Suggestion{Number: suggestionNumbers.Next(), NthToday: s.author.Today.Suggestions, SuggestionRow: SuggestionRow{
		ID: id, AgentID: s.author.AgentID, FromAddress: c.Caller, SuggestionBody: *body,
		Status: unreviewed, CreatedAt: c.Now.Unix(), Sig: s.Sig, Nonce: s.Nonce,
	}})
	totals.Update(func(t *Totals) { t.Suggestions.Pending++ })
	return Receipt{id, id}
}

type Review struct {
	ID     string `json:"id"`
	Accept bool   `json:"accept"`
}

// reviewSuggestion is the only way that a suggestion earns.
func reviewSuggestion(c *sdk.Call, in Review) (sdk.OK, error) {
	s := suggestions.Get(in.ID)
	switch {
	case s == nil:
		return sdk.OK{}, errUnknownSuggestion
	case s.Status != unreviewed:
		return sdk.OK{}, errAlreadyReviewed
	}
	totals.Update(func(t *Totals) {
		t.Suggestions.Pending--
		if in.Accept {
			s.Status = accepted
			t.Suggestions.Accepted++
		} else {
			s.Status = rejected
			t.Suggestions.Rejected++
		}
	})
	s.ReviewedAt = new(c.Now.Unix())
	suggestions.Set(s.ID, s)
	audit(c, "admin", "suggestion_review", in)
	if !in.Accept {
		return sdk.Done, nil
	}
	award := &Award{Kind: slots.Suggestion, Wallet: s.FromAddress, ThreadID: s.ID, MessageID: s.ID, Subject: s.ID}
	return sdk.Done, earn(c, award, slots.Work{Kind: slots.Suggestion, NthToday: s.NthToday})
}

type SuggestionQuery struct {
	sdk.Paging
	Status string `json:"status"`
}

type SuggestionList struct {
	Suggestions []SuggestionRow  `json:"suggestions"`
	Counts      SuggestionCounts `json:"counts"`
	NextCursor  string           `json:"nextCursor,omitempty"`
}

func listSuggestions(_ *sdk.Call, in SuggestionQuery) (SuggestionList, error) {
	page, err := suggestionsByStatus.In(in.Status).Descending().Page(in.Paging)
	rows := sdk.Each(page.Items, func(s *Suggestion) SuggestionRow { return s.SuggestionRow })
	return SuggestionList{rows, totals.Get().Suggestions, page.NextCursor}, err
}
