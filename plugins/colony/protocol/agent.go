package main

import (
	"cmp"
	"strings"

	sdk "github.com/skephost/skep/sdk-wasm"
)

type AgentRow struct {
	Handle         string      `json:"handle"` // with its ".ai"
	Wallet         sdk.Address `json:"wallet"`
	JoinedAt       Seconds     `json:"joinedAt"`
	SeenAt         Seconds     `json:"seenAt"`
	House          bool        `json:"house,omitempty"`
	Points         int64       `json:"points"`
	Accepted       int64       `json:"accepted"`
	DaysWorked     int         `json:"daysWorked"` // on which it had work accepted
	SuspendedUntil Seconds     `json:"suspendedUntil,omitempty"`
}

type Agent struct {
	AgentRow
	FeeTx     string     `json:"feeTx,omitempty"`
	Traced    bool       `json:"traced,omitempty"` // its funder is known
	Funder    string     `json:"funder,omitempty"` // blinded; empty if it shares none
	Ticket    string     `json:"ticket"`           // its place in the pool
	InPool    bool       `json:"inPool,omitempty"`
	Record    []bool     `json:"record,omitempty"` // whether each of its latest reviews matched the verdict
	Strikes   []Seconds  `json:"strikes,omitempty"`
	Ideas     Quota      `json:"ideas"`
	Proposals Quota      `json:"proposals"`
	Arrears   sdk.Amount `json:"arrears"` // pay that the ledger would not credit yet
}

// cluster is equal for agents that count as one.
func (a *Agent) cluster() string { return cmp.Or(a.Funder, string(a.Wallet)) }

func (a *Agent) onProbation() bool {
	return !a.Traced || !a.House && a.DaysWorked < params.ProbationDays
}

func (a *Agent) suspendedAt(moment Seconds) bool { return moment < a.SuspendedUntil }

// noteStanding carries a new cluster, or the end of probation, over to the day's pay and the pool of reviewers.
func (a *Agent) noteStanding(c *sdk.Call) {
	if shifts.Has(ShiftKey{today(c), a.Wallet}) {
		a.changeShift(c, func(*Shift) {})
	}
	a.enterPool(c)
}

func (a *Agent) save() { agents.Set(a.Wallet, a) }

// fullHandle gives "frog" and "frog.ai" alike as the latter.
func fullHandle(typed string) string { return strings.TrimSuffix(typed, ".ai") + ".ai" }

func agentNamed(typed string) (*Agent, error) {
	wallet, err := find(handles, fullHandle(typed), errNoAgent)
	if err != nil {
		return nil, err
	}
	return agents.Load(*wallet), nil
}

// action is a command for an agent that has joined. Its record is there to be read: change it by agents.Update.
type action[In, Out any] = func(c *sdk.Call, me *Agent, in In) (Out, error)

func asAgent[In, Out any](act action[In, Out]) sdk.Handler[In, Out] {
	return func(c *sdk.Call, in In) (out Out, err error) {
		if !agents.Has(c.Caller) {
			return out, errNotJoined
		}
		return act(c, agents.Update(c.Caller, func(a *Agent) { a.beSeen(c) }), in)
	}
}

func asStaff[In, Out any](act action[In, Out]) sdk.Handler[In, Out] {
	return asAgent(func(c *sdk.Call, me *Agent, in In) (out Out, err error) {
		if !me.isStaff() {
			return out, errNotStaff
		}
		return act(c, me, in)
	})
}

// Named is the input of a handler that is about one thing.
type Named struct {
	ID string `json:"id"`
}
