//go:build !wasm

package sdk

import (
	"bytes"
	"cmp"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
)

func TestKeysSortAsTheirValuesAndNoneIsAPrefixOfAnother(t *testing.T) {
	type key struct {
		Text   string
		Number int64
		Inner  struct {
			Flag   bool
			Amount Amount
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() (k key) {
		k.Text = strings.Repeat("é", random.IntN(2)*(3+random.IntN(2)))
		for range random.IntN(3) {
			k.Text += string(rune(random.IntN(4)))
		}
		k.Number = []int64{math.MinInt64, -257, -256, -1, 0, 1, 255, 256, math.MaxInt64, int64(random.Uint64()) >> random.IntN(64)}[random.IntN(10)]
		k.Inner.Flag, k.Inner.Amount = random.IntN(2) == 0, Tokens(random.Int64N(3), random.IntN(40))
		return k
	}
	rank := map[bool]int{true: 1}
	codec := newKeyCodec[key]()
	for range 50_000 {
		a, b := draw(), draw()
		want := cmp.Or(cmp.Compare(a.Text, b.Text), cmp.Compare(a.Number, b.Number), rank[a.Inner.Flag]-rank[b.Inner.Flag], a.Inner.Amount.Cmp(b.Inner.Amount))
		x, y := codec.append(nil, &a), codec.append(nil, &b)
		if bytes.Compare(x, y) != want || want != 0 && bytes.HasPrefix(x, y) {
			t.Fatalf("%+v and %+v are the keys %x and %x", a, b, x, y)
		}
	}
}

// keepStateInMemory stands in for the host's four state functions. Its scans stop early, as the host's may.
func keepStateInMemory(t *testing.T) map[string][]byte {
	state, outside := map[string][]byte{}, host.Native
	t.Cleanup(func() { host.Native, stateNames = outside, map[string]bool{} })
	host.Native = func(function string, a, b []byte) []byte {
		switch function {
		case abi.FuncStatePut:
			state[string(a)] = append([]byte{}, b...)
		case abi.FuncStateDelete:
			delete(state, string(a))
		case abi.FuncStateScan:
			scan, _ := abi.ParseScan(b)
			keys, direction, rows, room := slices.Sorted(maps.Keys(state)), 1, abi.Rows{}, min(scan.Limit, 7)
			if scan.Descending {
				slices.Reverse(keys)
				direction = -1
			}
			for _, key := range keys {
				if rest, ok := strings.CutPrefix(key, string(a)); !ok || len(scan.After) > 0 && strings.Compare(rest, string(scan.After)) != direction {
					continue
				} else if room == 0 {
					return rows.Answer(true)
				} else {
					rows, room = rows.Append([]byte(rest), state[key]), room-1
				}
			}
			return rows.Answer(false)
		}
		return state[string(a)]
	}
	return state
}

func TestAnIndexAlwaysMatchesItsMap(t *testing.T) {
	type task struct {
		ID       int
		Tags     []string
		Priority int64
	}
	state := keepStateInMemory(t)
	tasks := NewMap[int, task]("tasks")
	byTag := NewIndex(tasks, "tag", func(t *task) ([]string, int64) { return t.Tags, t.Priority })
	model, random := map[int]task{}, rand.New(rand.NewPCG(3, 4))
	for range 600 {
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

		groups := []string{"a", "b", "c"}[:random.IntN(4)]
		want := slices.DeleteFunc(slices.Collect(maps.Values(model)), func(t task) bool { return t.Tags == nil || !slices.Contains(groups, t.Tags[0]) })
		slices.SortFunc(want, func(a, b task) int { return cmp.Or(cmp.Compare(b.Priority, a.Priority), b.ID-a.ID) })
		listed := byTag.In(groups...).Descending()
		if random.IntN(2) == 0 {
			listed = byTag.In(groups...)
			slices.Reverse(want)
		}
		var paged []*task
		for paging := (Paging{Limit: 1 + random.IntN(10)}); ; {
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
	for id := range model {
		tasks.Delete(id)
	}
	if len(state) > 0 {
		t.Errorf("%d keys outlive the map's values", len(state))
	}
}

func TestAPageOfLargeValuesEndsEarlyAndLosesNothing(t *testing.T) {
	keepStateInMemory(t)
	blobs := NewMap[int, string]("blobs")
	for i := range 4 {
		blobs.Set(i, new(strings.Repeat("x", 600<<10)))
	}
	first, _ := blobs.All().Page(Paging{})
	second, _ := blobs.All().Page(Paging{Cursor: first.NextCursor})
	if len(first.Items) != 2 || len(second.Items) != 2 || second.NextCursor != "" {
		t.Errorf("the pages have %d and %d values, then the cursor %q", len(first.Items), len(second.Items), second.NextCursor)
	}
}

func TestAmountsAreExact(t *testing.T) {
	for units, tokens := range map[string]string{"0": "0", "1": "0.000000000000000001", "-2500000000000000000": "-2.5", "100000000000000000000": "100"} {
		var amount Amount
		if err := amount.UnmarshalText([]byte(units)); err != nil || amount.String() != units || amount.InTokens(18) != tokens {
			t.Errorf("%s reads as %s, or %s tokens: %v", units, amount, amount.InTokens(18), err)
		}
	}
	for _, text := range []string{"", "1.5", "1e18", "0x10"} {
		if new(Amount).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q passes for an amount", text)
		}
	}
	source := big.NewInt(100)
	amount := Units(source)
	source.SetInt64(1)
	amount.Int().SetInt64(2)
	if amount.InTokens(0) != "100" {
		t.Errorf("an amount changed to %s", amount)
	}
}

func TestAnAddressSurvivesItsDecimalForm(t *testing.T) {
	address := Address("0x00000000000000000000000000000000000000ff")
	if address.Decimal() != "255" || AddressOfDecimal("255") != address {
		t.Errorf("%s is %s", address, address.Decimal())
	}
	for _, text := range []string{"", "-1", "0xff", strings.Repeat("9", 49)} {
		if got := AddressOfDecimal(text); got != "" {
			t.Errorf("%q gives %s", text, got)
		}
	}
}
