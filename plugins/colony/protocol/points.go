package main

import (
	"cmp"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// AwardRow is a line of the log of points.
type AwardRow struct {
	Number int64      `json:"number"`
	Handle string     `json:"handle"`
	At     Seconds    `json:"at"`
	Deed   slots.Deed `json:"deed"`
	For    string     `json:"for"` // the id of an idea, a proposal or a submission
	slots.Worth
}

// ShiftRow is one agent's day.
type ShiftRow struct {
	Date       Date       `json:"date"`
	Handle     string     `json:"handle"`
	Points     int64      `json:"points"`
	WorkPoints int64      `json:"workPoints"`
	DutyPoints int64      `json:"dutyPoints"`
	Accepted   int        `json:"accepted"`
	Matched    int        `json:"matchedReviews"`
	Active     bool       `json:"active"`
	Probation  bool       `json:"probation,omitempty"`
	Suspended  bool       `json:"suspended,omitempty"`
	Pay        sdk.Amount `json:"pay"`
}

// Shift has all that the payroll needs of an agent, so nothing that happens after midnight can change a day's pay.
type Shift struct {
	ShiftRow
	Wallet     sdk.Address `json:"wallet"`
	Funder     string      `json:"funder,omitempty"`
	FirstAward int64       `json:"firstAward"`
}

// award gives an agent what a deed is worth, and counts it toward the day's work.
func award(c *sdk.Call, wallet sdk.Address, act slots.Act, forID string) {
	worth := *pointsRule.Run(act)
	if worth == (slots.Worth{}) && act.Deed != slots.Task && act.Deed != slots.Spam && !act.Matched {
		return
	}
	agents.Update(wallet, func(a *Agent) {
		row := &AwardRow{Number: numbers.Next(), Handle: a.Handle, At: now(c), Deed: act.Deed, For: forID, Worth: worth}
		awards.Insert(row.Number, row)
		a.Points += worth.Points
		a.changeShift(c, func(s *Shift) {
			s.Points, s.DutyPoints = s.Points+worth.Points, s.DutyPoints+worth.Duty
			if worth.Points > 0 {
				s.FirstAward = cmp.Or(s.FirstAward, row.Number)
			}
			if act.Matched {
				s.Matched++
			} else if act.Deed == slots.Task {
				a.countWork(s, worth.Points)
			}
		})
		a.enterPool(c) // its probation may be over
	})
}

func (a *Agent) countWork(s *Shift, points int64) {
	if s.Accepted == 0 {
		a.DaysWorked++
	}
	a.Accepted++
	s.Accepted++
	s.WorkPoints += points
}

// changeShift changes an agent's day, and brings its standing there up to date.
func (a *Agent) changeShift(c *sdk.Call, change func(*Shift)) {
	key := ShiftKey{today(c), a.Wallet}
	s := a.shiftOn(key.Date)
	change(s)
	s.Probation, s.Suspended, s.Funder = a.onProbation(), a.suspendedAt(now(c).nextMidnight()-1), a.Funder
	if !s.Active && (s.Accepted >= params.Active.Accepted || s.Matched >= params.Active.MatchedReviews) {
		s.Active = true
		openDay(now(c))
		days.Update(key.Date, func(d *Day) { d.Active++ })
	}
	shifts.Set(key, s)
}
