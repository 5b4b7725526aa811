package main

// search is the published one: cheapest known path first, reading a fragment when it first expands one of its nodes.
// Each run reuses the memory of the last.
type search struct {
	land     *terrain
	marks    []mark // by node
	expanded []int  // cheapest first, from the start
	entries  []int  // the first node expanded in each fragment
	horizon  int    // every node that costs less has been expanded

	// The nodes that wait, by cost modulo the length: no edge is heavy enough to lap it.
	queue [maxWeight + 1][]int
}

// mark is what a search knows of the way to a node.
type mark struct {
	cost, via int
	offers    int  // how many ways were seen before it was expanded
	tied      bool // another is as cheap
}

// leg is the cheapest way from one node to another.
type leg struct {
	from, to, cost int
	between        []int
	crossings      int   // from one fragment to another
	reads          []int // the most fragments that a search for it can need
}

// Whether a search takes forbidden edges.
const (
	obeying  = false
	ignoring = true
)

func newSearch(land *terrain) *search {
	return &search{land: land, marks: make([]mark, len(land.exits))}
}

// run spreads from start as far as it can by reading so many fragments.
func (s *search) run(start, reach int, takeForbidden bool) {
	s.reset(start)
	read := make([]bool, fragmentOf(len(s.marks))+1)
	for dearest := 0; s.horizon <= dearest; s.horizon++ {
		due := &s.queue[s.horizon%len(s.queue)]
		for _, node := range *due {
			if s.marks[node].cost < s.horizon {
				continue // a cheaper way was found while it waited
			}
			if !read[fragmentOf(node)] {
				if len(s.entries) == reach {
					return
				}
				read[fragmentOf(node)], s.entries = true, append(s.entries, node)
			}
			s.expand(node, takeForbidden)
			dearest = s.horizon + maxWeight
		}
		*due = (*due)[:0]
	}
}

func (s *search) reset(start int) {
	clear(s.marks)
	for i := range s.queue {
		s.queue[i] = s.queue[i][:0]
	}
	s.expanded, s.entries, s.horizon = s.expanded[:0], s.entries[:0], 0
	s.marks[start].offers, s.queue[0] = 1, append(s.queue[0], start)
}

func (s *search) expand(node int, takeForbidden bool) {
	s.expanded = append(s.expanded, node)
	for _, e := range &s.land.exits[node] {
		next, cost := &s.marks[e.to], s.horizon+e.weight
		isNew := next.offers == 0
		if e.kind < s.land.forbidden && !takeForbidden || !isNew && next.cost <= s.horizon {
			continue
		}
		next.offers++
		switch {
		case isNew || cost < next.cost:
			next.cost, next.via, next.tied = cost, node, false
			due := &s.queue[cost%len(s.queue)]
			*due = append(*due, e.to)
		case cost == next.cost:
			next.tied = true
		}
	}
}

// legTo returns the way to a node, if searches cannot disagree on it. No other way is as cheap, so ties do not matter,
// and no other is seen in time, so it does not matter whether a search ends on seeing the node or on expanding it.
func (s *search) legTo(target int) (leg, bool) {
	end := s.marks[target]
	if end.offers != 1 || end.cost >= s.horizon {
		return leg{}, false
	}
	way := leg{from: s.expanded[0], to: target, cost: end.cost}
	for node := target; node != way.from; node = s.marks[node].via {
		if s.marks[node].tied {
			return leg{}, false
		}
		if node != target {
			way.between = append(way.between, node)
		}
		if fragmentOf(node) != fragmentOf(s.marks[node].via) {
			way.crossings++
		}
	}
	for _, entry := range s.entries {
		if s.marks[entry].cost <= way.cost {
			way.reads = append(way.reads, fragmentOf(entry))
		}
	}
	return way, true
}
