// The grader rule holds a route against a trail's terms, and names the first that it breaks.
package main

import (
	"fmt"
	"slices"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(grade) }
func main() {}

// fault is why a route fails: a stable code, and where.
type fault struct{ reason, detail string }

func faultf(reason, format string, args ...any) *fault {
	return &fault{reason, fmt.Sprintf(format, args...)}
}

func grade(_ *sdk.Nothing, answer *slots.Answer) slots.Grade {
	cost, broken := check(answer)
	if broken != nil {
		return slots.Grade{Cost: cost, Reason: broken.reason, Detail: broken.detail}
	}
	return slots.Grade{Passed: true, Cost: cost}
}

func check(answer *slots.Answer) (cost int64, broken *fault) {
	if broken = checkEnds(answer.Route, answer.Nest); broken != nil {
		return 0, broken
	}
	if cost, broken = walk(answer); broken != nil {
		return 0, broken
	}
	if broken = checkWaypoints(answer.Route, answer.Waypoints); broken != nil {
		return cost, broken
	}
	if cost > answer.MaxCost {
		return cost, faultf("over_cost", "the route costs %d, and the most allowed is %d", cost, answer.MaxCost)
	}
	return cost, nil
}

func checkEnds(route []int, nest int) *fault {
	switch {
	case len(route) == 0:
		return faultf("bad_start", "the route is empty, and must start at the nest, node %d", nest)
	case route[0] != nest:
		return faultf("bad_start", "the route starts at node %d, and the nest is node %d", route[0], nest)
	case route[len(route)-1] != nest:
		return faultf("bad_end", "the route ends at node %d, and the nest is node %d", route[len(route)-1], nest)
	}
	return nil
}

// walk adds up the steps, each by the cheapest allowed edge between its nodes.
func walk(answer *slots.Answer) (cost int64, broken *fault) {
	type step struct{ from, to int }
	cheapest, barredBy := map[step]int64{}, map[step]string{}
	for _, edge := range answer.Edges {
		s := step{edge.From, edge.To}
		if slices.Contains(answer.Forbidden, edge.Type) {
			barredBy[s] = edge.Type
		} else if weight, known := cheapest[s]; !known || edge.Weight < weight {
			cheapest[s] = edge.Weight
		}
	}
	for i := 1; i < len(answer.Route); i++ {
		s := step{answer.Route[i-1], answer.Route[i]}
		if weight, allowed := cheapest[s]; allowed {
			cost += weight
		} else if edgeType, barred := barredBy[s]; barred {
			return 0, faultf("forbidden_edge", "step %d, from node %d to node %d, takes an edge of the forbidden type %q", i, s.from, s.to, edgeType)
		} else {
			return 0, faultf("no_such_edge", "step %d goes from node %d to node %d, and no edge does", i, s.from, s.to)
		}
	}
	return cost, nil
}

// checkWaypoints judges their order last, once each is known to be met exactly once.
func checkWaypoints(route, waypoints []int) *fault {
	metAt := make([]int, len(waypoints))
	for i, waypoint := range waypoints {
		if metAt[i] = slices.Index(route, waypoint); metAt[i] < 0 {
			return faultf("waypoint_missed", "the route never meets waypoint %d, node %d", i+1, waypoint)
		}
		if later := slices.Index(route[metAt[i]+1:], waypoint); later >= 0 {
			return faultf("waypoint_repeated", "step %d meets waypoint %d, node %d, for the second time", metAt[i]+1+later, i+1, waypoint)
		}
	}
	for i := 1; i < len(waypoints); i++ {
		if metAt[i] < metAt[i-1] {
			return faultf("waypoint_order", "step %d meets waypoint %d, node %d, before waypoint %d, node %d", metAt[i], i+1, waypoints[i], i, waypoints[i-1])
		}
	}
	return nil
}
