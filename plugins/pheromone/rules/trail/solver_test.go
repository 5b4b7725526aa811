package main

import (
	"container/heap"
	"math/rand/v2"
	"slices"

	"github.com/skephost/skep/plugins/pheromone/slots"
)

// solver is the published search as an agent might write it. It knows a map only by its output.
type solver struct {
	stopsOnSight     bool // of the target, rather than on expanding it
	avoidsStops      bool
	ignoresForbidden bool
	ties             *rand.Rand
}

type solution struct {
	route []int
	cost  int64
	read  map[int]bool
}

// solve returns no route if a leg has none.
func (s solver) solve(m *slots.Map) solution {
	found := solution{route: []int{m.Nest}, read: map[int]bool{}}
	for _, target := range append(slices.Clone(m.Waypoints), m.Nest) {
		last := s.search(m, found.route[len(found.route)-1], target, found.read)
		if last == nil {
			return solution{}
		}
		found.route, found.cost = append(found.route, last.path()...), found.cost+last.cost
	}
	return found
}

func (s solver) search(m *slots.Map, start, target int, read map[int]bool) *step {
	expanded := make([]bool, len(m.Fragments)*slots.FragmentNodes)
	for waiting := (&steps{{node: start}}); waiting.Len() > 0; {
		at := heap.Pop(waiting).(*step)
		if expanded[at.node] {
			continue
		}
		expanded[at.node], read[at.node/slots.FragmentNodes] = true, true
		if at.node == target {
			return at
		}
		if s.avoidsStops && at.node != start && (at.node == m.Nest || slices.Contains(m.Waypoints, at.node)) {
			continue
		}
		for _, e := range m.Fragments[at.node/slots.FragmentNodes].Edges {
			if e.From != at.node || !s.ignoresForbidden && slices.Contains(m.Forbidden, e.Type) {
				continue
			}
			next := &step{node: e.To, cost: at.cost + e.Weight, tie: s.ties.Int(), before: at}
			if s.stopsOnSight && e.To == target {
				return next
			}
			heap.Push(waiting, next)
		}
	}
	return nil
}

type step struct {
	node, tie int
	cost      int64
	before    *step
}

// path leaves out the start.
func (s *step) path() []int {
	if s.before == nil {
		return nil
	}
	return append(s.before.path(), s.node)
}

// steps is a heap.
type steps []*step

func (h steps) Len() int      { return len(h) }
func (h steps) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *steps) Push(s any)   { *h = append(*h, s.(*step)) }

func (h steps) Less(i, j int) bool {
	return h[i].cost < h[j].cost || h[i].cost == h[j].cost && h[i].tie < h[j].tie
}

func (h *steps) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
