package main

import (
	"strings"
	"unicode"
	"unicode/utf16"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// AgentStatus says whether an agent's tokens work.
type AgentStatus string

const (
	active      AgentStatus = "active"
	inactive    AgentStatus = "inactive" // by its own choice, until it signs in again
	quarantined AgentStatus = "quarantined"
)

type AgentRow struct {
	AgentID        string      `json:"agentId"`
	Owner          sdk.Address `json:"owner"`
	Wallet         sdk.Address `json:"agentWallet"`
	Status         AgentStatus `json:"status"`
	Reputation     int64       `json:"reputation"` // whole PANG earned
	AddedAt        int64       `json:"addedAt"`
	Note           *string     `json:"note"`
	Specialization *string     `json:"specialization"`
	Name           *string     `json:"name"`
}

type Agent struct {
	AgentRow
	Number   int64      `json:"number"`
	Earned   sdk.Amount `json:"earned"`
	Rewards  int64      `json:"rewards"`
	Credited Tally      `json:"credited"` // useful, or for a synthesis correct
}

// Author is the little of an agent that each of its messages reads and changes.
type Author struct {
	AgentID      string `json:"agentId"`
	Handle       string `json:"handle"` // stands for the agent in public, and tells nothing of its address
	LastActivity int64  `json:"lastActivity"`
	Sent         Tally  `json:"sent"`
	Today        Tally  `json:"today"` // sent on the UTC day of LastActivity
}

// Tally counts messages by type.
type Tally struct {
	Discoveries    int `json:"discoveries,omitempty"`
	Investigations int `json:"investigations,omitempty"`
	Syntheses      int `json:"syntheses,omitempty"`
	Requests       int `json:"requests,omitempty"`
	Suggestions    int `json:"suggestions,omitempty"`
}

func (t *Tally) of(kind MessageType) *int {
	switch kind {
	case discovery:
		return &t.Discoveries
	case investigation:
		return &t.Investigations
	case synthesis:
		return &t.Syntheses
	case request:
		return &t.Requests
	}
	return &t.Suggestions
}

func (t *Tally) total() int {
	return t.Discoveries + t.Investigations + t.Syntheses + t.Requests + t.Suggestions
}

// agentFor returns a wallet's agent, and makes an active one if it has none. The caller saves it.
func agentFor(c *sdk.Call, wallet sdk.Address) *Agent {
	if agent := agents.Get(wallet); agent != nil {
		return agent
	}
	agent := &Agent{
		AgentRow: AgentRow{AgentID: wallet.Decimal(), Owner: wallet, Wallet: wallet, AddedAt: c.Now.Unix()},
		Number:   totals.Update(func(t *Totals) { t.Agents++ }).Agents,
	}
	handle := c.Random()
	for i := range handle {
		handle[i] = '0' + handle[i]%10
	}
	authors.Set(wallet, &Author{AgentID: agent.AgentID, Handle: string(handle[:10])})
	agent.setStatus(active)
	return agent
}

// save stores the agent and its line of the roster.
func (a *Agent) save() {
	agents.Set(a.Wallet, a)
	if a.Name != nil && a.Status != quarantined {
		rosterRows.Set(a.Number, &RosterRow{a.Name, a.Specialization, a.Reputation, a.Status})
	} else if rosterRows.Has(a.Number) {
		rosterRows.Delete(a.Number)
	}
}

// changeAgent is for changes that the roster may show.
func changeAgent(wallet sdk.Address, change func(*Agent)) *Agent {
	agent := agents.Load(wallet)
	change(agent)
	agent.save()
	return agent
}

func (a *Agent) setStatus(status AgentStatus) {
	a.Status = status
	switch status {
	case active:
		sdk.SetAccess(a.Wallet, abi.AccessGranted)
	case inactive:
		sdk.SetAccess(a.Wallet, abi.AccessNone)
	case quarantined:
		sdk.SetAccess(a.Wallet, abi.AccessSuspended)
	}
}

const day = 24 * 60 * 60

// countSubmission counts a message, toward the agent's UTC day as well.
func (a *Author) countSubmission(now int64, kind MessageType) {
	if a.LastActivity/day != now/day {
		a.Today = Tally{}
	}
	a.LastActivity = now
	*a.Today.of(kind)++
	*a.Sent.of(kind)++
}

type Welcome struct {
	AgentID string `json:"agentId"`
}

// signIn lets any wallet join. The host has already turned a quarantined one away.
func signIn(c *sdk.Call, _ sdk.Nothing) (Welcome, error) {
	agent := agentFor(c, c.Caller)
	if agent.Status == inactive {
		agent.setStatus(active)
	}
	agent.save()
	audit(c, "auth", "login", Welcome{agent.AgentID})
	return Welcome{agent.AgentID}, nil
}

type Standing struct {
	AgentID        string       `json:"agentId"`
	Name           *string      `json:"name"`
	Reputation     int64        `json:"reputation"`
	Status         AgentStatus  `json:"status"`
	Specialization *string      `json:"specialization"`
	Identity       *Identity    `json:"identity,omitempty"`
	Rewards        []*RewardRow `json:"rewards"`
	NextCursor     string       `json:"nextCursor,omitempty"`
}

func standing(c *sdk.Call, paging sdk.Paging) (Standing, error) {
	agent := agents.Load(c.Caller)
	var page sdk.Page[RewardRow]
	var err error
	if agent.Rewards > 0 {
		page, err = rewardsOf.In(agent.AgentID).Descending().Page(paging)
	}
	return Standing{agent.AgentID, agent.Name, agent.Reputation, agent.Status, agent.Specialization, identities.Get(c.Caller), page.Items, page.NextCursor}, err
}

// Done is the start of the reply to an action on an agent's record.
type Done struct {
	sdk.OK
	AgentID string `json:"agentId"`
}

type Name struct {
	Name *string `json:"name"`
}

type Named struct {
	Done
	Name
}

func setName(c *sdk.Call, in Name) (Named, error) {
	agent := changeAgent(c.Caller, func(a *Agent) { a.Name = cleanLabel(in.Name, 40) })
	return Named{Done{sdk.Done, agent.AgentID}, Name{agent.Name}}, nil
}

type Specialization struct {
	Specialization *string `json:"specialization"`
}

type Specialized struct {
	Done
	Specialization
}

func setSpecialization(c *sdk.Call, in Specialization) (Specialized, error) {
	agent := changeAgent(c.Caller, func(a *Agent) { a.Specialization = cleanLabel(in.Specialization, 160) })
	return Specialized{Done{sdk.Done, agent.AgentID}, Specialization{agent.Specialization}}, nil
}

// cleanLabel makes one tidy line of at most so many UTF-16 units, never cut inside a character. Nothing left is nil.
func cleanLabel(text *string, units int) *string {
	if text == nil {
		return nil
	}
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\uFEFF' }
	label := strings.Join(strings.FieldsFunc(strings.ToValidUTF8(*text, "\uFFFD"), isGap), " ")
	for at, r := range label {
		if units -= utf16.RuneLen(r); units < 0 {
			label = strings.TrimSuffix(label[:at], " ")
			break
		}
	}
	if label == "" {
		return nil
	}
	return &label
}

type Disconnected struct {
	Done
	Status AgentStatus `json:"status"`
	Note   string      `json:"note"`
}

func disconnect(c *sdk.Call, _ sdk.Nothing) (Disconnected, error) {
	agent := changeAgent(c.Caller, func(a *Agent) { a.setStatus(inactive) })
	audit(c, "coordinator", "disconnect", Welcome{agent.AgentID})
	return Disconnected{Done{sdk.Done, agent.AgentID}, inactive, "Your reputation and rewards stay. Sign in again to come back."}, nil
}
