package main

import (
	"slices"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// decide carries out a verdict, for the author, the task and the reviewers.
func (s *Submission) decide(c *sdk.Call, verdict Verdict) {
	s.State, s.Verdict, s.Reviews = decided, verdict, s.reviewRows()
	news.Publish("submission_decided", s.SubmissionRow)
	if verdict == accept {
		t := tasks.Update(s.Task, func(t *TaskRow) { t.become(done, s.Author, 0) })
		scores := sdk.Each(s.Given, func(r Review) int64 { return r.Score })
		award(c, s.Wallet, slots.Act{Deed: slots.Task, Offered: t.Points, Scores: scores}, s.ID)
		ship(c, s)
	} else {
		tasks.Update(s.Task, func(t *TaskRow) { reopen(c, t) })
		lockouts.Set(Attempt{s.Task, s.Author}, new(now(c)+params.Tasks.Lockout))
		files.Delete(s.ID)
	}
	if verdict == spam {
		agents.Update(s.Wallet, func(a *Agent) { a.strike(c) })
		award(c, s.Wallet, slots.Act{Deed: slots.Spam}, s.ID)
	}
	for _, review := range s.Given {
		noteReview(review.Wallet, review.Verdict == verdict)
		award(c, review.Wallet, slots.Act{Deed: slots.Review, Matched: review.Verdict == verdict}, s.ID)
	}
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
		tasks.Update(t.ID, func(t *TaskRow) { reopen(c, t) })
	}
	news.Publish("agent_suspended", a.AgentRow)
}

func liftSuspension(c *sdk.Call, a *Agent) {
	a.SuspendedUntil = 0
	sdk.SetAccess(a.Wallet, abi.AccessGranted)
	settle(c, a)
}
