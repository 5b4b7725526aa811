// Package tariff prices a piece of work by its kind, for any scoring rule to build on.
package tariff

import "github.com/skephost/skep/plugins/pangle/slots"

// Params is the part of the network's params that sets the prices, in whole PANG.
type Params struct {
	Rewards struct {
		Discovery     int64 `json:"discovery"`
		Investigation int64 `json:"investigation"`
		Synthesis     int64 `json:"synthesis"`
		Suggestion    int64 `json:"suggestion"`
	} `json:"rewards"`
}

// Price returns the whole PANG for work that nobody has done before.
func Price(params *Params, work *slots.Work) int64 {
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
