package wire_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/skephost/skep/sdk-wasm/wire"
)

type point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type shape struct {
	Name   string           `json:"name,omitempty"`
	Origin point            `json:"origin,omitzero"`
	Points []point          `json:"points,omitempty"`
	Labels map[string]point `json:"labels,omitempty"`
	Next   *shape           `json:"next,omitempty"`
	Note   note             `json:"note,omitempty"`
}

// note is a text type that can need escapes, and can fail both ways.
type note string

var errRude = errors.New("rude note")

func (n note) AppendText(dst []byte) ([]byte, error) {
	if n == "rude" {
		return nil, errRude
	}
	return append(dst, n...), nil
}

func (n *note) UnmarshalText(text []byte) error {
	if *n = note(text); *n == "rude" {
		return errRude
	}
	return nil
}

func roundTrips[T any](t *testing.T, v T, text string) {
	t.Helper()
	if got := string(wire.Marshal(v)); got != text {
		t.Errorf("writing %T: got %s, want %s", v, got, text)
	}
	var zero T
	reads(t, zero, text, v)
}

func reads[T any](t *testing.T, into T, text string, want T) {
	t.Helper()
	if err := wire.Unmarshal([]byte(text), &into); err != nil || !reflect.DeepEqual(into, want) {
		t.Errorf("reading %s: got %+v, %v; want %+v", text, into, err, want)
	}
}

func refuses[T any](t *testing.T, text, want string) {
	t.Helper()
	if err := wire.Unmarshal([]byte(text), new(T)); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("reading %s: got %v, want an error with %q", text, err, want)
	}
}

func panics(t *testing.T, want string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
			t.Errorf("got panic %s, want one with %q", got, want)
		}
	}()
	f()
}

func TestTypes(t *testing.T) {
	type key string
	roundTrips(t, []bool{true, false}, `[true,false]`)
	roundTrips(t, []float64{0.1, -2, 1e21}, `[0.1,-2,1e+21]`)
	roundTrips(t, []*int{nil, new(7)}, `[null,7]`)
	roundTrips(t, [][]string{{}, {"a", "b", "c", "d", "e"}}, `[[],["a","b","c","d","e"]]`)
	roundTrips(t, []struct{}{{}, {}}, `[{},{}]`)
	roundTrips(t, map[key][]int{"b": {1}, "a": {2, 3}}, `{"a":[2,3],"b":[1]}`)
	roundTrips(t, map[string]any{"n": wire.Number("1"), "z": nil}, `{"n":1,"z":null}`)
	roundTrips(t, []wire.Raw{nil, wire.Raw(`{"a": [1.0]}`)}, `[null,{"a": [1.0]}]`)
	roundTrips(t, json.RawMessage(`[1]`), `[1]`)
	roundTrips(t, []json.Number{"1.5"}, `[1.5]`)
	roundTrips(t, []byte{0xfb, 0xff}, `"+/8="`)
	roundTrips(t, []note{"plain", `a "b" é`}, `["plain","a \"b\" é"]`)
	roundTrips(t, big.NewInt(-12), `"-12"`)
	roundTrips(t, time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), `"2026-01-02T03:04:05Z"`)
	roundTrips(t, shape{Next: &shape{Next: &shape{Name: "c"}}}, `{"next":{"next":{"name":"c"}}}`)
}

func TestTagsAndEmbedding(t *testing.T) {
	type tagged struct {
		First    int    `json:"first"`
		point           // its y is shadowed
		Y        string `json:"y"`
		Untagged int
		Skipped  func() `json:"-"`
		Long1    int    `json:"aKeyThatIsLongerThanTwoWords1"`
		Long2    int    `json:"aKeyThatIsLongerThanTwoWords2"`
		hidden   int
	}
	v := tagged{First: 1, point: point{X: 2}, Y: "3", Untagged: 4, Long1: 5, Long2: 6}
	roundTrips(t, v, `{"first":1,"x":2,"y":"3","Untagged":4,"aKeyThatIsLongerThanTwoWords1":5,"aKeyThatIsLongerThanTwoWords2":6}`)
	reads(t, tagged{hidden: 1}, `{"aKeyThatIsLongerThanTwoWords2":6,"hidden":2,"-":3,"Skipped":4}`, tagged{Long2: 6, hidden: 1})
}

func TestOmissionAgreesWithEncodingJSON(t *testing.T) {
	type optional struct {
		A bool           `json:",omitempty"`
		B int8           `json:",omitempty"`
		C float64        `json:",omitempty"`
		D []int          `json:",omitempty"`
		E map[string]int `json:",omitempty"`
		F *int           `json:",omitempty"`
		G any            `json:",omitempty"`
		H point          `json:",omitempty"`
		I []int          `json:",omitzero"`
		J map[string]int `json:",omitzero"`
		K point          `json:",omitzero"`
		L time.Time      `json:",omitzero"`
		M *time.Time     `json:",omitzero"`
		N string         `json:",omitzero"`
	}
	zeroTime, epoch := time.Time{}.In(time.FixedZone("", 0)), time.Unix(0, 0).UTC()
	for _, v := range []optional{
		{},
		{D: []int{}, E: map[string]int{}, F: new(0), G: 0, I: []int{}, J: map[string]int{}, L: zeroTime, M: &zeroTime},
		{A: true, B: -1, C: 0.5, D: []int{0}, E: map[string]int{"": 0}, K: point{Y: 1}, L: epoch, M: &epoch, N: "n"},
	} {
		want, err := json.Marshal(v)
		if got := wire.Marshal(v); err != nil || string(got) != string(want) {
			t.Errorf("got %s, want %s, %v", got, want, err)
		}
	}
}

func TestReadingStructs(t *testing.T) {
	defaults := shape{Name: "default", Origin: point{1, 2}, Points: []point{{3, 4}}, Labels: map[string]point{"a": {}}}
	reads(t, shape{}, `{"Name":"a","NAME":"b","other":[{"name":"c"}]}`, shape{})
	reads(t, shape{}, `{ "n\u0061me" : "a" , "origin":{"y":2,"x":1}}`, shape{Name: "a", Origin: point{1, 2}})
	reads(t, shape{}, `{"origin":{"x":1},"name":"a","origin":{"y":2},"name":null}`, shape{Origin: point{Y: 2}})
	reads(t, shape{}, `{"labels":{"a":{"x":1},"b":{},"a":{"y":2}}}`, shape{Labels: map[string]point{"a": {Y: 2}, "b": {}}})
	reads(t, defaults, `{"name":null,"origin":null,"points":null,"labels":null}`, shape{})
	reads(t, defaults, `{"origin":{"x":9},"points":[{"y":5}],"labels":{}}`,
		shape{Name: "default", Origin: point{9, 2}, Points: []point{{0, 5}}, Labels: map[string]point{}})
	if defaults.Points[0] != (point{3, 4}) || len(defaults.Labels) != 1 {
		t.Errorf("reading into a copy changed the defaults: %+v", defaults)
	}
}

func TestErrorsNameThePlace(t *testing.T) {
	refuses[shape](t, `{"next":{"points":[{},{"x":"1"}]}}`, "next.points[1].x: expected a number at byte 27")
	refuses[shape](t, `{"labels":{"a":[]}}`, "labels.a: expected an object")
	refuses[shape](t, `{"points":{}}`, "points: expected an array")
	refuses[shape](t, `{"name":1}`, "name: expected a string")
	refuses[shape](t, `{"unknown":[1,]}`, "unknown: expected a value")
	refuses[shape](t, strings.Repeat(`{"next":`, wire.MaxDepth+1), "nested more than")
	refuses[shape](t, `{}{}`, "unexpected data")
	refuses[[]byte](t, `"?"`, "invalid base64")

	err := wire.Unmarshal([]byte(`{"note":"rude"}`), new(shape))
	if place, ok := errors.AsType[*wire.Error](err); !ok || place.Path != "note" || place.Offset != 8 || !errors.Is(err, errRude) {
		t.Errorf("got %#v", err)
	}
}

func TestIntegers(t *testing.T) {
	testBounds[int8](t, math.MinInt8, math.MaxInt8)
	testBounds[int16](t, math.MinInt16, math.MaxInt16)
	testBounds[int32](t, math.MinInt32, math.MaxInt32)
	testBounds[int64](t, math.MinInt64, math.MaxInt64)
	testBounds[uint16](t, 0, math.MaxUint16)
	testBounds[uint32](t, 0, math.MaxUint32)
	testBounds[uint64](t, 0, math.MaxUint64)
	reads(t, nil, `[1.0,2e9,-0,-0.0,10e-1]`, []uint{1, 2e9, 0, 0, 1})
	for _, text := range []string{"1.5", "1e-1", "1e20", "1e21", "36893488147419103232"} {
		refuses[uint64](t, text, "a whole number that fits uint64")
	}
}

func testBounds[T any](t *testing.T, least, greatest T) {
	roundTrips(t, []T{least, greatest}, fmt.Sprintf("[%v,%v]", least, greatest))
	for step, bound := range map[int64]T{-1: least, 1: greatest} {
		n, _ := new(big.Int).SetString(fmt.Sprint(bound), 10)
		refuses[T](t, n.Add(n, big.NewInt(step)).String(), "a whole number that fits")
	}
}

func TestAppendingToRawSparesTheInput(t *testing.T) {
	input := []byte(`[1,2]`)
	var raws []wire.Raw
	if err := wire.Unmarshal(input, &raws); err != nil {
		t.Fatal(err)
	}
	if grown := append(raws[0], '0'); string(grown) != "10" || string(input) != `[1,2]` {
		t.Errorf("got %s, and the input is %s", grown, input)
	}
}

func TestRawAndNumberUnderEncodingJSON(t *testing.T) {
	var v struct {
		R, Nil wire.Raw
		N      wire.Number
	}
	if err := json.Unmarshal([]byte(`{"R":[1],"Nil":null,"N":2.0}`), &v); err != nil {
		t.Fatal(err)
	}
	if got, err := json.Marshal(v); err != nil || string(got) != `{"R":[1],"Nil":null,"N":2}` {
		t.Errorf("got %s, %v", got, err)
	}
}

type readOnlyText struct{}

func (*readOnlyText) UnmarshalText([]byte) error { return nil }

func TestUnsupportedTypesPanic(t *testing.T) {
	type (
		holder struct{ C []chan int }
		left   struct{ A int }
		right  struct{ A int }
		both   struct {
			left
			right
		}
		quoted struct {
			A int `json:",string"`
		}
	)
	for range 2 { // the first failure must leave nothing behind
		panics(t, "chan int in wire_test.holder", func() { wire.For[holder]() })
	}
	panics(t, "map[int]int", func() { wire.For[map[int]int]() })
	panics(t, "error", func() { wire.For[error]() })
	panics(t, "needs both", func() { wire.For[readOnlyText]() })
	panics(t, "two fields have the key A", func() { wire.Marshal(both{left{}, right{}}) })
	panics(t, "embeds a pointer", func() { wire.For[struct{ *point }]() })
	panics(t, "unknown option string", func() { wire.For[quoted]() })
}

func TestUnwritableValuesPanic(t *testing.T) {
	loop, tree := &shape{}, map[string]any{}
	loop.Next, tree["self"] = loop, tree
	panics(t, "contains itself", func() { wire.Marshal(loop) })
	panics(t, "contains itself", func() { wire.AppendValue(nil, tree) })
	panics(t, "rude note", func() { wire.Marshal(note("rude")) })
}

func TestConcurrentFirstUse(t *testing.T) {
	type fresh struct{ Kids []fresh }
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() { roundTrips(t, fresh{[]fresh{{[]fresh{}}}}, `{"Kids":[{"Kids":[]}]}`) })
	}
	wg.Wait()
}

func ExampleFor() {
	type payment struct {
		To     string `json:"to"`
		Amount int    `json:"amount"`
		Memo   string `json:"memo,omitempty"`
	}
	codec := wire.For[payment]()

	var p payment
	fmt.Println(codec.Decode([]byte(`{"amount": 2e3, "to": "R&D"}`), &p))
	fmt.Println(string(codec.Append(nil, &p)))
	fmt.Println(codec.Decode([]byte(`{"amount": 0.5}`), &p))
	// Output:
	// <nil>
	// {"to":"R&D","amount":2000}
	// amount: expected a whole number that fits int at byte 11
}
