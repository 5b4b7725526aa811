package search

import (
	"slices"
	"testing"
)

func soil(from, to int, weight int64) Edge {
	return Edge{From: from, To: to, ToFragment: to / FragmentNodes, Weight: weight, Type: "soil"}
}

func TestKeepsToTheTermsAndReadsOnlyWhatItExpands(t *testing.T) {
	fragments := []Fragment{
		{0, []Edge{
			{From: 0, To: 1, Weight: 1, Type: "water"},
			soil(0, 2, 1), soil(2, 1, 1), // by way of the second waypoint
			soil(0, 64, 3), soil(0, 128, 50),
			soil(1, 0, 1), soil(2, 0, 1),
		}},
		{1, []Edge{soil(64, 1, 3)}},
		{2, []Edge{soil(128, 1, 1)}},
	}
	terms := Terms{Waypoints: []int{1, 2}, Forbidden: []string{"water"}}
	var read []int
	route, err := Cheapest(terms, func(id int) (Fragment, error) {
		read = append(read, id)
		return fragments[id], nil
	})
	if err != nil || !slices.Equal(route.Nodes, []int{0, 64, 1, 0, 2, 0}) || route.Cost != 9 || route.Reads != 2 || !slices.Equal(read, []int{0, 1}) {
		t.Errorf("got %+v and %v, having read %v", route, err, read)
	}

	if route, err := Cheapest(terms, Whole(fragments[:1])); err == nil {
		t.Errorf("got %+v through a fragment that cannot be read", route)
	}
	terms.Forbidden = []string{"soil"}
	if route, err := Cheapest(terms, Whole(fragments)); err == nil {
		t.Errorf("got %+v where all ways on are forbidden", route)
	}
}
