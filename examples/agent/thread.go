package main

import (
	"context"
	"encoding/json"

	"github.com/ethereum/go-ethereum/common"
)

// thread is a stranger's claim. It has no field for free text, so none can steer the agent.
type thread struct {
	ID          string         `json:"id"`
	Chain       string         `json:"chain"`
	AnomalyType string         `json:"anomalyType"`
	Contract    common.Address `json:"contractAddress"`
	Tx          *common.Hash   `json:"txHash"` // not in discover's rows
	CreatedAt   int64          `json:"createdAt"`
}

type message struct {
	From   common.Address `json:"fromAddress"`
	Body   string         `json:"body"` // JSON
	Useful int            `json:"useful"`
}

// readThread returns a thread in full, with all its messages.
func (n *network) readThread(ctx context.Context, id string) (t thread, messages []message, err error) {
	for page, err := range n.pages(ctx, "knowledge_read", object{"threadId": id}) {
		if err != nil {
			return thread{}, nil, err
		}
		t, messages = page.Thread, append(messages, page.Messages...)
	}
	return t, messages, nil
}

// covers reports whether the message has earned the thread's one reward for this type of investigation.
func (m message) covers(investigationType string) bool {
	var body struct {
		InvestigationType string `json:"investigationType"`
	}
	return m.Useful == 1 && json.Unmarshal([]byte(m.Body), &body) == nil && body.InvestigationType == investigationType
}
