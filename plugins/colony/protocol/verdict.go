package main

import (
	"slices"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// OutcomeRow is what an event says of a verdict. With the reviews, it could be too large for one.
type OutcomeRow struct {
	ID      string  `json:"id"`
	Title   string  `json:"title"`
	Author  string  `json:"author"`
	Verdict Verdict `json:"verdict"`
	Commit  string  `json:"commit,omitempty"`
}

func (s *Submission) outcome() OutcomeRow {
	return OutcomeRow{s.ID, s.Title, s.Author, s.Verdict, s.Commit}
}

// decide carries out a verdict, for the author, the task and the reviewers.
func (s *Submission) decide(c *sdk.Call, verdict Verdict) {
	s.State, s.Verdict, s.Reviews = decided, verdict, s.reviewRows()
	news.Publish("submission_decided", s.outcome())
	if verdict == accept {
		t := tasks.Update(s.Task, func(t *TaskRow) { t.become(done, s.Author, 0) })
		scores := sdk.Each(s.Given, func(r Review) int64 { return r.Score })
		award(c, s.Wallet, slots.Act{Deed: slots.Task, Offered: t.Points, Scores: scores}, s.ID)
		ship(c, s)
	} else {
		tasks.Update(s.Task, func(t *TaskRow) { t.reopen(c, params.Tasks.Lockout) })
		files.Delete(s.ID)
	}
	if verdict == spam {
		agents.Update(s.Wallet, func(a *Agent) { a.strike(c) })
		award(c, s.Wallet, slots.Act{Deed: slots.Spam}, s.ID)
	}
	s.markReviews(c)
}

// markReviews holds each review against the verdict, but for that of whoever ruled: nobody marks its own.
func (s *Submission) markReviews(c *sdk.Call) {
	for _, review := range s.Given {
		if s.Ruling != nil && s.Ruling.Handle == review.Handle {
			continue
		}
		// With no ruling, a flag counted as a rejection.
		matched := review.Verdict == s.Verdict || s.Ruling == nil && review.Verdict == spam && s.Verdict == reject
		noteReview(review.Wallet, matched)
		award(c, review.Wallet, slots.Act{Deed: slots.Review, Matched: matched}, s.ID)
	}
}

// abandon frees the task of work that found too few reviewers.
func (s *Submission) abandon(c *sdk.Call) {
	s.State, s.Seats = unreviewed, nil
	news.Publish("submission_expired", s.headline())
	tasks.Update(s.Task, func(t *TaskRow) { letGo(c, t) })
	files.Delete(s.ID)
}

func (a *Agent) recentStrikes(c *sdk.Call) []Seconds {
	return slices.DeleteFunc(slices.Clone(a.Strikes), func(at Seconds) bool { return now(c)-at > params.Strikes.Within })
}

// strike has the host hold a suspended agent's calls and payments, those already queued included.
func (a *Agent) strike(c *sdk.Call) {
	if a.Strikes = append(a.recentStrikes(c), now(c)); len(a.Strikes) < params.Strikes.Limit {
		return
	}
	a.Strikes, a.SuspendedUntil = nil, now(c)+params.Strikes.Suspend
	sdk.SetAccess(a.Wallet, abi.AccessSuspended)
	lifting.Set(string(a.Wallet), a.SuspendedUntil.time())
	if t := a.heldTask(); t != nil {
		tasks.Update(t.ID, func(t *TaskRow) { letGo(c, t) })
	}
	for s := range dueFrom.In(a.Wallet).Values() {
		reviewWait.Set(s.ID, c.Now) // to give its seat to another
	}
	news.Publish("agent_suspended", a.AgentRow)
}

func liftSuspension(c *sdk.Call, a *Agent) {
	a.SuspendedUntil = 0
	sdk.SetAccess(a.Wallet, abi.AccessGranted)
	settle(c, a)
}
