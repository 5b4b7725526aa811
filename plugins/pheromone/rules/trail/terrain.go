package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

const (
	exitsPerNode = 3
	maxWeight    = 99
	crossingOdds = 8 // one in so many exits off the ring leads to another fragment
)

// The names are of one length, so that a fragment's size does not depend on which are forbidden.
var edgeTypes = []string{"bark", "clay", "leaf", "moss", "root", "sand"}

// terrain is the graph of a map.
type terrain struct {
	exits     [][exitsPerNode]exit // by node
	types     []string
	forbidden int // so many of types, from the first
}

type exit struct {
	to, weight int
	kind       int // an index of types
}

func fragmentOf(node int) int { return node / slots.FragmentNodes }

func drawTerrain(dice *rand.Rand, spec spec) *terrain {
	t := &terrain{exits: make([][exitsPerNode]exit, spec.nodes), types: slices.Clone(edgeTypes), forbidden: spec.ForbiddenTypes}
	dice.Shuffle(len(t.types), func(i, j int) { t.types[i], t.types[j] = t.types[j], t.types[i] })
	for fragment, neighbours := range drawNeighbours(dice, fragmentOf(spec.nodes-1)+1) {
		t.drawFragment(dice, fragment, neighbours)
	}
	return t
}

// drawNeighbours lays the fragments in random order on a grid that wraps around, and lists the four next to each.
// Edges join only neighbours, or a search would be in every fragment after a few steps.
func drawNeighbours(dice *rand.Rand, count int) [][]int {
	neighbours := make([][]int, count)
	grid, width := dice.Perm(count), int(math.Sqrt(float64(count)))
	for place, fragment := range grid {
		for _, step := range []int{-width, -1, 1, width} {
			neighbours[fragment] = append(neighbours[fragment], grid[(count+place+step)%count])
		}
	}
	return neighbours
}

// drawFragment joins the nodes in a ring of allowed edges, so that none is a dead end, and leaves their other exits to chance.
func (t *terrain) drawFragment(dice *rand.Rand, fragment int, neighbours []int) {
	first, size := fragment*slots.FragmentNodes, min(len(t.exits), slots.FragmentNodes)
	ring := dice.Perm(size)
	for place, offset := range ring {
		node := first + offset
		exits := append(t.exits[node][:0], exit{
			to:     first + ring[(place+1)%size],
			weight: 1 + dice.IntN(maxWeight),
			kind:   t.forbidden + dice.IntN(len(t.types)-t.forbidden),
		})
		for len(exits) < exitsPerNode {
			into := fragment
			if dice.IntN(crossingOdds) == 0 {
				into = neighbours[dice.IntN(len(neighbours))]
			}
			to := into*slots.FragmentNodes + dice.IntN(size)
			if to != node && !slices.ContainsFunc(exits, func(e exit) bool { return e.to == to }) {
				exits = append(exits, exit{to: to, weight: 1 + dice.IntN(maxWeight), kind: dice.IntN(len(t.types))})
			}
		}
		slices.SortFunc(exits, func(a, b exit) int { return a.to - b.to }) // or the first would show the ring
	}
}

// fragments returns the terrain as agents read it.
func (t *terrain) fragments(packed bool) []slots.Fragment {
	edges := make([]slots.Edge, 0, len(t.exits)*exitsPerNode)
	for node := range t.exits {
		for _, e := range &t.exits[node] {
			edges = append(edges, slots.Edge{From: node, To: e.to, ToFragment: fragmentOf(e.to), Weight: int64(e.weight), Type: t.types[e.kind]})
		}
	}
	var fragments []slots.Fragment
	for own := range slices.Chunk(edges, slots.FragmentNodes*exitsPerNode) {
		fragments = append(fragments, slots.Fragment{ID: len(fragments), Edges: own})
	}
	if packed {
		return sdk.Each(fragments, slots.Fragment.Pack)
	}
	return fragments
}
