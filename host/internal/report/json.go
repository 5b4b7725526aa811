package report

import (
	"encoding/json"
	"io"
	"time"
)

type jsonRun struct {
	Network      string      `json:"network"`
	Rules        []string    `json:"rules,omitempty"`
	Params       []string    `json:"params,omitempty"`
	Rescored     bool        `json:"rescored"`
	From         time.Time   `json:"from,omitzero"`
	To           time.Time   `json:"to,omitzero"`
	Entries      uint64      `json:"entries"`
	Diverged     uint64      `json:"diverged"`
	UnknownFacts uint64      `json:"unknownFacts"`
	FirstUnknown []string    `json:"firstUnknown,omitempty"`
	Failures     uint64      `json:"failures"`
	FirstFailure string      `json:"firstFailure,omitempty"`
	Assets       []jsonAsset `json:"assets"`
	Groups       []jsonGroup `json:"groups,omitempty"`
	Agents       []jsonAgent `json:"agents"`
}

type jsonPaid struct {
	Asset  string `json:"asset"`
	Before string `json:"before"`
	After  string `json:"after"`
}

type jsonAsset struct {
	jsonPaid
	Decimals       int64 `json:"decimals"`
	GiniBefore     ratio `json:"giniBefore"`
	GiniAfter      ratio `json:"giniAfter"`
	TopTenthBefore ratio `json:"topTenthBefore"`
	TopTenthAfter  ratio `json:"topTenthAfter"`
}

type jsonGroup struct {
	Group string `json:"group"`
	jsonPaid
	Agents      int   `json:"agents"`
	ShareBefore ratio `json:"shareBefore"`
	ShareAfter  ratio `json:"shareAfter"`
}

type jsonAgent struct {
	Agent string `json:"agent"`
	jsonPaid
	Group string `json:"group,omitempty"`
}

// WriteJSON writes an object for each run, each on a line. Amounts are decimal strings in base units.
func (r Report) WriteJSON(w io.Writer) error {
	for _, run := range r.runs() {
		if err := json.NewEncoder(w).Encode(run.forJSON(r.Groups)); err != nil {
			return err
		}
	}
	return nil
}

func (r run) forJSON(labels Groups) jsonRun {
	out := jsonRun{
		Network: r.Network, Rules: r.Rules, Params: r.Params, Rescored: r.Rescored,
		From: r.From.UTC(), To: r.To.UTC(), Entries: r.Entries, Diverged: r.Diverged,
		UnknownFacts: r.UnknownFacts, FirstUnknown: r.FirstUnknown,
		Failures: r.Failures, FirstFailure: r.FirstFailure,
		Assets: []jsonAsset{}, Agents: []jsonAgent{},
	}
	for _, a := range r.Assets {
		paid := jsonPaid{a.Name, a.Before.Total.String(), a.After.Total.String()}
		out.Assets = append(out.Assets, jsonAsset{paid, a.Decimals, a.Before.Gini(), a.After.Gini(), a.Before.TopShare(), a.After.TopShare()})
		for _, g := range a.Groups {
			paid := jsonPaid{a.Name, g.Before.String(), g.After.String()}
			out.Groups = append(out.Groups, jsonGroup{g.Name, paid, g.Agents, g.ShareBefore, g.ShareAfter})
		}
	}
	for _, agent := range r.Agents {
		paid := jsonPaid{agent.Asset, agent.Before.String(), agent.After.String()}
		out.Agents = append(out.Agents, jsonAgent{agent.Address, paid, labels[agent.Address]})
	}
	return out
}
