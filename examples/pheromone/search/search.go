// Package search finds the cheapest route of a Pheromone trail, and reads no more of the map than it must.
// It goes leg by leg, always extends the cheapest path that it knows, and reads a fragment when it first expands one of its nodes.
package search

import (
	"container/heap"
	"fmt"
	"slices"
)

// FragmentNodes is how many nodes a fragment has: node n lies in fragment n/64.
const FragmentNodes = 64

// Terms is what a route must keep to. Like the other types here, it decodes from the tools' replies.
type Terms struct {
	Nest      int      `json:"nest"`
	Waypoints []int    `json:"waypoints"`
	Forbidden []string `json:"forbidden"`
	MaxCost   int64    `json:"maxCost"`
}

// Fragment is the edges that leave its nodes.
type Fragment struct {
	ID    int    `json:"id"`
	Edges []Edge `json:"edges"`
}

// Edge is a one-way path.
type Edge struct {
	From       int    `json:"from"`
	To         int    `json:"to"`
	ToFragment int    `json:"toFragment"`
	Weight     int64  `json:"weight"`
	Type       string `json:"type"`
}

// Reader gets a fragment. A search asks for each at most once.
type Reader func(id int) (Fragment, error)

// Whole reads a map that is all at hand, as a mining trail is.
func Whole(fragments []Fragment) Reader {
	return func(id int) (Fragment, error) {
		if id < 0 || id >= len(fragments) {
			return Fragment{}, fmt.Errorf("the map has no fragment %d", id)
		}
		return fragments[id], nil
	}
}

// Route goes from the nest back to it.
type Route struct {
	Nodes []int
	Cost  int64
	Reads int // the fragments that finding it took
}

// Cheapest returns the cheapest route that meets each waypoint once and in order, and takes no forbidden edge.
// No other can be under MaxCost if this one is not.
func Cheapest(terms Terms, read Reader) (Route, error) {
	known := &knownMap{Terms: terms, read: read, isRead: map[int]bool{}, leaving: map[int][]Edge{}}
	route := Route{Nodes: []int{terms.Nest}}
	for _, goal := range slices.Concat(terms.Waypoints, []int{terms.Nest}) {
		leg, err := known.leg(route.Nodes[len(route.Nodes)-1], goal)
		if err != nil {
			return Route{}, err
		}
		route.Nodes, route.Cost = append(route.Nodes, leg.nodes()[1:]...), route.Cost+leg.cost
	}
	route.Reads = len(known.isRead)
	return route, nil
}

// knownMap is what has been read so far, less the forbidden edges.
type knownMap struct {
	Terms
	read    Reader
	isRead  map[int]bool
	leaving map[int][]Edge
}

// leg is Dijkstra's search. It steps on no waypoint but its goal, as each may be met only once.
func (m *knownMap) leg(start, goal int) (*path, error) {
	open, expanded := &frontier{{end: start}}, map[int]bool{}
	for open.Len() > 0 {
		cheapest := heap.Pop(open).(*path)
		if cheapest.end == goal {
			return cheapest, nil
		} else if expanded[cheapest.end] {
			continue
		}
		expanded[cheapest.end] = true
		if err := m.learn(cheapest.end / FragmentNodes); err != nil {
			return nil, err
		}
		for _, edge := range m.leaving[cheapest.end] {
			if !expanded[edge.To] && (edge.To == goal || !slices.Contains(m.Waypoints, edge.To)) {
				heap.Push(open, &path{before: cheapest, end: edge.To, cost: cheapest.cost + edge.Weight})
			}
		}
	}
	return nil, fmt.Errorf("no allowed path leads from node %d to node %d", start, goal)
}

func (m *knownMap) learn(id int) error {
	if m.isRead[id] {
		return nil
	}
	fragment, err := m.read(id)
	if err != nil {
		return err
	}
	m.isRead[id] = true
	for _, edge := range fragment.Edges {
		if !slices.Contains(m.Forbidden, edge.Type) {
			m.leaving[edge.From] = append(m.leaving[edge.From], edge)
		}
	}
	return nil
}
