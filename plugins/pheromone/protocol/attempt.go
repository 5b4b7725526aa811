package main

import (
	"cmp"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

type Status string

const (
	prepared Status = "prepared"
	running  Status = "running"
	expired  Status = "expired"
	failed   Status = "failed"
	won      Status = "won"
	minted   Status = "minted"
)

// AttemptRow is what an attempt's own wallet may see of it.
type AttemptRow struct {
	ID       string   `json:"attemptId"`
	Status   Status   `json:"status"`
	Practice bool     `json:"practice,omitempty"`
	Level    LevelRow `json:"level"`

	// For starting, and once started for handing in.
	Deadline Seconds `json:"deadline"`

	Authorization StartAuthorization `json:"authorization"`
	TextToSign    string             `json:"textToSign,omitempty"`

	Challenge *Challenge   `json:"challenge,omitempty"`
	Grade     *slots.Grade `json:"grade,omitempty"`
	Ticket    int64        `json:"ticket,omitempty"`
}

// StartAuthorization has its fields in the order in which they are signed.
type StartAuthorization struct {
	AttemptID string      `json:"attemptId"`
	Handle    string      `json:"handle"`
	Level     int         `json:"level"`
	StartBy   Seconds     `json:"startBy"`
	Type      string      `json:"type"`
	Wallet    sdk.Address `json:"wallet"`
}

type Attempt struct {
	AttemptRow
	AgentID sdk.Amount         `json:"agentId"`
	Version sdk.Version        `json:"version"`
	Route   string             `json:"route,omitempty"` // its hash
	Mint    *MintAuthorization `json:"mint,omitempty"`
	SignAt  Seconds            `json:"signAt,omitempty"` // if the signing has been put off
}

var attempts = sdk.NewMap[string, Attempt]("attempts")

func (a *Attempt) wallet() sdk.Address { return a.Authorization.Wallet }

// status does not wait for the timer that ends an attempt.
func (a *Attempt) status(c *sdk.Call) Status {
	if (a.Status == prepared || a.Status == running) && now(c) >= a.Deadline {
		return expired
	}
	return a.Status
}

func (a *Attempt) row(c *sdk.Call) *AttemptRow {
	row := a.AttemptRow
	if row.Status = a.status(c); row.Status == prepared {
		row.TextToSign = string(wire.Marshal(a.Authorization))
	}
	return &row
}

type AttemptRef struct {
	AttemptID string `json:"attemptId"`
}

func ownAttempt(c *sdk.Call, id string) (*Attempt, error) {
	if a := attempts.Get(id); a != nil && a.wallet() == c.Caller {
		return a, nil
	}
	return nil, errNoAttempt
}

func attemptStatus(c *sdk.Call, in AttemptRef) (*AttemptRow, error) {
	a, err := ownAttempt(c, cmp.Or(in.AttemptID, agentOf(c.Caller).Latest))
	if err != nil {
		return nil, err
	}
	return a.row(c), nil
}

type Preparing struct {
	Level int `json:"level"`
}

func prepareAttempt(c *sdk.Call, in Preparing) (_ *AttemptRow, err error) {
	level := levelAfter(collection.Get().Minted)
	if in.Level != 0 && !isPractice() {
		return nil, errOwnLevel
	} else if in.Level != 0 {
		level = schedule()[in.Level-1]
	}
	agent := agentOf(c.Caller)
	if latest := attempts.Get(agent.Latest); latest != nil {
		switch status := latest.status(c); {
		case status == running:
			return nil, errRunning.With("attemptId", latest.ID)
		case status == prepared && (in.Level == 0 || in.Level == latest.Level.Number):
			return latest.row(c), nil
		case status == prepared:
			latest.end(c, expired)
		}
	}
	var who Identity
	if err = admit(c, agent); err == nil && !isPractice() {
		who, err = agentIdentity(c, sdk.Nothing{})
	}
	if err != nil {
		return nil, err
	}

	a := &Attempt{AgentID: who.AgentID, Version: c.Version}
	a.ID, a.Status, a.Practice, a.Level = newAttemptID(c), prepared, isPractice(), level
	a.Authorization = StartAuthorization{a.ID, who.Handle, level.Number, now(c) + params.Attempts.Start, "StartAuthorization", c.Caller}
	a.runUntil(a.Authorization.StartBy)
	agent.Latest = a.ID
	agents.Set(c.Caller, agent)
	return a.row(c), nil
}

// newAttemptID mixes in the time, as a restored host draws what it drew before, and the contract takes an id only once.
func newAttemptID(c *sdk.Call) string {
	return hexOf(sdk.Keccak256([]byte(hexOf(c.Random()) + keyOf(c.Now.UnixMilli()))))
}

// runUntil keeps the attempt out of exports from its very preparing, since a start that was refused has the seed of the map.
func (a *Attempt) runUntil(deadline Seconds) {
	a.Deadline = deadline
	attempts.Set(a.ID, a)
	timeUp.Set(a.ID, deadline.time())
	sdk.KeepSecret(a.ID, deadline.time())
}

type Starting struct {
	Authorization StartAuthorization `json:"authorization"`
}

var starts = sdk.NewItem[Quota]("starts")

func startAttempt(c *sdk.Call, in Starting) (*AttemptRow, error) {
	a, err := ownAttempt(c, in.Authorization.AttemptID)
	in.Authorization.Wallet = c.Caller // the host has checked it, in any letter case
	switch {
	case err != nil:
		return nil, err
	case in.Authorization != a.Authorization:
		return nil, errOtherTerms
	case a.Challenge != nil:
		return a.row(c), nil
	case a.status(c) != prepared:
		return nil, errOver
	}
	if err := admit(c, agentOf(c.Caller)); err != nil {
		return nil, err
	} else if wait := starts.Get().wait(c, params.Attempts.PerMinute); wait > 0 {
		return nil, errBusy.RetryIn(wait.duration())
	}

	trail := trailRule.At(a.Version).Run(slots.Order{Seed: hexOf(c.Random()), Level: a.Level.Number, Packed: true})
	a.Status, a.Challenge = running, layTrail(a.ID, trail)
	a.runUntil(now(c) + Seconds(trail.Seconds))
	starts.Update(func(q *Quota) { q.use(c, minute) })
	changeAgent(c.Caller, func(agent *Agent) { agent.Starts.use(c, day) })
	return a.row(c), nil
}

func endOnTime(c *sdk.Call, id string) error {
	attempts.Load(id).end(c, expired)
	return nil
}

func (a *Attempt) end(c *sdk.Call, as Status) {
	if a.Challenge != nil {
		a.Challenge.clear(a.ID)
		if as != won {
			changeAgent(a.wallet(), func(agent *Agent) { agent.RestUntil = min(now(c), a.Deadline) + params.Attempts.Rest })
		}
	}
	a.Status = as
	attempts.Set(a.ID, a)
	timeUp.Cancel(a.ID)
	sdk.KeepSecret(a.ID, c.Now)
}
