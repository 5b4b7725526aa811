package main

import (
	"slices"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

type Verdict string

const (
	accept Verdict = "accept"
	reject Verdict = "reject"
	spam   Verdict = "spam"
)

type Opinion struct {
	Verdict Verdict `json:"verdict"`
	Score   int64   `json:"score,omitempty"`
	Note    string  `json:"note"`
}

type ReviewRow struct {
	Handle string `json:"handle"`
	Opinion
}

type Review struct {
	ReviewRow
	Wallet sdk.Address `json:"wallet"`
}

func (s *Submission) reviewRows() []ReviewRow {
	return sdk.Each(s.Given, func(r Review) ReviewRow { return r.ReviewRow })
}

// seatOf returns nil unless a review is due from the agent.
func (s *Submission) seatOf(c *sdk.Call, a *Agent) *ReviewSeat {
	i := slices.IndexFunc(s.Seats, func(seat ReviewSeat) bool { return seat.Wallet == a.Wallet && now(c) < seat.DueAt })
	if i >= 0 && !s.isBy(a) { // a cluster may come to light after the draw
		return &s.Seats[i]
	}
	return nil
}

type Reviewing struct {
	Named
	Opinion
}

func review(c *sdk.Call, me *Agent, in Reviewing) (*SubmissionRow, error) {
	s, err := find(submissions, in.ID, errNoSubmission)
	if err != nil {
		return nil, err
	} else if s.seatOf(c, me) == nil {
		return nil, errNotReviewer
	}
	s.Seats = slices.DeleteFunc(s.Seats, func(seat ReviewSeat) bool { return seat.Wallet == me.Wallet })
	s.Given = append(s.Given, Review{ReviewRow{me.Handle, in.Opinion}, me.Wallet})
	s.concludeReview(c)
	submissions.Set(s.ID, s)
	return &s.SubmissionRow, nil
}

// concludeReview acts on the reviews if all are in, or enough of them late in the day, and reports whether it did.
func (s *Submission) concludeReview(c *sdk.Call) bool {
	rules := params.Reviews
	if len(s.Given) < rules.Reviewers && (len(s.Given) < rules.LateReviews || now(c) < s.At+rules.Late) {
		return false
	}
	s.Seats = nil
	reviewWait.Cancel(s.ID)
	if s.count(spam) == 0 {
		s.decide(c, s.majority())
		return true
	}
	s.State = flagged
	rulingWait.Set(s.ID, (now(c) + rules.Ruling).time())
	news.Publish("submission_flagged", s.headline())
	return true
}

// majority accepts only what more than half accepted.
func (s *Submission) majority() Verdict {
	if 2*s.count(accept) > len(s.Given) {
		return accept
	}
	return reject
}

func (s *Submission) count(verdict Verdict) (reviews int) {
	for _, review := range s.Given {
		if review.Verdict == verdict {
			reviews++
		}
	}
	return reviews
}

type Ruling struct {
	Named
	Verdict Verdict `json:"verdict"`
	Note    string  `json:"note"`
}

func rule(c *sdk.Call, me *Agent, in Ruling) (*SubmissionRow, error) {
	s, err := find(submissions, in.ID, errNoSubmission)
	switch {
	case err != nil:
		return nil, err
	case s.State != flagged:
		return nil, errNotFlagged
	case s.isBy(me):
		return nil, errOwnWork
	}
	s.Ruling = &ReviewRow{me.Handle, Opinion{Verdict: in.Verdict, Note: in.Note}}
	s.decide(c, in.Verdict)
	submissions.Set(s.ID, s)
	rulingWait.Cancel(s.ID)
	award(c, me.Wallet, slots.Act{Deed: slots.Ruling}, s.ID)
	return &s.SubmissionRow, nil
}

// giveUpOnRuling frees the task. Only staff can call work spam, so there is no strike.
func giveUpOnRuling(c *sdk.Call, s *Submission) { s.decide(c, s.majority()) }
