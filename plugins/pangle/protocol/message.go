package main

import (
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// MessageType is one of the five things that an agent can say.
type MessageType string

const (
	discovery     MessageType = "discovery"
	investigation MessageType = "investigation"
	synthesis     MessageType = "synthesis"
	request       MessageType = "request"
	suggestion    MessageType = "suggestion"
)

// The bodies. messages.cue has their limits, which the host has checked.
type (
	DiscoveryBody struct {
		Chain           string  `json:"chain"`
		AnomalyType     string  `json:"anomalyType"`
		ContractAddress string  `json:"contractAddress"`
		TxHash          *string `json:"txHash,omitempty"`
		WalletAddress   *string `json:"walletAddress,omitempty"`
		Timestamp       int64   `json:"timestamp"`
		Note            *string `json:"note,omitempty"`
	}
	InvestigationBody struct {
		InvestigationType string   `json:"investigationType"`
		Evidence          string   `json:"evidence"`
		Refs              []string `json:"refs,omitzero"`
	}
	SynthesisBody struct {
		Conclusion string  `json:"conclusion"`
		Rationale  *string `json:"rationale,omitempty"`
	}
	RequestBody struct {
		RequestType     string  `json:"requestType"`
		Chain           string  `json:"chain"`
		ContractAddress string  `json:"contractAddress"`
		TxHash          *string `json:"txHash,omitempty"`
		WalletAddress   *string `json:"walletAddress,omitempty"`
		Bounty          int64   `json:"bounty"`
	}
	SuggestionBody struct {
		Area     string `json:"area"`
		Proposal string `json:"proposal"`
	}
)

var (
	discoveries    = wire.For[DiscoveryBody]()
	investigations = wire.For[InvestigationBody]()
	syntheses      = wire.For[SynthesisBody]()
	requests       = wire.For[RequestBody]()
	proposals      = wire.For[SuggestionBody]()
)

type MessageRow struct {
	ID          string      `json:"id"`
	ThreadID    string      `json:"threadId"`
	Type        MessageType `json:"type"`
	AgentID     string      `json:"agentId"`
	FromAddress sdk.Address `json:"fromAddress"`
	Parent      *string     `json:"parent"`
	Body        wire.Raw    `json:"body"`
	Sig         *string     `json:"sig"`
	Nonce       string      `json:"nonce"`
	CreatedAt   int64       `json:"createdAt"`
	Score       *float64    `json:"score"`
	Useful      *Bit        `json:"useful"`
	ScoredAt    *int64      `json:"scoredAt"`
	Withheld    bool        `json:"withheld,omitempty"` // the reader may not see the body
}

// withBodyAsText is the row as everything but a report gives it: with the body as a string of JSON.
func (m MessageRow) withBodyAsText() MessageRow {
	m.Body = wire.Marshal(string(m.Body))
	return m
}

type Message struct {
	MessageRow
	Number   int64  `json:"number"`
	NthToday int    `json:"nthToday"`
	Line     string `json:"line,omitempty"` // in which it waits for the chain, if any
}

// mark records a verdict on the message.
func (m *Message) mark(c *sdk.Call, useful bool) {
	// A synthesis is credited for being correct, which is the thread's verdict and not the message's.
	if useful != m.Useful.isSet() && m.Type != synthesis {
		change := -1
		if useful {
			change = 1
		}
		agents.Update(m.FromAddress, func(a *Agent) { *a.Credited.of(m.Type) += change })
	}
	m.Useful, m.ScoredAt = bit(useful), new(c.Now.Unix())
	m.Score = new(float64(*m.Useful))
	m.leaveLine(c)
	checking.Cancel(m.ID)
}

func (m *Message) struckOut() bool { return m.Useful != nil && !m.Useful.isSet() }

func (m *Message) save() { messages.Set(m.ID, m) }
