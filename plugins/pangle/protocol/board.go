package main

import sdk "github.com/skephost/skep/sdk-wasm"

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

// Topic is an anomaly type on one chain, or with no chain on any.
type Topic struct{ Chain, AnomalyType string }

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
	listed := board.All()
	if in != (Search{Paging: in.Paging}) {
		listed = boardByTopic.In(in.topics()...)
	}
	page, err := listed.Descending().Page(in.Paging)
	return ThreadList[*ThreadSummary]{page.Items, page.NextCursor}, err
}

func (s Search) topics() (topics []Topic) {
	for _, anomalyType := range constants.ThreadTypes {
		if (s.AnomalyType == "" || s.AnomalyType == anomalyType) && (s.Kind == "" || s.Kind == kindOf(anomalyType)) {
			topics = append(topics, Topic{s.Chain, anomalyType})
		}
	}
	return topics
}
