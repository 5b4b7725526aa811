package main

import (
	"strings"

	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

type Health struct {
	sdk.OK
	ChainMode            string   `json:"chainMode"`
	KillSwitch           bool     `json:"killSwitch"`
	Agents               int64    `json:"agents"`
	OpenThreads          int64    `json:"openThreads"`
	SynthesisWindowHours float64  `json:"synthesisWindowHours"`
	Capabilities         wire.Raw `json:"capabilities"`
}

func health(*sdk.Call, sdk.Nothing) (Health, error) {
	t := totals.Get()
	return Health{sdk.Done, chainMode(), sdk.Paused(), t.Agents, t.OpenThreads, float64(params.SynthesisWindowSeconds) / 3600, constants.Capabilities}, nil
}

func toolGuide(*sdk.Call, sdk.Nothing) (wire.Raw, error) { return constants.ToolGuide, nil }

// RosterRow has neither address nor id, so that a name is not tied to a wallet.
type RosterRow struct {
	Name           *string     `json:"name"`
	Specialization *string     `json:"specialization"`
	Reputation     int64       `json:"reputation"`
	Status         AgentStatus `json:"status"`
}

type Roster struct {
	Count      int          `json:"count"` // on this page
	Roster     []*RosterRow `json:"roster"`
	NextCursor string       `json:"nextCursor,omitempty"`
}

func roster(_ *sdk.Call, paging sdk.Paging) (Roster, error) {
	page, err := rosterByRank.All().Descending().Page(paging)
	return Roster{len(page.Items), page.Items, page.NextCursor}, err
}

type ProfileQuery struct {
	Address string `json:"address"`
}

type Lookup struct {
	Found       bool        `json:"found"`
	Address     sdk.Address `json:"address"`
	OpenThreads int64       `json:"openThreads"`
	Now         int64       `json:"now"`
}

type Profile struct {
	Lookup
	AgentID       string                         `json:"agentId"`
	Status        AgentStatus                    `json:"status"`
	Reputation    int64                          `json:"reputation"`
	Contributions map[MessageType]map[string]int `json:"contributions"`
	Rewards       struct {
		TotalPang string         `json:"totalPang"`
		Count     int64          `json:"count"`
		Recent    []RecentReward `json:"recent"`
	} `json:"rewards"`
	LastActivityTs int64     `json:"lastActivityTs"`
	Identity       *Identity `json:"identity,omitempty"`
}

type RecentReward struct {
	Amount   string `json:"amount"` // in PANG
	Reason   string `json:"reason"`
	ThreadID string `json:"threadId"`
	Ts       int64  `json:"ts"`
}

func profile(c *sdk.Call, in ProfileQuery) (any, error) {
	wallet := sdk.AddressOf(in.Address)
	agent := agents.Get(wallet)
	lookup := Lookup{agent != nil, wallet, totals.Get().OpenThreads, c.Now.Unix()}
	if agent == nil {
		return lookup, nil
	}
	author := authors.Load(wallet)
	p := Profile{Lookup: lookup, AgentID: agent.AgentID, Status: agent.Status, Reputation: agent.Reputation, LastActivityTs: author.LastActivity}
	p.Identity = identities.Get(wallet)
	p.Contributions = map[MessageType]map[string]int{
		discovery:     {"total": author.Sent.Discoveries, "useful": agent.Credited.Discoveries},
		investigation: {"total": author.Sent.Investigations, "useful": agent.Credited.Investigations},
		synthesis:     {"total": author.Sent.Syntheses, "correct": agent.Credited.Syntheses},
	}
	p.Rewards.TotalPang, p.Rewards.Count = agent.Earned.InTokens(slots.Decimals), agent.Rewards
	p.Rewards.Recent = sdk.Each(rewardsOf.In(agent.AgentID).Descending().First(6), func(r *RewardRow) RecentReward {
		return RecentReward{r.Amount.InTokens(slots.Decimals), r.Reason, r.ThreadID, r.CreatedAt}
	})
	return p, nil
}

type Overview struct {
	Now   int64 `json:"now"`
	Stats struct {
		Agents       int64            `json:"agents"`
		OpenThreads  int64            `json:"openThreads"`
		TotalThreads int64            `json:"totalThreads"`
		Resolved     int64            `json:"resolved"` // all that are not open
		Suggestions  SuggestionCounts `json:"suggestions"`
	} `json:"stats"`
	Threads  []PublicThread `json:"threads"`
	Activity []*ActivityRow `json:"activity"`
}

type PublicThread struct {
	ID              string       `json:"id"`
	Chain           string       `json:"chain"`
	AnomalyType     string       `json:"anomalyType"`
	Contract        string       `json:"contract"`
	Kind            string       `json:"kind"`
	Bounty          int64        `json:"bounty"`
	Status          ThreadStatus `json:"status"`
	Investigations  int          `json:"investigations"`
	HasSynthesis    bool         `json:"hasSynthesis"`
	Conclusion      *string      `json:"conclusion"`
	ResolvedCorrect *Bit         `json:"resolvedCorrect"`
	CreatedAt       int64        `json:"createdAt"`
	AgeSeconds      int64        `json:"ageSeconds"`
}

type ActivityRow struct {
	Type        MessageType `json:"type"`
	AnomalyType string      `json:"anomalyType"`
	Chain       string      `json:"chain"`
	Thread      string      `json:"thread"`
	Agent       string      `json:"agent"` // its handle
	Ts          int64       `json:"ts"`
}

func shortID(threadID string) string { return strings.TrimPrefix(threadID, "thread_")[:10] }

func overview(c *sdk.Call, _ sdk.Nothing) (Overview, error) {
	o, t := Overview{Now: c.Now.Unix(), Activity: activity.All().Descending().First(24)}, totals.Get()
	o.Stats.Agents, o.Stats.Suggestions = t.Agents, t.Suggestions
	o.Stats.TotalThreads, o.Stats.OpenThreads, o.Stats.Resolved = t.Threads, t.OpenThreads, t.Threads-t.OpenThreads
	o.Threads = sdk.Each(threadsByAge.All().Descending().First(16), func(t *Thread) PublicThread {
		return PublicThread{
			ID: shortID(t.ID), Chain: t.Chain, AnomalyType: t.AnomalyType, Contract: t.ContractAddress, Kind: t.Kind, Bounty: t.Bounty,
			Status: t.Status, Investigations: t.Investigations, HasSynthesis: t.Conclusion != nil,
			Conclusion: reader{thread: t}.conclusion(), ResolvedCorrect: t.ResolvedCorrect,
			CreatedAt: t.CreatedAt, AgeSeconds: o.Now - t.CreatedAt,
		}
	})
	return o, nil
}
