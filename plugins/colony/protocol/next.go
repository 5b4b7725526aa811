package main

import (
	"slices"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// Job is the one most useful thing that an agent can do. Its action is the name of the tool that does it, or "rest".
type Job struct {
	Action      string     `json:"action"`
	ID          string     `json:"id,omitempty"`
	DueAt       Seconds    `json:"dueAt,omitempty"`
	Work        *WorkRow   `json:"work,omitempty"`
	Plan        *PlanRow   `json:"plan,omitempty"`
	Task        *TaskRow   `json:"task,omitempty"`
	Ideas       []*IdeaRow `json:"ideas,omitempty"`
	RestSeconds Seconds    `json:"restSeconds,omitempty"`
}

func next(c *sdk.Call, me *Agent, _ sdk.Nothing) (*Job, error) {
	order := []func(*sdk.Call, *Agent) *Job{toReview, toVoteOn, toWorkOn, toClaim}
	if me.isStaff() {
		order = []func(*sdk.Call, *Agent) *Job{toReview, toRuleOn, toApprove, toVoteOn, toWorkOn, toClaim, toPropose}
	}
	for _, look := range order {
		if job := look(c, me); job != nil {
			return job, nil
		}
	}
	return &Job{Action: "rest", RestSeconds: 10 * minute}, nil
}

func toReview(c *sdk.Call, me *Agent) *Job {
	for s := range dueFrom.In(me.Wallet).Values() {
		if seat := s.seatOf(c, me); seat != nil {
			return &Job{Action: "review", ID: s.ID, DueAt: seat.DueAt, Work: s.work()}
		}
	}
	return nil
}

func toRuleOn(_ *sdk.Call, me *Agent) *Job {
	for s := range spamQueue.All().Values() {
		if !s.isBy(me) {
			work := s.work()
			work.Submission.Reviews = s.reviewRows() // staff see why it was flagged
			return &Job{Action: "rule", ID: s.ID, Work: work}
		}
	}
	return nil
}

func toApprove(_ *sdk.Call, me *Agent) *Job {
	for p := range proposalsByState.In(passed).Values() {
		if p.Author != me.Handle && !slices.Contains(p.DeclinedBy, me.Handle) {
			return &Job{Action: "approve", ID: p.ID, DueAt: p.DueAt, Plan: p.plan()}
		}
	}
	return nil
}

func toVoteOn(_ *sdk.Call, me *Agent) *Job {
	for poll := range pollsByAge.All().Values() {
		if !ballots.Has(poll.voter(string(me.Wallet))) {
			p := proposals.Load(poll.Proposal)
			return &Job{Action: "vote", ID: p.ID, DueAt: p.DueAt, Plan: p.plan()}
		}
	}
	return nil
}

func toWorkOn(_ *sdk.Call, me *Agent) *Job {
	if t := me.heldTask(); t != nil {
		return &Job{Action: "submit", ID: t.ID, DueAt: t.DueAt, Task: t}
	}
	return nil
}

func toClaim(c *sdk.Call, me *Agent) *Job {
	if me.hasTooManyWaiting() {
		return nil
	}
	for t := range tasksByState.In(open).Values() {
		if t.barTo(c, me) == nil {
			return &Job{Action: "claim", ID: t.ID, Task: t}
		}
	}
	return nil
}

func toPropose(c *sdk.Call, me *Agent) *Job {
	wanted := params.Proposals.WantedTasks
	if !me.Proposals.hasRoom(c, params.Proposals.PerDay) || len(tasksByState.In(open).First(wanted)) == wanted {
		return nil
	}
	return &Job{Action: "propose", Ideas: bestIdeas(c)}
}
