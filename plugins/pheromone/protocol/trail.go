package main

import (
	"slices"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Challenge is what an agent knows of its map.
type Challenge struct {
	slots.Terms
	Fragments  int   `json:"fragments"`
	ReadBudget int   `json:"readBudget"`
	Read       []int `json:"read"`
}

type fragmentKey struct {
	Attempt string
	ID      int
}

// Each is stored by itself, so that reading one costs the same whatever the size of the map.
var fragments = sdk.NewMap[fragmentKey, slots.Fragment]("fragments")

func layTrail(attempt string, trail *slots.Map) *Challenge {
	for id, fragment := range trail.Fragments {
		fragments.Insert(fragmentKey{attempt, id}, new(fragment.Pack()))
	}
	return &Challenge{trail.Terms, len(trail.Fragments), trail.ReadBudget, []int{}}
}

func (ch *Challenge) clear(attempt string) {
	for id := range ch.Fragments {
		fragments.Delete(fragmentKey{attempt, id})
	}
}

type Reading struct {
	AttemptRef
	Fragment int `json:"fragment"`
}

type FragmentRow struct {
	Fragment  slots.Fragment `json:"fragment"`
	ReadsLeft int            `json:"readsLeft"`
}

func getFragment(c *sdk.Call, in Reading) (*FragmentRow, error) {
	a, err := ownAttempt(c, in.AttemptID)
	if err != nil {
		return nil, err
	}
	switch ch := a.Challenge; {
	case a.status(c) != running:
		return nil, errOver
	case in.Fragment >= ch.Fragments:
		return nil, errNoFragment
	case slices.Contains(ch.Read, in.Fragment):
	case len(ch.Read) >= ch.ReadBudget:
		return nil, errBudgetSpent
	default:
		ch.Read = append(ch.Read, in.Fragment)
		attempts.Set(a.ID, a)
	}
	return &FragmentRow{fragments.Load(fragmentKey{a.ID, in.Fragment}).Unpack(), a.Challenge.ReadBudget - len(a.Challenge.Read)}, nil
}

type Solution struct {
	AttemptRef
	Route []int `json:"route"`
}

// submitSolution does not refuse a wrong route, as a refusal would leave no record of the grading.
func submitSolution(c *sdk.Call, in Solution) (*AttemptRow, error) {
	a, err := ownAttempt(c, in.AttemptID)
	route := hexOf(sdk.Keccak256(wire.Marshal(in.Route)))
	switch {
	case err != nil:
		return nil, err
	case a.Route == route:
		return a.row(c), nil
	case a.Route != "":
		return nil, errGraded
	case a.status(c) != running:
		return nil, errOver
	}

	a.Route = route
	a.Grade = grade(a.Version, a.Challenge.Terms, in.Route, func(id int) *slots.Fragment { return fragments.Get(fragmentKey{a.ID, id}) })
	if !a.Grade.Passed {
		a.end(c, failed)
		return a.row(c), nil
	}
	a.end(c, won)
	if !a.Practice {
		authorizing.Set(a.ID, c.Now)
	}
	return a.row(c), nil
}

// grade shows the grader only the edges along the route, which keeps the map from being journaled twice.
func grade(version sdk.Version, terms slots.Terms, route []int, fragment func(id int) *slots.Fragment) *slots.Grade {
	steps, entered := map[[2]int]bool{}, []int{}
	for i := 1; i < len(route); i++ {
		steps[[2]int{route[i-1], route[i]}] = true
		entered = append(entered, route[i-1]/slots.FragmentNodes)
	}
	slices.Sort(entered)
	answer := slots.Answer{Terms: terms, Route: route, Edges: []slots.Edge{}}
	for _, id := range slices.Compact(entered) {
		if found := fragment(id); found != nil {
			answer.Edges = append(answer.Edges, slices.DeleteFunc(found.Unpack().Edges, func(e slots.Edge) bool { return !steps[[2]int{e.From, e.To}] })...)
		}
	}
	return graderRule.At(version).Run(answer)
}
