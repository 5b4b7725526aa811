package sdk_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

// start runs what the test has declared.
func start(t *testing.T) *sdktest.Network {
	t.Cleanup(sdk.ForgetDeclarations)
	return sdktest.Start(t, nil)
}

func TestAnIndexAlwaysMatchesItsMap(t *testing.T) {
	type task struct {
		ID       int
		Tags     []string
		Priority int64
	}
	tasks := sdk.NewMap[int, task]("tasks")
	byTag := sdk.NewIndex(tasks, "tag", func(t *task) ([]string, int64) { return t.Tags, t.Priority })
	net, model, random := start(t), map[int]task{}, rand.New(rand.NewPCG(3, 4))
	change := func() {
		id, tags := random.IntN(40), [][]string{nil, {"a"}, {"ab"}, {"a", "ab"}, {"b"}, {"c", "ab"}}[random.IntN(6)]
		next := task{id, tags, random.Int64N(5) - 2}
		switch _, exists := model[id]; {
		case random.IntN(5) == 0:
			tasks.Delete(id)
			delete(model, id)
		case exists && random.IntN(2) == 0:
			model[id] = *tasks.Update(id, func(t *task) { *t = next })
		default:
			tasks.Set(id, &next)
			model[id] = next
		}
	}
	check := func() {
		groups := []string{"a", "b", "c"}[:random.IntN(4)]
		want := slices.DeleteFunc(slices.Collect(maps.Values(model)), func(t task) bool { return t.Tags == nil || !slices.Contains(groups, t.Tags[0]) })
		slices.SortFunc(want, func(a, b task) int { return cmp.Or(cmp.Compare(b.Priority, a.Priority), b.ID-a.ID) })
		listed := byTag.In(groups...).Descending()
		if random.IntN(2) == 0 {
			listed = byTag.In(groups...)
			slices.Reverse(want)
		}
		var paged []*task
		for paging := (sdk.Paging{Limit: 1 + random.IntN(10)}); ; {
			page, err := listed.Page(paging)
			if paged, paging.Cursor = append(paged, page.Items...), page.NextCursor; err != nil || paging.Cursor == "" {
				break
			}
		}
		for _, got := range [][]*task{paged, listed.First(100), slices.Collect(listed.Values())} {
			if !slices.EqualFunc(got, want, func(got *task, want task) bool { return got.ID == want.ID }) {
				t.Fatalf("the index lists %d tasks that are not %v", len(got), want)
			}
		}
	}
	for range 600 {
		net.Do(change)
		net.Do(check)
	}
	for id := range model {
		net.Do(func() { tasks.Delete(id) })
	}
	if net.StateSize() > 0 {
		t.Errorf("%d keys outlive the map's values", net.StateSize())
	}
}

func TestAPageOfLargeValuesEndsEarlyAndLosesNothing(t *testing.T) {
	blobs := sdk.NewMap[int, string]("blobs")
	start(t).Do(func() {
		for i := range 4 {
			blobs.Set(i, new(strings.Repeat("x", 600<<10)))
		}
		first, _ := blobs.All().Page(sdk.Paging{})
		second, _ := blobs.All().Page(sdk.Paging{Cursor: first.NextCursor})
		if len(first.Items) != 2 || len(second.Items) != 2 || second.NextCursor != "" {
			t.Errorf("the pages have %d and %d values, then the cursor %q", len(first.Items), len(second.Items), second.NextCursor)
		}
	})
}
