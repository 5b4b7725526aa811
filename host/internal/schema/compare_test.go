package schema

import (
	"encoding/json"
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/sdk-wasm/wire"
)

func shapeOf[T any]() wire.Shape { return wire.For[T]().Shape() }

func contract(t testing.TB, expression string) Contract {
	return Contract{Name: "it", Schema: compile(t, translate(t, constraint(t, expression)))}
}

// expectMisfits takes the misfits in order, each by its start.
func expectMisfits(t *testing.T, c *Comparison, want ...string) {
	t.Helper()
	same := len(c.misfits) == len(want) && (c.Err() == nil) == (len(want) == 0)
	for i := 0; same && i < len(want); i++ {
		same = strings.HasPrefix(c.misfits[i], want[i])
	}
	if !same {
		t.Errorf("got  %q\nwant %q", c.misfits, want)
	}
}

type (
	point struct {
		X int `json:"x"`
	}
	looseX struct {
		X int `json:"x,omitempty"`
	}
	figure struct {
		Kind string `json:"kind"`
		looseX
	}
	holder[T any] struct {
		A T `json:"a"`
	}
	looseHolder[T any] struct {
		A T `json:"a,omitempty"`
	}
	tree struct {
		A *tree `json:"a,omitempty"`
	}
)

type shapeCase struct {
	cue     string
	shape   wire.Shape
	misfits []string
}

func fits[T any](cue string) shapeCase { return shapeCase{cue, shapeOf[T](), nil} }

func misfits[T any](cue string, lines ...string) shapeCase {
	return shapeCase{cue, shapeOf[T](), lines}
}

var readCases = []shapeCase{
	fits[point](`{x!: int, y!: string}`),
	fits[struct{}](`#Point`),
	fits[point](`{...}`),
	fits[point](`{[string]: int}`),
	fits[point](`{[=~"^x"]: int}`),
	misfits[point](`{[=~"^y"]: int}`, "in.x: is read as int, but there is no such field in it, which has none by name"),
	misfits[point](`{y?: int, z?: int}`, "in.x: is read as int, but there is no such field in it, which has y, z"),
	misfits[point](`close({})`, "in.x: is read as int, but there is no such field"),
	misfits[point](`{[string]: bool}`, "in.x: is read as int, but it allows a boolean"),
	misfits[point](`[...int]`, "in: is read as schema.point, but it allows an array"),
	misfits[holder[[]point]](`{a!: [...{y!: int}]}`, "in.a.*.x: is read as int, but there is no such field"),

	fits[string](`string | null`),
	fits[*big.Int](`=~"^[0-9]+$"`),
	misfits[*big.Int](`int`, "in: is read as *big.Int, but it allows an integer"),
	fits[[]byte](`string`),
	fits[wire.Raw](`int | string`),
	fits[any](`#Shape`),
	fits[point](`_`),
	fits[tree](`{a?: _}`),
	misfits[int](`string`, "in: is read as int, but it allows a string"),
	misfits[string](`"a" | 1`, "in: is read as string, but it allows an integer"),

	fits[int64](`int`),
	fits[float64](`int`),
	fits[wire.Number](`uint128`),
	fits[uint64](`int & >=0`),
	fits[uint8](`int & >-1 & <256`),
	fits[int8](`-128 | 127`),
	misfits[int](`number`, "in: is read as int, but it allows fractions"),
	misfits[int](`1 | 2.5`, "in: is read as int, but it allows fractions"),
	misfits[uint64](`int`, "in: is read as uint64, but it allows numbers below 0"),
	misfits[int64](`uint64`, "in: is read as int64, but it allows numbers above 9223372036854775807"),
	misfits[int32](`int & >=0`, "in: is read as int32, but it allows numbers above 2147483647"),
	misfits[int8](`1 | 128`, "in: is read as int8, but it allows numbers above 127"),

	fits[figure](`#Shape`),
	fits[point](`{x?: int, y?: int, {x!: _} | {y!: _}}`),
	fits[holder[point]](`{k!: "p", a!: #Point} | {k!: "q", a!: {y!: int}}`),
	misfits[point](`{k!: "p", x!: int} | {k!: "q", x!: string}`, "in.x: is read as int, but it allows a string"),

	fits[map[string]int](`{a?: int, b?: 1}`),
	fits[map[string]point](`#Map`),
	misfits[map[string]int](`{a?: int, b?: string}`, "in.*: is read as int, but it allows a string"),
	misfits[map[string]holder[int]](`#RegexDef`, "in.*.a: is read as int, but there is no such field"),
}

var writeCases = []shapeCase{
	fits[point](`#Point`),
	fits[figure](`{x?: int}`),
	fits[point](`close({x!: int, y?: int, z: *1 | int})`),
	misfits[figure](`close({x?: int})`, "out.kind: is written as string, but there is no such field in it, which has x"),
	misfits[looseX](`close({y?: int})`, "out.x: is written as int, but there is no such field"),
	misfits[point](`{x!: int, y!: int}`, "out.y: is required by it, but schema.point has no such field"),
	misfits[looseX](`#Point`, "out.x: is required by it, but is left out when empty"),
	fits[looseHolder[point]](`{a!: #Point}`), // omitempty does nothing to a struct

	fits[int](`number`),
	fits[int](`1 | 2`),
	fits[wire.Number](`int`),
	fits[string](`"a" | "b" | null`),
	fits[wire.Raw](`#Point`),
	fits[*point](`_`),
	misfits[float64](`int`, "out: is written as float64, but it needs an integer"),
	misfits[point](`{x!: string | null}`, "out.x: is written as int, but it needs a string or null"),
	misfits[holder[big.Int]](`{a!: int}`, "out.a: is written as big.Int, but it needs an integer"),

	fits[holder[[]int]](`{a!: [...int]}`),
	fits[holder[map[string]int]](`{a!: [string]: int}`),
	fits[holder[*point]](`{a!: #Point | null}`),
	fits[looseHolder[*point]](`{a?: #Point}`),
	misfits[holder[*point]](`{a?: #Point}`, "out.a: is written as null when its *schema.point is nil, which it does not allow"),
	misfits[[]*int](`[...int]`, "out.*: is written as null"),

	fits[figure](`#Shape`),
	fits[looseHolder[int]](`{a?: int, b?: int}`),
	misfits[struct{ C int }](`{a?: int, b?: int, {a!: _} | {b!: _}}`, "out: is written as struct, but each branch of it needs a field that it lacks"),
	misfits[point](`#Shape`, "out.kind: is required by it"),

	fits[map[string]int](`#Point`),
	fits[map[string]int](`{...}`),
	misfits[map[string]int](`{[string]: string}`, "out.*: is written as int, but it needs a string"),
}

func TestWhatIsRead(t *testing.T) {
	for _, test := range readCases {
		t.Run(test.shape.Name+" from "+test.cue, func(t *testing.T) {
			c := new(Comparison)
			c.Reads("in", test.shape, contract(t, test.cue))
			expectMisfits(t, c, test.misfits...)
		})
	}
}

func TestWhatIsWritten(t *testing.T) {
	for _, test := range writeCases {
		t.Run(test.shape.Name+" to "+test.cue, func(t *testing.T) {
			c := new(Comparison)
			c.Writes("out", test.shape, contract(t, test.cue))
			expectMisfits(t, c, test.misfits...)
		})
	}
}

func TestAConstantIsReadAsItStands(t *testing.T) {
	for text, want := range map[string][]string{
		`{"a":[{"x":1},{"y":"z"}],"b":true}`: nil,
		`{"a":[]}`:                           nil,
		`{"a":[{"x":1},{"x":1.5}]}`:          {"in.a.*.x: is read as int, but it allows fractions"},
		`{"a":[{"y":1}]}`:                    {"in.a.*.x: is read as int, but there is no such field in it, which has y"},
		`{}`:                                 {"in.a: is read as []schema.point, but there is no such field"},
	} {
		c := new(Comparison)
		c.Reads("in", shapeOf[holder[[]point]](), Contract{Name: "it", Schema: Exactly(decode(t, text))})
		expectMisfits(t, c, want...)
	}
}

func manyFields(n int, key string) wire.Shape {
	shape := wire.Shape{Type: typeObject}
	for i := range n {
		shape.Fields = append(shape.Fields, wire.Field{Key: fmt.Sprint(key, i)})
	}
	return shape
}

func TestMisfitsAreFewAndPrintable(t *testing.T) {
	c := new(Comparison)
	c.Reads("in", manyFields(1000, "\x1b[2J"+strings.Repeat("k", 1000)), contract(t, `#Point`))
	if text := c.Err().Error(); len(c.misfits) != maxMisfits+1 || len(text) > 4000 || strings.Contains(text, "\x1b") {
		t.Errorf("got %d misfits: %q", len(c.misfits), text)
	}
}

func TestAComparisonGivesUpInTime(t *testing.T) {
	repeat := func(item string, n int) string { return strings.Repeat(item+",", n-1) + item }
	for name, test := range map[string]struct {
		doc   string
		shape wire.Shape
	}{
		"unions that multiply": {`{"allOf":[` + repeat(`{"anyOf":[{},{}]}`, 60) + `]}`, shapeOf[point]()},
		"branches by fields":   {`{"anyOf":[` + repeat(`{}`, 1000) + `]}`, manyFields(20_000, "k")},
		"patterns by keys":     {`{"patternProperties":{"` + strings.Repeat(`[a-z]{0,1000}`, 20) + `":{}}}`, manyFields(400, strings.Repeat("k", 1000))},
	} {
		it := Contract{Name: "it", Schema: compile(t, json.RawMessage(test.doc))}
		reading, writing, start := new(Comparison), new(Comparison), time.Now()
		reading.Reads("in", test.shape, it)
		writing.Writes("out", test.shape, it)
		t.Log(name, time.Since(start)/2)
		expectMisfits(t, reading, "in: is too intricate")
		expectMisfits(t, writing, "out: is too intricate")
	}
}

func FuzzCompare(f *testing.F) {
	for _, test := range append(readCases, writeCases...) {
		f.Add([]byte(translate(f, constraint(f, test.cue))), wire.Marshal(test.shape))
	}
	f.Fuzz(func(t *testing.T, doc, described []byte) {
		var shape wire.Shape
		s, err := Compile(doc)
		if err != nil || wire.Unmarshal(described, &shape) != nil {
			return
		}
		var verdicts [2]string
		for i := range verdicts {
			c := new(Comparison)
			c.Reads("in", shape, Contract{"it", s, "kind", "dot"})
			c.Writes("out", shape, Contract{Name: "it", Schema: s})
			verdicts[i] = fmt.Sprint(c.Err())
		}
		if verdicts[0] != verdicts[1] || len(verdicts[0]) > 100_000 {
			t.Errorf("got %q, and then %q", verdicts[0], verdicts[1])
		}
	})
}
