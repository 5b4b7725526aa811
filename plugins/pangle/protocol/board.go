package main

import (
	"cmp"

	sdk "github.com/skephost/skep/sdk-wasm"
)

type ThreadSummary struct {
	ID              string `json:"id"`
	Chain           string `json:"chain"`
	AnomalyType     string `json:"anomalyType"`
	ContractAddress string `json:"contractAddress"`
	Kind            string `json:"kind"`
	Bounty          int64  `json:"bounty"`
	CreatedAt       int64  `json:"createdAt"`
}

func (t *Thread) summary() ThreadSummary {
	return ThreadSummary{t.ID, t.Chain, t.AnomalyType, t.ContractAddress, t.Kind, t.Bounty, t.CreatedAt}
}

// Filter picks open threads. An empty field picks any; a topic is a kind or an anomaly type.
type Filter struct{ Chain, Topic string }

// filters returns every filter that picks the thread, so that no page has to sift.
func (t *ThreadSummary) filters() []Filter {
	return []Filter{{"", t.Kind}, {"", t.AnomalyType}, {t.Chain, ""}, {t.Chain, t.Kind}, {t.Chain, t.AnomalyType}}
}

type ThreadList[Row any] struct {
	Threads    []Row  `json:"threads"`
	NextCursor string `json:"nextCursor,omitempty"`
}

type Search struct {
	sdk.Paging
	Chain       string `json:"chain"`
	Kind        string `json:"kind"`
	AnomalyType string `json:"anomalyType"`
}

func discover(_ *sdk.Call, in Search) (ThreadList[*ThreadSummary], error) {
	if in.Kind != "" && in.AnomalyType != "" && in.Kind != kindOf(in.AnomalyType) {
		return ThreadList[*ThreadSummary]{}, nil
	}
	listed := board.All()
	if filter := (Filter{in.Chain, cmp.Or(in.AnomalyType, in.Kind)}); filter != (Filter{}) {
		listed = boardByFilter.In(filter)
	}
	page, err := listed.Descending().Page(in.Paging)
	return ThreadList[*ThreadSummary]{page.Items, page.NextCursor}, err
}
