package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

var schedule = []level{
	{demands{3, 2, 10}, slots.Limits{ReadBudget: 96, Seconds: 900}, 32},
	{demands{4, 2, 6}, slots.Limits{ReadBudget: 64, Seconds: 720}, 48},
	{demands{5, 3, 4}, slots.Limits{ReadBudget: 72, Seconds: 600}, 64},
	{demands{6, 3, 3}, slots.Limits{ReadBudget: 72, Seconds: 480}, 96},
}

func seedText(seed int) string { return fmt.Sprintf("0x%064x", seed) }

func onlyLevel(l level) (p params) {
	p.Levels.Scout = l
	return p
}

func levelMap(l level, seed int) *slots.Map {
	return new(drawMap(new(onlyLevel(l)), &slots.Order{Seed: seedText(seed), Level: 1}))
}

func smallMap(nodes int, d demands, seed int) *slots.Map {
	var p params
	p.Mining.Trail.Nodes, p.Mining.Trail.demands = nodes, d
	return new(drawMap(&p, &slots.Order{Seed: seedText(seed), Small: true}))
}

func TestEachPublishedLevelKeepsTheContract(t *testing.T) {
	for _, l := range schedule {
		for seed := range 10 {
			if err := checkLevel(new(sdktest.Rule[slots.Map](t, onlyLevel(l), slots.Order{Seed: seedText(seed), Level: 1})), l); err != nil {
				t.Fatalf("%+v, seed %d: %v", l, seed, err)
			}
		}
	}
}

func TestALevelKeepsTheContractAtTheBoundsOfItsParams(t *testing.T) {
	for corner := range 1 << 4 {
		bound := func(bit, least, most int) int { return least + (corner>>bit&1)*(most-least) }
		l := level{demands{bound(0, 1, 8), bound(1, 1, 4), 0}, slots.Limits{ReadBudget: bound(2, 16, 1000)}, bound(3, 16, 128)}
		if err := checkLevel(levelMap(l, corner), l); err != nil {
			t.Fatalf("%+v: %v", l, err)
		}
	}
}

// Small maps are cheap and crowded, so they are where ties and legs that pass a waypoint turn up.
func TestASmallTrailKeepsTheContract(t *testing.T) {
	for seed := range 2000 {
		nodes, d := []int{12, 16, 64}[seed%3], demands{1 + seed%4, 1 + seed/4%4, seed % 101}
		m := smallMap(nodes, d, seed)
		if err := errors.Join(checkTerrain(m, nodes), checkTerms(m, d, 1)); err != nil {
			t.Fatalf("%d nodes, %+v, seed %d: %v", nodes, d, seed, err)
		}
	}
}

func TestATightBudgetHasTwoReadsToSpare(t *testing.T) {
	l := level{demands{8, 1, 3}, slots.Limits{ReadBudget: 17}, 48}
	for seed := range 60 {
		if err := checkLevel(levelMap(l, seed), l); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestALegReadsAFragmentThatTiesWithItsEnd(t *testing.T) {
	land := &terrain{exits: make([][exitsPerNode]exit, 4*slots.FragmentNodes), forbidden: 1}
	land.exits[0] = [exitsPerNode]exit{{to: 64, weight: 5, kind: 1}, {to: 128, weight: 5, kind: 1}, {to: 192, weight: 6, kind: 1}}
	scout := newSearch(land)
	scout.run(0, 4, obeying)
	if way, _ := scout.legTo(64); !slices.Equal(way.reads, []int{0, 1, 2}) {
		t.Errorf("the leg reads the fragments %v, want 0, 1 and 2", way.reads)
	}
}

func TestTheLastLevelTakesLongLegsAndMuchOfItsBudget(t *testing.T) {
	l := schedule[3]
	for seed := range 10 {
		m := levelMap(l, seed)
		agent, read, from := solver{ties: rand.New(rand.NewPCG(0, 0))}, map[int]bool{}, m.Nest
		for _, to := range append(m.Waypoints, m.Nest) {
			nodes := append([]int{from}, agent.search(m, from, to, read).path()...)
			if fragments := slices.Compact(sdk.Each(nodes, fragmentOf)); len(fragments) < 3 {
				t.Errorf("seed %d: the leg from %d to %d keeps to the fragments %v", seed, from, to, fragments)
			}
			from = to
		}
		if len(read) < l.ReadBudget/2 {
			t.Errorf("seed %d: %d reads are enough", seed, len(read))
		}
	}
}

func TestAMapFollowsFromAllOfItsSeedInEitherCase(t *testing.T) {
	var p params
	p.Levels.Scout = schedule[0]
	draw := func(digits string) slots.Map { return drawMap(&p, &slots.Order{Seed: "0x" + digits, Level: 1}) }
	digits := strings.Repeat("ab", 32)
	first := draw(digits)
	if !reflect.DeepEqual(first, draw(strings.ToUpper(digits))) {
		t.Error("one seed gives two maps")
	}
	for _, other := range []string{"0" + digits[1:], digits[:63] + "0"} {
		if reflect.DeepEqual(first, draw(other)) {
			t.Errorf("%s gives the map of %s", other, digits)
		}
	}
}

func checkLevel(m *slots.Map, l level) error {
	return errors.Join(checkTerrain(m, l.Fragments*slots.FragmentNodes), checkTerms(m, l.demands, l.ReadBudget-2))
}

// checkTerrain wants three edges from each node, in the order of their ends, which shows nothing and admits no parallel ones.
func checkTerrain(m *slots.Map, nodes int) error {
	count := 0
	for id, fragment := range m.Fragments {
		for i, e := range fragment.Edges {
			misplaced := fragment.ID != id || e.From/64 != id || e.From != count/3 || i%3 > 0 && e.To <= fragment.Edges[i-1].To
			if misplaced || e.To == e.From || e.To >= nodes || e.ToFragment != e.To/64 || e.Weight < 1 || len(e.Type) != 4 {
				return fmt.Errorf("fragment %d has %+v as edge %d", fragment.ID, e, i)
			}
			count++
		}
	}
	if count != 3*nodes {
		return fmt.Errorf("%d edges for %d nodes", count, nodes)
	}
	return nil
}

func checkTerms(m *slots.Map, d demands, maxReads int) error {
	stops := slices.Concat([]int{m.Nest}, m.Waypoints, []int{m.Nest})
	if len(slices.Compact(slices.Sorted(slices.Values(stops)))) != d.Waypoints+1 || len(m.Forbidden) != d.ForbiddenTypes {
		return fmt.Errorf("the terms are %+v", m.Terms)
	}
	ties := rand.New(rand.NewPCG(uint64(m.MaxCost), 0))
	cheapest := solver{avoidsStops: true, ties: ties}.solve(m)
	if m.MaxCost != cheapest.cost*int64(100+d.AllowancePercent)/100 {
		return fmt.Errorf("maxCost is %d, and the cheapest route costs %d", m.MaxCost, cheapest.cost)
	}
	for _, s := range []solver{{ties: ties}, {stopsOnSight: true, ties: ties}} {
		found := s.solve(m)
		if !slices.Equal(found.route, cheapest.route) || len(found.read) > maxReads {
			return fmt.Errorf("%+v finds %v in %d reads, and the cheapest route is %v", s, found.route, len(found.read), cheapest.route)
		}
	}
	if lawless := (solver{avoidsStops: true, ignoresForbidden: true, ties: ties}).solve(m); lawless.cost >= cheapest.cost {
		return fmt.Errorf("the forbidden types do not bite: %d without them, %d with", cheapest.cost, lawless.cost)
	}
	return nil
}

func TestAPackedMapIsTheSameMap(t *testing.T) {
	for seed, l := range schedule {
		order := slots.Order{Seed: seedText(seed), Level: 1, Packed: true}
		packed := sdktest.Rule[slots.Map](t, onlyLevel(l), order)
		if packed.Fragments[0].Edges != nil {
			t.Fatal("it is not packed")
		}
		if packed.Fragments = sdk.Each(packed.Fragments, slots.Fragment.Unpack); !reflect.DeepEqual(&packed, levelMap(l, seed)) {
			t.Errorf("%+v unpacks to another map", l)
		}
	}
}
