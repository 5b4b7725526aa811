package main

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"testing"

	"github.com/skephost/skep/examples/pheromone/search"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/workshop"
	"github.com/skephost/skep/internal/hosttest"
)

var trailSeeds = flag.Int("seeds", 2, "check so many of Pheromone's trails at each level")

type publishedLevel struct {
	number, fragments, reads, waypoints, forbiddenTypes int
	allowancePercent, minutes                           int64
}

var publishedLevels = []publishedLevel{
	{1, 32, 96, 3, 2, 10, 15},
	{2, 48, 64, 4, 2, 6, 12},
	{3, 64, 72, 5, 3, 4, 10},
	{4, 96, 72, 6, 3, 3, 8},
}

// trail is a map from the real rule. What checks it here was written from the published text, without sight of the rule's source.
type trail struct {
	search.Terms
	ReadBudget int
	Seconds    int64
	Fragments  []search.Fragment

	t       *testing.T
	leaving map[int][]search.Edge
}

func TestTrailsKeepTheirContractAndWrongRoutesAreRefused(t *testing.T) {
	t.Parallel()
	stock := openStockRules(t, "pheromone")
	for _, level := range publishedLevels {
		t.Run(fmt.Sprint("level ", level.number), func(t *testing.T) {
			t.Parallel()
			maps, grader := stock.start(t, "trail"), stock.start(t, "grader")
			mostReads, seen := 0, map[string]bool{}
			for i := range *trailSeeds {
				seed := fmt.Sprintf("0x%x", sha256.Sum256(fmt.Append(nil, level.number, "/", i)))
				m := &trail{t: t}
				maps.run(hosttest.Object{"seed": seed, "level": level.number}, m)
				m.wantTheShapeOf(level)
				right := m.wantSolvable(level)
				m.wantGrades(grader, right)
				if t.Failed() {
					t.Fatalf("that was the map of the seed %s", seed)
				}
				mostReads, seen[fmt.Sprint(right.Nodes)] = max(mostReads, right.Reads), true
			}
			if len(seen) != *trailSeeds {
				t.Errorf("%d seeds gave only %d routes", *trailSeeds, len(seen))
			}
			t.Logf("%d maps, solved with at most %d of %d reads", *trailSeeds, mostReads, level.reads)
		})
	}
}

func (m *trail) want(what string, got, want any) {
	m.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		m.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func distinct[T int | string](values []T) int {
	return len(slices.Compact(slices.Sorted(slices.Values(values))))
}

func (m *trail) wantTheShapeOf(level publishedLevel) {
	m.want("fragments", len(m.Fragments), level.fragments)
	m.want("read budget", m.ReadBudget, level.reads)
	m.want("seconds", m.Seconds, 60*level.minutes)
	m.want("waypoints", len(m.Waypoints), level.waypoints)
	m.want("nodes among the nest and the waypoints", distinct(slices.Concat(m.Waypoints, []int{m.Nest})), level.waypoints+1)
	m.want("forbidden types", []int{len(m.Forbidden), distinct(m.Forbidden)}, []int{level.forbiddenTypes, level.forbiddenTypes})

	m.leaving = map[int][]search.Edge{}
	types, nodes := map[string]bool{}, 64*level.fragments
	for id, fragment := range m.Fragments {
		m.want("a fragment's id", fragment.ID, id)
		for _, e := range fragment.Edges {
			if e.From < 0 || e.From/64 != id || e.To < 0 || e.To >= nodes || e.ToFragment != e.To/64 || e.Weight < 1 || e.Type == "" {
				m.t.Errorf("fragment %d has the edge %+v", id, e)
			}
			m.leaving[e.From], types[e.Type] = append(m.leaving[e.From], e), true
		}
	}
	m.want("nodes with a way out", len(m.leaving), nodes)
	for _, forbidden := range m.Forbidden {
		m.want("the map has edges of "+forbidden, types[forbidden], true)
	}
}

func (m *trail) wantSolvable(level publishedLevel) search.Route {
	cheapest := m.cheapestCost(m.Forbidden)
	m.want("maxCost", m.MaxCost, cheapest*(100+level.allowancePercent)/100)

	route := m.solve(m.Terms)
	m.want("the cost of the published search's route", route.Cost, cheapest)
	if route.Reads > m.ReadBudget-2 {
		m.t.Errorf("the published search takes %d of %d reads", route.Reads, m.ReadBudget)
	}
	// Only if it is cheaper can no such route pass, whichever way a tie is broken.
	if careless := m.cheapestCost(nil); careless >= cheapest {
		m.t.Errorf("the forbidden types do not bite: a route costs %d without them, and %d with them", careless, cheapest)
	}
	return route
}

func (m *trail) solve(terms search.Terms) search.Route {
	route, err := search.Cheapest(terms, search.Whole(m.Fragments))
	must(m.t, err)
	return route
}

// cheapestCost shares nothing with the published search. It relaxes edges over the whole map until no cost falls.
func (m *trail) cheapestCost(forbidden []string) int64 {
	type place struct{ node, waypointsMet int }
	costs := slices.Repeat([]int64{math.MaxInt64}, 64*len(m.Fragments)*(len(m.Waypoints)+1))
	costOf := func(p place) *int64 { return &costs[p.node*(len(m.Waypoints)+1)+p.waypointsMet] }
	start := place{m.Nest, 0}
	*costOf(start) = 0
	for queue := []place{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, e := range m.leaving[from.node] {
			to := place{e.To, from.waypointsMet}
			if turn := slices.Index(m.Waypoints, e.To); turn == from.waypointsMet {
				to.waypointsMet++
			} else if turn >= 0 {
				continue
			}
			if cost := *costOf(from) + e.Weight; cost < *costOf(to) && !slices.Contains(forbidden, e.Type) {
				*costOf(to), queue = cost, append(queue, to)
			}
		}
	}
	return *costOf(place{m.Nest, len(m.Waypoints)})
}

// stockRules is a stock bundle's, in the host's sandbox and under their slots' contracts.
type stockRules struct {
	shop  *workshop.Workshop
	found workshop.Found
}

type startedRule struct {
	t    *testing.T
	rule *engine.Rule
}

func openStockRules(t *testing.T, network string) stockRules {
	shop, err := workshop.Open(slog.Default())
	must(t, err)
	t.Cleanup(func() { must(t, shop.Close()) })
	found, err := shop.Find(t.Context(), network)
	must(t, err)
	return stockRules{shop, found}
}

func (s stockRules) start(t *testing.T, slot string) startedRule {
	params, err := s.found.Params(nil)
	must(t, err)
	rule, err := engine.StartRuleOf(s.shop.Runtime, s.found.Bundle, slot, params, nil)
	must(t, err)
	t.Cleanup(func() { must(t, rule.Close()) })
	return startedRule{t, rule}
}

func (r startedRule) run(input hosttest.Object, output any) {
	text, _, err := r.rule.Run([]byte(hosttest.Encode(input)))
	must(r.t, err)
	must(r.t, json.Unmarshal(text, output))
}
