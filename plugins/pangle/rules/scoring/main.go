// The scoring rule says what a piece of useful work earns.
package main

import (
	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(score) }
func main() {}

// Params is the part of the network's params that this rule reads.
type Params struct {
	Rewards struct {
		Discovery     int64 `json:"discovery"`
		Investigation int64 `json:"investigation"`
		Synthesis     int64 `json:"synthesis"`
		Suggestion    int64 `json:"suggestion"`
	} `json:"rewards"`
}

func score(params *Params, work *slots.Work) slots.Worth {
	return slots.Worth{Amount: sdk.Tokens(pang(params, work), slots.Decimals)}
}

func pang(params *Params, work *slots.Work) int64 {
	if work.Repeat {
		return 0
	}
	switch work.Kind {
	case slots.Discovery:
		return params.Rewards.Discovery
	case slots.Investigation:
		return params.Rewards.Investigation
	case slots.Synthesis:
		if work.Conclusion != slots.NonConclusion {
			return params.Rewards.Synthesis
		}
	case slots.Bounty:
		if bounty := work.Bounty; bounty != nil && bounty.AsRequested && !bounty.OwnRequest {
			return bounty.Offered
		}
	case slots.Suggestion:
		return params.Rewards.Suggestion
	}
	return 0
}
