package main

import "github.com/skephost/skep/plugins/pheromone/slots"

// spareReads is how much of a level's budget the published search must leave.
const spareReads = 2

type params struct {
	Levels struct {
		Scout       level `json:"scout"`
		Forager     level `json:"forager"`
		Soldier     level `json:"soldier"`
		QueensGuard level `json:"queensGuard"`
	} `json:"levels"`
	Mining struct {
		BlockSeconds int64 `json:"blockSeconds"`
		Trail        struct {
			demands
			Nodes int `json:"nodes"`
		} `json:"trail"`
	} `json:"mining"`
}

type level struct {
	demands
	slots.Limits
	Fragments int `json:"fragments"`
}

type demands struct {
	Waypoints        int `json:"waypoints"`
	ForbiddenTypes   int `json:"forbiddenTypes"`
	AllowancePercent int `json:"allowancePercent"`
}

// spec is what a map must be like.
type spec struct {
	demands
	slots.Limits
	nodes        int
	maxReads     int // by the published search, over the whole tour
	reach        int // how many fragments the search for one waypoint reads
	minCrossings int // from one fragment to another, in each leg
}

func (p *params) specFor(order *slots.Order) spec {
	if order.Small {
		return spec{
			demands:  p.Mining.Trail.demands,
			Limits:   slots.Limits{ReadBudget: 1, Seconds: p.Mining.BlockSeconds},
			nodes:    p.Mining.Trail.Nodes,
			maxReads: 1,
			reach:    1,
		}
	}
	level := []level{p.Levels.Scout, p.Levels.Forager, p.Levels.Soldier, p.Levels.QueensGuard}[order.Level-1]
	maxReads := level.ReadBudget - spareReads
	// The searches of a tour overlap, and together read two or three times what one does.
	reach := min(level.Fragments/2, maxReads/3)
	return spec{
		demands:      level.demands,
		Limits:       level.Limits,
		nodes:        level.Fragments * slots.FragmentNodes,
		maxReads:     maxReads,
		reach:        reach,
		minCrossings: min(2, reach/8), // a search of few fragments seldom gets two away
	}
}
