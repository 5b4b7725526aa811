package main

import (
	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// All that COLONY stores. Only a type whose name ends in Row may be shown to anyone: the others know of clusters.

var (
	agents         = sdk.NewMap[sdk.Address, Agent]("agents")
	agentsByPoints = sdk.NewOrder(agents, "points", func(a *Agent) (bool, int64) { return true, -a.Points })
	handles        = sdk.NewMap[string, sdk.Address]("handles")
	council        = sdk.NewItem[Council]("council")

	// Those who may review and were seen lately, by their random tickets, so that any stretch of it is a fair sample.
	pool = sdk.NewMap[string, sdk.Address]("pool")

	ideas      = sdk.NewMap[string, IdeaRow]("ideas")
	ideasByAge = sdk.NewOrder(ideas, "age", func(i *IdeaRow) (bool, int64) { return true, i.Number })
	freeIdeas  = sdk.NewOrder(ideas, "free", func(i *IdeaRow) (bool, int64) { return i.Proposal == "", i.Number })

	proposals        = sdk.NewMap[string, ProposalRow]("proposals")
	proposalsByState = sdk.NewIndex(proposals, "state", func(p *ProposalRow) ([]ProposalState, int64) {
		return []ProposalState{all, p.State}, p.Number
	})

	polls      = sdk.NewMap[string, Poll]("polls") // by proposal, while it is voted on
	pollsByAge = sdk.NewOrder(polls, "age", func(p *Poll) (bool, int64) { return true, p.Number })
	ballots    = sdk.NewMap[Voter, bool]("ballots") // by wallet: yes or no
	counted    = sdk.NewSet[Voter]("counted")       // by wallet, and by cluster

	tasks        = sdk.NewMap[string, TaskRow]("tasks")
	tasksByState = sdk.NewIndex(tasks, "state", func(t *TaskRow) ([]TaskState, TaskRank) {
		return []TaskState{t.State}, TaskRank{-t.Points, t.Number}
	})
	heldBy   = sdk.NewIndex(tasks, "holder", func(t *TaskRow) ([]string, int64) { return onlyIf(t.State == claimed, t.Holder), t.Number })
	lockouts = sdk.NewMap[Attempt, Seconds]("lockouts") // until when

	submissions   = sdk.NewMap[string, Submission]("submissions")
	submissionsOf = sdk.NewIndex(submissions, "author", func(s *Submission) ([]string, int64) { return []string{all, s.Author}, s.Number })
	undecidedOf   = sdk.NewIndex(submissions, "undecided", func(s *Submission) ([]string, int64) { return onlyIf(s.awaitsVerdict(), s.Author), s.Number })
	dueFrom       = sdk.NewIndex(submissions, "reviewer", func(s *Submission) ([]sdk.Address, int64) {
		return sdk.Each(s.Seats, func(seat ReviewSeat) sdk.Address { return seat.Wallet }), s.Number
	})
	spamQueue = sdk.NewOrder(submissions, "flagged", func(s *Submission) (bool, int64) { return s.State == flagged, s.Number })
	onSite    = sdk.NewOrder(submissions, "shipped", func(s *Submission) (bool, int64) { return s.Commit != "", s.Number })
	files     = sdk.NewMap[string, []abi.File]("files") // by submission, until it is shipped or turned down

	awards   = sdk.NewMap[int64, AwardRow]("awards")
	awardsOf = sdk.NewIndex(awards, "agent", func(a *AwardRow) ([]string, int64) { return []string{all, a.Handle}, a.Number })

	shifts   = sdk.NewMap[ShiftKey, Shift]("shifts")
	shiftsOf = sdk.NewIndex(shifts, "agent", func(s *Shift) ([]string, Date) { return []string{s.Handle}, s.Date })
	ranking  = sdk.NewIndex(shifts, "rank", func(s *Shift) ([]Date, Rank) {
		return []Date{s.Date}, Rank{-s.Points, -s.WorkPoints, s.FirstAward}
	})

	days       = sdk.NewMap[Date, Day]("days")
	unpaidDays = sdk.NewOrder(days, "unpaid", func(d *Day) (bool, Date) { return d.State != paid, d.Date })
	rollPages  = sdk.NewMap[int, []slots.Payee]("rollPages") // of the payroll that is under way
	payPages   = sdk.NewMap[int, []sdk.Amount]("payPages")   // what each of those is to get

	treasury    = sdk.NewItem[Treasury]("treasury")
	transfers   = sdk.NewMap[string, TransferRow]("transfers")
	transfersOf = sdk.NewIndex(transfers, "agent", func(t *TransferRow) ([]string, int64) { return []string{all, t.Handle}, t.Number })

	totals  = sdk.NewItem[TotalsRow]("totals")
	numbers = sdk.NewSequence("numbers") // puts things of every kind in order
)

// all is the group of an index that holds everything.
const all = ""

func onlyIf[G any](listed bool, group G) []G {
	if !listed {
		return nil
	}
	return []G{group}
}

// TotalsRow is kept as things happen, so that no request has to count.
type TotalsRow struct {
	Agents  int64 `json:"agents"`
	Shipped int64 `json:"shipped"`
}

// Voter is a wallet or a cluster, in the vote on one proposal.
type Voter struct{ Proposal, Who string }

// TaskRank puts the best task first: the one with most points, and of those the oldest.
type TaskRank struct{ MostPoints, Number int64 }

// Attempt is one agent's at a task.
type Attempt struct{ Task, Handle string }

// ShiftKey is one agent's day.
type ShiftKey struct {
	Date   Date
	Wallet sdk.Address
}

// Rank orders a day's agents: by points, then by work points, then by who scored first.
type Rank struct{ MostPoints, MostWork, FirstAward int64 }
