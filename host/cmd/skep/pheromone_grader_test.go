package main

import (
	"slices"

	"github.com/skephost/skep/examples/pheromone/search"
	"github.com/skephost/skep/internal/hosttest"
)

type grade struct {
	Passed bool
	Cost   int64
	Reason string
}

func (m *trail) wantGrades(grader startedRule, right search.Route) {
	nodes, last := right.Nodes, len(right.Nodes)-1
	m.want("the right route", m.grade(grader, nodes, m.MaxCost), grade{Passed: true, Cost: right.Cost})
	m.want("a route of exactly maxCost", m.grade(grader, nodes, right.Cost).Passed, true)
	m.want("a route of one more", m.grade(grader, nodes, right.Cost-1).Reason, "over_cost")

	for _, wrong := range []struct {
		what, reason string
		nodes        []int
	}{
		{"no route", "bad_start", []int{}},
		{"without its first node", "bad_start", nodes[1:]},
		{"without its last node", "bad_end", nodes[:last]},
		{"with a jump", "no_such_edge", m.withAJump(nodes)},
		{"through a node off the map", "no_such_edge", slices.Insert(slices.Clone(nodes), last/2, 64*len(m.Fragments))},
		{"heedless of the types", "forbidden_edge", m.solve(search.Terms{Nest: m.Nest, Waypoints: m.Waypoints}).Nodes},
		{"staying at home", "waypoint_missed", nodes[:1]},
		{"around the last waypoint", "waypoint_missed", m.aroundTheLastWaypoint()},
		{"walked twice", "waypoint_repeated", slices.Concat(nodes, nodes[1:])},
		{"with two waypoints swapped", "waypoint_order", m.withTwoWaypointsSwapped()},
		{"with detours", "over_cost", m.withDetours(right)},
	} {
		got := m.grade(grader, wrong.nodes, m.MaxCost)
		m.want(wrong.what, []any{got.Passed, got.Reason}, []any{false, wrong.reason})
	}
}

func (m *trail) grade(grader startedRule, route []int, maxCost int64) (got grade) {
	edges := []search.Edge{}
	for i := 1; i < len(route); i++ {
		edges = append(edges, m.between(route[i-1], route[i])...)
	}
	grader.run(hosttest.Object{"nest": m.Nest, "waypoints": m.Waypoints, "forbidden": m.Forbidden, "maxCost": maxCost, "route": route, "edges": edges}, &got)
	return got
}

func (m *trail) between(from, to int) []search.Edge {
	return slices.DeleteFunc(slices.Clone(m.leaving[from]), func(e search.Edge) bool { return e.To != to })
}

func (m *trail) withAJump(route []int) []int {
	i := 1
	for len(m.between(route[i-1], route[i+1])) > 0 {
		i++
	}
	return slices.Delete(slices.Clone(route), i, i+1)
}

func (m *trail) withTwoWaypointsSwapped() []int {
	terms := m.Terms
	terms.Waypoints = slices.Concat([]int{m.Waypoints[1], m.Waypoints[0]}, m.Waypoints[2:])
	return m.solve(terms).Nodes
}

// avoiding reads the map as if no edge led to some nodes.
func (m *trail) avoiding(nodes []int) search.Reader {
	return func(id int) (search.Fragment, error) {
		return search.Fragment{ID: id, Edges: slices.DeleteFunc(slices.Clone(m.Fragments[id].Edges), func(e search.Edge) bool { return slices.Contains(nodes, e.To) })}, nil
	}
}

func (m *trail) aroundTheLastWaypoint() []int {
	terms, last := m.Terms, len(m.Waypoints)-1
	terms.Waypoints = m.Waypoints[:last]
	route, err := search.Cheapest(terms, m.avoiding(m.Waypoints[last:]))
	must(m.t, err)
	return route.Nodes
}

// withDetours first goes to the route's second node and back, until the cost is too high.
func (m *trail) withDetours(route search.Route) []int {
	loop, err := search.Cheapest(search.Terms{Nest: m.Nest, Waypoints: route.Nodes[1:2], Forbidden: m.Forbidden}, m.avoiding(m.Waypoints))
	must(m.t, err)
	return slices.Concat(slices.Repeat(loop.Nodes[:len(loop.Nodes)-1], int((m.MaxCost-route.Cost)/loop.Cost)+1), route.Nodes)
}
