package main

import (
	"slices"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// tour is the cheapest valid route. No leg of it passes a stop, which is the nest or a waypoint,
// so a search finds the same legs whether or not it keeps clear of them.
type tour struct {
	spec      spec
	scout     *search
	nest      int
	waypoints []int
	legs      []leg
}

// planTour sets each waypoint as far from the last as a search reaches, and reports whether the whole keeps to the spec.
func planTour(scout *search, spec spec, nest int) (*tour, bool) {
	t := &tour{spec: spec, scout: scout, nest: nest}
	scout.run(nest, spec.reach, obeying)
	// Waypoints stay in the fragments around the nest, or the search for the way back would read all of the map.
	homeRange := sdk.Each(scout.entries, fragmentOf)
	for len(t.waypoints) < spec.Waypoints {
		onward, ok := t.farthestLeg(homeRange)
		if !ok {
			return nil, false
		}
		t.waypoints, t.legs = append(t.waypoints, onward.to), append(t.legs, onward)
		reach := spec.reach
		if len(t.waypoints) == spec.Waypoints {
			reach *= 2 // the way back is not ours to choose
		}
		scout.run(onward.to, reach, obeying)
	}
	back, ok := t.longLeg(nest)
	t.legs = append(t.legs, back)
	return t, ok && t.reads() <= spec.maxReads && t.hasForbiddenShortcut()
}

// farthestLeg leads to the dearest node of the last search that can be a waypoint.
func (t *tour) farthestLeg(homeRange []int) (leg, bool) {
	for _, node := range slices.Backward(t.scout.expanded) {
		if slices.Contains(homeRange, fragmentOf(node)) && !t.visits(node) {
			if onward, ok := t.longLeg(node); ok {
				return onward, true
			}
		}
	}
	return leg{}, false
}

// longLeg is a clear leg that changes fragment often enough.
func (t *tour) longLeg(target int) (leg, bool) {
	way, ok := t.clearLeg(target)
	return way, ok && way.crossings >= t.spec.minCrossings
}

// clearLeg returns the last search's way to a node, if it passes no stop.
func (t *tour) clearLeg(target int) (leg, bool) {
	way, ok := t.scout.legTo(target)
	return way, ok && !slices.ContainsFunc(way.between, t.stopsAt)
}

// hasForbiddenShortcut reports whether ignoring the forbidden types makes a leg, and so the tour, strictly cheaper.
func (t *tour) hasForbiddenShortcut() bool {
	return slices.ContainsFunc(t.legs, func(valid leg) bool {
		t.scout.run(valid.from, t.spec.reach, ignoring)
		shortcut, ok := t.clearLeg(valid.to)
		return ok && shortcut.cost < valid.cost
	})
}

func (t *tour) stopsAt(node int) bool { return node == t.nest || slices.Contains(t.waypoints, node) }

func (t *tour) visits(node int) bool {
	return t.stopsAt(node) || slices.ContainsFunc(t.legs, func(l leg) bool { return slices.Contains(l.between, node) })
}

func (t *tour) cost() (total int) {
	for _, l := range t.legs {
		total += l.cost
	}
	return total
}

// reads counts a fragment once, however many legs need it.
func (t *tour) reads() int {
	read := map[int]bool{}
	for _, l := range t.legs {
		for _, fragment := range l.reads {
			read[fragment] = true
		}
	}
	return len(read)
}
