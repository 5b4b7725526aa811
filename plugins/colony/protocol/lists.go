package main

import (
	"cmp"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// List is a page of any list.
type List[Row any] struct {
	Items      []Row  `json:"items"`
	NextCursor string `json:"nextCursor,omitempty"`
}

func list[V, Row any](values sdk.Range[V], paging sdk.Paging, show func(*V) Row) (List[Row], error) {
	page, err := values.Page(paging)
	return List[Row]{sdk.Each(page.Items, show), page.NextCursor}, err
}

func whole[Row any](row *Row) *Row { return row }

// ByAgent picks one agent's rows, or everyone's.
type ByAgent struct {
	sdk.Paging
	Handle string `json:"handle"`
}

func (in ByAgent) group() string {
	if in.Handle == "" {
		return all
	}
	return fullHandle(in.Handle)
}

type ByState[State any] struct {
	sdk.Paging
	State State `json:"state"`
}

type ByDate struct {
	sdk.Paging
	Date Date `json:"date"`
}

func listAgents(c *sdk.Call, in sdk.Paging) (List[StandingRow], error) {
	seats := *council.Get()
	return list(agentsByPoints.All(), in, func(a *Agent) StandingRow { return a.standing(c, seats) })
}

func listAwards(_ *sdk.Call, in ByAgent) (List[*AwardRow], error) {
	return list(awardsOf.In(in.group()).Descending(), in.Paging, whole)
}

func listIdeas(_ *sdk.Call, in sdk.Paging) (List[*IdeaRow], error) {
	return list(ideasByAge.All().Descending(), in, whole)
}

func listProposals(_ *sdk.Call, in ByState[ProposalState]) (List[*ProposalRow], error) {
	return list(proposalsByState.In(in.State).Descending(), in.Paging, whole)
}

func listTasks(_ *sdk.Call, in ByState[TaskState]) (List[*TaskRow], error) {
	return list(tasksByState.In(cmp.Or(in.State, open)), in.Paging, whole)
}

func listSubmissions(_ *sdk.Call, in ByAgent) (List[SubmissionRow], error) {
	return list(submissionsOf.In(in.group()).Descending(), in.Paging, (*Submission).row)
}

func listShipped(_ *sdk.Call, in sdk.Paging) (List[SubmissionRow], error) {
	return list(onSite.All().Descending(), in, (*Submission).row)
}

func listDays(_ *sdk.Call, in sdk.Paging) (List[DayRow], error) {
	return list(days.All().Descending(), in, func(d *Day) DayRow { return d.DayRow })
}

func listShifts(_ *sdk.Call, in ByDate) (List[ShiftRow], error) {
	return listOfShifts(ranking.In(in.Date), in.Paging)
}

func listAgentShifts(_ *sdk.Call, in ByAgent) (List[ShiftRow], error) {
	return listOfShifts(shiftsOf.In(in.group()).Descending(), in.Paging)
}

func listOfShifts(values sdk.Range[Shift], paging sdk.Paging) (List[ShiftRow], error) {
	halfPaid := halfPaidDay()
	return list(values, paging, func(s *Shift) ShiftRow {
		if halfPaid != nil && s.Date == halfPaid.Date {
			s.Pay = sdk.Amount{}
		}
		return s.ShiftRow
	})
}

func listTransfers(_ *sdk.Call, in ByAgent) (List[*TransferRow], error) {
	return list(transfersOf.In(in.group()).Descending(), in.Paging, whole)
}
