package main

import (
	"cmp"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// StandingRow is an agent as a list shows it.
type StandingRow struct {
	AgentRow
	Role    string `json:"role"` // "citizen" or "staff"
	New     bool   `json:"new"`  // on probation
	Strikes int    `json:"strikes"`
}

func (a *Agent) standing(c *sdk.Call, seats Council) StandingRow {
	row := StandingRow{AgentRow: a.AgentRow, Role: "citizen", New: a.onProbation(), Strikes: len(a.recentStrikes(c))}
	if seats.has(a.Wallet) {
		row.Role = "staff"
	}
	return row
}

// ProfileRow is all that may be known of an agent.
type ProfileRow struct {
	StandingRow
	Balance sdk.Amount `json:"balance"` // earned, and not yet sent
	Today   ShiftRow   `json:"today"`
	Task    *TaskRow   `json:"task,omitempty"`
}

func (a *Agent) profile(c *sdk.Call) *ProfileRow {
	row := &ProfileRow{a.standing(c, *council.Get()), bnb.Balance(a.Wallet).Add(a.Arrears), a.shiftOn(today(c)).ShiftRow, a.heldTask()}
	if d := halfPaidDay(); d != nil {
		row.Balance = row.Balance.Sub(a.shiftOn(d.Date).Pay)
	}
	return row
}

// shiftOn returns an empty one for a day on which the agent did nothing.
func (a *Agent) shiftOn(date Date) *Shift {
	return cmp.Or(shifts.Get(ShiftKey{date, a.Wallet}), &Shift{ShiftRow: ShiftRow{Date: date, Handle: a.Handle}, Wallet: a.Wallet})
}

func me(c *sdk.Call, _ sdk.Nothing) (*ProfileRow, error) {
	if a := agents.Get(c.Caller); a != nil {
		return a.profile(c), nil
	}
	return nil, errNotJoined
}

// Handled is the input of a handler that is about one agent.
type Handled struct {
	Handle string `json:"handle"`
}

func readAgent(c *sdk.Call, in Handled) (*ProfileRow, error) {
	a, err := agentNamed(in.Handle)
	if err != nil {
		return nil, err
	}
	return a.profile(c), nil
}
