package schema

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"cuelang.org/go/cue"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

var constraintCount = flag.Int("constraints", 80, "how many constraints TestVerdictsAgree generates")

// TestVerdictsAgree puts generated values to generated constraints before three
// judges: CUE, Validate, and the jsonschema package reading the published schema.
func TestVerdictsAgree(t *testing.T) {
	constraints := *constraintCount
	refused, verdicts := 0, map[bool]int{}
	for seed := range constraints {
		g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
		subject := g.any(3)
		source := subject.cue + "\n" + g.definitions.String()
		doc, err := FromCUE(constraint(t, source))
		if err != nil {
			t.Logf("seed %d: %s: %v", seed, source, err)
			refused++
			continue
		}
		ours, published := compile(t, doc), compileWithLibrary(t, doc)
		for range 25 {
			text := subject.value()
			// The value goes into the source, as CUE's API closes some structs differently.
			file := constraint(t, decided.Replace("{x: "+subject.cue+", x: "+text+"}\n"+g.definitions.String()))
			byCUE := file.LookupPath(cue.ParsePath("x")).Validate(cue.Concrete(true))
			byOurs, byLibrary := ours.Validate(decode(t, text)), published.Validate(decode(t, text))
			if (byOurs == nil) != (byCUE == nil) || (byOurs == nil) != (byLibrary == nil) {
				t.Errorf("seed %d: %s\n%s\n%s\nCUE: %v\nValidate: %v\njsonschema: %v", seed, source, doc, text, byCUE, byOurs, byLibrary)
				break
			}
			verdicts[byOurs == nil]++
		}
	}
	t.Logf("%d constraints refused; %d values valid, %d invalid", refused, verdicts[true], verdicts[false])
	if refused > constraints/10 || min(verdicts[true], verdicts[false]) < constraints*5 {
		t.Error("the generator no longer gives the judges enough to disagree on")
	}
}

// decided respells "at least one" for CUE, which rejects the same values either
// way but leaves the disjunction open when only one of the fields is there.
var decided = strings.NewReplacer(`{a!: _} | {b!: _}`, `if a == _|_ {b!: _}`)

func compileWithLibrary(t testing.TB, doc json.RawMessage) *jsonschema.Schema {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("skep:test", decode(t, string(doc))); err != nil {
		t.Fatal(err)
	}
	s, err := compiler.Compile("skep:test")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// A sample is a constraint and a source of JSON values that fit it or nearly do.
type sample struct {
	cue   string
	value func() string
}

// A generator keeps clear of the differences that docs/schemas.md lists.
type generator struct {
	*rand.Rand
	definitions strings.Builder
}

func (g *generator) pick(choices ...string) string {
	return choices[g.IntN(len(choices))]
}

func (g *generator) any(depth int) sample {
	s := g.scalar()
	if depth > 0 {
		s = []func(int) sample{g.list, g.object, g.object, g.tagged, g.atLeastOne, g.dictionary}[g.IntN(6)](depth - 1)
		if g.IntN(4) == 0 {
			s.cue = "(" + s.cue + " | null)"
		}
	}
	if g.IntN(3) == 0 {
		name := fmt.Sprintf("#D%d", g.definitions.Len())
		fmt.Fprintf(&g.definitions, "%s: %s\n", name, s.cue)
		s.cue = name
	}
	return sample{s.cue, func() string {
		if g.IntN(25) == 0 {
			return g.pick("null", "true", "7", `"z"`, "[]", "{}")
		}
		return s.value()
	}}
}

func (g *generator) child(depth int) sample {
	return g.any(g.IntN(depth + 1))
}

func (g *generator) scalar() sample {
	scalars := [][]string{
		{`_`, `1`, `"a"`, `{"q":[]}`},
		{`bool`, `true`, `false`},
		{`(string | null)`, `"a"`, `null`},
		{`or(_chains)`, `"a"`, `"b"`, `"c"`},
		{`(1 | "a" | 2.5)`, `1`, `"a"`, `2.5`, `2`},
		{`(int & >=0 & <10 & !=3)`, `-1`, `0`, `1`, `3`, `8`, `9`, `10`, `0.5`},
		{`(>-0.5 & <=1e2)`, `-0.5`, `-0.49`, `0`, `100`, `99.9`, `100.01`},
		{`uint64`, `0`, `18446744073709551615`, `18446744073709551616`},
		{`(=~"^a+.$" & !~"b")`, `"aa"`, `"a😀"`, `"aac"`, `"ab"`, `"a"`},
		{`(strings.MinRunes(1) & strings.MaxRunes(2))`, `""`, `"é"`, `"ab"`, `"😀😀"`, `"abc"`},
	}
	row := scalars[g.IntN(len(scalars))]
	return sample{row[0], func() string { return g.pick(row[1:]...) }}
}

func (g *generator) list(depth int) sample {
	item := g.child(depth)
	form := g.pick("[...T]", "([...T] & list.MaxItems(2))", "[T, ...T]", "([...T] & list.MinItems(1) & list.MaxItems(2))")
	return sample{strings.ReplaceAll(form, "T", item.cue), func() string {
		items := make([]string, g.IntN(4))
		for i := range items {
			items[i] = item.value()
		}
		return "[" + strings.Join(items, ",") + "]"
	}}
}

func (g *generator) object(depth int) sample {
	a, b := g.child(depth), g.child(depth)
	form := g.pick("{%s}", "{%s, ...}", "close({%s})", "({%s} & {...})", "{{%s}, d?: int}")
	fields := fmt.Sprintf(`a!: %s, b?: %s, c: *["a"] | [...string] & list.MaxItems(1)`, a.cue, b.cue)
	c := sample{value: func() string { return g.pick(`[]`, `["b"]`, `["c"]`, `["a","b"]`) }}
	return sample{fmt.Sprintf(form, fields), func() string {
		return g.members(g.member("a", a, 9), g.member("b", b, 5), g.member("c", c, 3))
	}}
}

func (g *generator) tagged(depth int) sample {
	a, b := g.child(depth), g.child(depth)
	return sample{fmt.Sprintf(`({k!: "a", a?: %s} | {k!: "b", a?: %s%s})`, a.cue, b.cue, g.pick("", ", ...")), func() string {
		if g.IntN(2) == 0 {
			return g.members(g.pick(`"k":"a"`, `"k":"a"`, `"k":"c"`), g.member("a", a, 8))
		}
		return g.members(g.pick(`"k":"b"`, `"k":"b"`, ""), g.member("a", b, 8))
	}}
}

func (g *generator) atLeastOne(int) sample {
	a, b := g.scalar(), g.scalar()
	return sample{fmt.Sprintf(`{a?: %s, b?: %s, {a!: _} | {b!: _}}`, a.cue, b.cue), func() string {
		return g.members(g.member("a", a, 6), g.member("b", b, 6))
	}}
}

func (g *generator) dictionary(depth int) sample {
	entry := g.child(depth)
	return sample{fmt.Sprintf(`{[%s]: %s}`, g.pick("string", "string", `=~"^a"`), entry.cue), func() string {
		return g.members(g.member("a", entry, 7), g.member("ab", entry, 3), g.member("b", entry, 2))
	}}
}

// member is present so many times out of ten.
func (g *generator) member(name string, s sample, times int) string {
	if g.IntN(10) >= times {
		return ""
	}
	return fmt.Sprintf("%q:%s", name, s.value())
}

func (g *generator) members(members ...string) string {
	if g.IntN(6) == 0 {
		members = append(members, `"unknown":1`)
	}
	return "{" + strings.Join(filter(members, func(m string) bool { return m != "" }), ",") + "}"
}
