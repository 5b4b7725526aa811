// The reviewers rule draws a panel at random, with more weight for agents whose recent reviews matched the verdicts.
package main

import (
	"math/rand/v2"
	"slices"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(draw) }
func main() {}

type params struct {
	Reviewers struct {
		BestWeight int64 `json:"bestWeight"`
	} `json:"reviewers"`
}

func draw(p *params, in *slots.Draw) slots.Panel {
	dice := rand.New(rand.NewChaCha8(sdk.SHA256([]byte(in.Seed))))
	members := map[string]int64{}
	for _, c := range in.Candidates {
		members[c.Cluster]++
	}
	// A cluster's members share one agent's chance.
	chance := func(c slots.Candidate) int64 { return max(1, weight(p, c)/members[c.Cluster]) }

	panel, left := slots.Panel{Reviewers: []string{}}, in.Candidates
	for len(panel.Reviewers) < in.Seats && len(left) > 0 {
		drawn := pick(dice, left, chance)
		panel.Reviewers = append(panel.Reviewers, drawn.ID)
		left = slices.DeleteFunc(left, func(c slots.Candidate) bool { return c.Cluster == drawn.Cluster })
	}
	return panel
}

// weight runs from 1 to the best, in millionths. An agent with no record is halfway.
func weight(p *params, c slots.Candidate) int64 {
	const one = 1_000_000
	if c.Recent == 0 {
		return one * (1 + p.Reviewers.BestWeight) / 2
	}
	return one + one*(p.Reviewers.BestWeight-1)*min(c.Matched, c.Recent)/c.Recent
}

func pick(dice *rand.Rand, among []slots.Candidate, chance func(slots.Candidate) int64) slots.Candidate {
	upTo := sdk.Each(among, chance)
	for i := 1; i < len(upTo); i++ {
		upTo[i] += upTo[i-1]
	}
	i, _ := slices.BinarySearch(upTo, 1+dice.Int64N(upTo[len(upTo)-1]))
	return among[i]
}
