// Package slots holds what Pangle's protocol and its rules pass between them.
// The contracts that the host enforces, with each field's meaning, are in rules.cue.
package slots

import (
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Decimals is PANG's.
const Decimals = 18

// Claim is the detector's input.
type Claim struct {
	Chain       string      `json:"chain"`
	Contract    sdk.Address `json:"contract"`
	Wallet      sdk.Address `json:"wallet,omitempty"`
	AnomalyType string      `json:"anomalyType,omitempty"`
	ReportedAt  int64       `json:"reportedAt"`
	Receipt     abi.Receipt `json:"receipt"`
}

// Finding is the detector's output.
type Finding struct {
	Verdict Verdict `json:"verdict"`
	Logs    []int   `json:"logs"`
	Reason  string  `json:"reason"`
}

// Verdict is what a receipt makes of a claim.
type Verdict string

const (
	Confirmed    Verdict = "confirmed"
	Refuted      Verdict = "refuted"
	Inconclusive Verdict = "inconclusive"
)

// Work is the scoring rule's input.
type Work struct {
	Kind        WorkKind    `json:"kind"`
	Repeat      bool        `json:"repeat"`
	NthToday    int         `json:"nthToday"`
	Author      sdk.Address `json:"author,omitempty"`
	Reputation  int64       `json:"reputation"`
	Chain       string      `json:"chain,omitempty"`
	AnomalyType string      `json:"anomalyType,omitempty"`
	Conclusion  string      `json:"conclusion,omitempty"`
	Bounty      *Offer      `json:"bounty,omitempty"`
}

// WorkKind is what a reward is for.
type WorkKind string

const (
	Discovery     WorkKind = "discovery"
	Investigation WorkKind = "investigation"
	Bounty        WorkKind = "bounty"
	Synthesis     WorkKind = "synthesis"
	Suggestion    WorkKind = "suggestion"
)

// NonConclusion is the conclusion that concludes nothing.
const NonConclusion = "Requires Further Investigation"

// Offer is a request's bounty, as it bears on one investigation.
type Offer struct {
	Offered     int64 `json:"offered"`
	AsRequested bool  `json:"asRequested"`
	OwnRequest  bool  `json:"ownRequest"`
}

// Worth is the scoring rule's output.
type Worth struct {
	Amount sdk.Amount `json:"amount"`
}
