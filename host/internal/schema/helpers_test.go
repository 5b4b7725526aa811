package schema

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/build"
	"cuelang.org/go/cue/cuecontext"
	"cuelang.org/go/cue/parser"
)

// definitions is a second file of the package, for constraints to refer to.
const definitions = `package p

import "strings"

_chains: ["a", "b"]

// An address.
#Address: =~"^0x[0-9a-f]{2}$"
#Text: strings.MaxRunes(2) @skep(utf16)
#Point: {x!: int}
#Nested: {a?: {x?: int}}
#NestedNull: {a?: {x?: int} | null}
#Lists: {a?: [...{x?: int}]}
#Map: {[string]: {x?: int}}
#Box: {#item: _, a!: #item}
#Either: {a?: int, b?: int, {a!: _} | {b!: _}}
#Shape: {kind!: "dot"} | {kind!: "line", x!: int}
#Sibling: {a: *1 | int, b: a}
#Tree: {a?: #Tree}
#Chain: {a!: #Chain | null}
#Chain2: {a: #Chain2 | null}
#Kids: {a: [...#Kids]}
#Small: int & <5
#Regex: {[=~"^a"]: {x?: int}}
#RegexDef: {[=~"^a"]: #Point}
#Deep: {kind!: "a", a?: {x?: int}, b?: [...{x?: int}]} | {kind!: "b", a?: {x?: int, ...}, ...}
#Loose: {a: _}
#Manifest: {input?: _, params: {...}}
_hidden: {x?: int}
`

// constraint evaluates an expression on line 3 of bundle.cue.
func constraint(t testing.TB, expression string) cue.Value {
	t.Helper()
	return loadPackage(t, map[string]string{
		"definitions.cue": definitions,
		"bundle.cue": `package p
import ("list", "math", "strings", "struct", "time")
subject: ` + expression + `
_imports: [list.MaxItems, math.Abs, strings.MaxRunes, struct.MaxFields, time.Unix]
nowhere: {}`,
	}).LookupPath(cue.ParsePath("subject"))
}

func loadPackage(t testing.TB, files map[string]string) cue.Value {
	t.Helper()
	instance := build.NewContext().NewInstance("", nil)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := parser.ParseFile(name, files[name], parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		if err := instance.AddSyntax(file); err != nil {
			t.Fatal(err)
		}
	}
	return cuecontext.New().BuildInstance(instance)
}

func translate(t testing.TB, v cue.Value) json.RawMessage {
	t.Helper()
	doc, err := FromCUE(v)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func compile(t testing.TB, doc json.RawMessage) *Schema {
	t.Helper()
	s, err := Compile(doc)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func decode(t testing.TB, text string) any {
	t.Helper()
	v, err := decodeJSON([]byte(text))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return v
}

// expectViolation checks the text of the violation, "" being none.
func expectViolation(t testing.TB, s *Schema, v any, want string) {
	t.Helper()
	got := ""
	if err := s.Validate(v); err != nil {
		got = err.Error()
	}
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
