package schema

import (
	"encoding/json"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestViolations(t *testing.T) {
	tests := []struct{ cue, value, want string }{
		{`int`, `"1"`, `must be an integer`},
		{`int`, `1.5`, `must be an integer`},
		{`int`, `1.0`, ``},
		{`int`, `1e-999999999999999999999`, `must be an integer`},
		{`int & <=10`, `1e999999999999999999999`, `must be at most 10`},
		{`int & >=1 & <=25`, `null`, `must be an integer (at least 1 and at most 25)`},
		{`>0`, `-0`, `must be more than 0`},
		{`<1`, `1`, `must be less than 1`},
		{`1`, `10e-1`, ``},
		{`"a"`, `{}`, `must be "a"`},
		{`["a", 1]`, `["a", 2]`, `must be ["a",1]`},
		{`string | null`, `1`, `must be a string or null`},
		{`#Address | null`, `"x"`, `must match ^0x[0-9a-f]{2}$`},
		{`#Address | "latest"`, `"x"`, `must be a string matching ^0x[0-9a-f]{2}$ or "latest"`},
		{`!~"b"`, `"abc"`, `must not match b`},
		{`!=""`, `""`, `must not be ""`},
		{`strings.MinRunes(1)`, `""`, `must have at least 1 character`},
		{`strings.MaxRunes(2)`, `"abc"`, `must have at most 2 characters`},
		{`[int, ...int]`, `[]`, `must have at least 1 item`},
		{`list.MaxItems(0)`, `[1]`, `must have at most 0 items`},
		{`[...#Point]`, `[{"x":1},{}]`, `1.x: is required`},
		{`#Point`, `{"x":1,"c":1,"a":1,"b":1}`, `a: is not a known field`},
		{`#Point`, `{"x":1,"a\nb":1}`, `a�b: is not a known field`},
		{`#Point`, `{"x":1,"` + strings.Repeat("k", 999) + `":1}`, strings.Repeat("k", 48) + `…: is not a known field`},
		{`#Shape | null`, `{"kind":"line","x":"1"}`, `x: must be an integer`},
		{`#Map`, `{"b":1,"a":{"x":null}}`, `a.x: must be an integer`},
	}
	for _, tt := range tests {
		t.Run(tt.cue, func(t *testing.T) {
			expectViolation(t, compile(t, translate(t, constraint(t, tt.cue))), decode(t, tt.value), tt.want)
		})
	}
}

func TestViolationHasPath(t *testing.T) {
	err := compile(t, translate(t, constraint(t, `#Lists`))).Validate(decode(t, `{"a":[{"y":1}]}`))
	if v, ok := errors.AsType[*Violation](err); !ok || !slices.Equal(v.Path, []string{"a", "0", "y"}) {
		t.Errorf("got %#v", err)
	}
}

func TestSurrogateIsOneCharacter(t *testing.T) {
	const high, low = "\xed\xa0\xbd", "\xed\xb8\x80"
	s := compile(t, json.RawMessage(`{"minLength":2,"maxLength":2,"x-maxUtf16Length":2,"pattern":"^..$"}`))
	expectViolation(t, s, low+high, "")
	expectViolation(t, s, "한"+high, "")
	expectViolation(t, s, high, "must have at least 2 characters")
	expectViolation(t, s, high+"😀", "must have at most 2 UTF-16 code units")
}

func TestOnlyJSONValuesPass(t *testing.T) {
	s := compile(t, json.RawMessage(`{"type":"number"}`))
	for _, v := range []any{1.5, json.Number(""), json.Number("0x10"), json.Number("+1"), json.Number("01"), json.Number("1e"), json.Number("NaN")} {
		expectViolation(t, s, v, "must be a number")
	}
}

// floods are inputs of about a mebibyte in which everything is wrong.
func floods() map[string]any {
	keys := map[string]any{}
	for i := range 300_000 {
		keys[strconv.Itoa(i)] = nil
	}
	return map[string]any{
		"items":  map[string]any{"list": make([]any, 300_000)},
		"keys":   keys,
		"digits": map[string]any{"list": []any{json.Number(strings.Repeat("9", 1<<20))}},
	}
}

const floodedSchema = `{"properties":{"list":{"items":{"type":"integer","maximum":9}}},"additionalProperties":false}`

func TestFloodIsRefusedInLittleMemory(t *testing.T) {
	s := compile(t, json.RawMessage(floodedSchema))
	for name, flood := range floods() {
		var err error
		if allocs := testing.AllocsPerRun(1, func() { err = s.Validate(flood) }); err == nil || allocs > 200 {
			t.Errorf("%s: got %v after %v allocations", name, err, allocs)
		}
	}
}

func BenchmarkFlood(b *testing.B) {
	s := compile(b, json.RawMessage(floodedSchema))
	for name, flood := range floods() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if s.Validate(flood) == nil {
					b.Fatal("accepted")
				}
			}
		})
	}
}

func TestCompileRefuses(t *testing.T) {
	tests := []struct{ name, doc, want string }{
		{"reference", `{"$ref":"#"}`, "$ref"},
		{"nested reference", `{"properties":{"a":{"$ref":"#"}}}`, "$ref"},
		{"dialect", `{"$schema":"skep:other"}`, "$schema"},
		{"unknown keyword", `{"uniqueItems":true}`, "uniqueItems"},
		{"keyword in another case", `{"Type":"string"}`, "Type"},
		{"unknown type", `{"type":"date"}`, "/type"},
		{"null", `null`, "want object"},
		{"null subschema", `{"anyOf":[null]}`, "/anyOf/0"},
		{"empty enum", `{"enum":[]}`, "/enum"},
		{"const and enum", `{"const":1,"enum":[2]}`, "not"},
		{"negative count", `{"maxItems":-1}`, "/maxItems"},
		{"vast count", `{"maxItems":1e999999}`, "maxItems"},
		{"trailing text", `{} {}`, "after top-level value"},
		{"bad pattern", `{"pattern":"("}`, "missing closing )"},
		{"long pattern", `{"pattern":"` + strings.Repeat("a", 513) + `"}`, "longer than"},
		{"costly pattern", `{"pattern":"` + strings.Repeat("a{1000}", 60) + `"}`, "steps"},
		{"large", `{"description":"` + strings.Repeat("a", maxSchemaBytes) + `"}`, "limit"},
		{"deep", strings.Repeat(`{"not":`, maxSchemaDepth) + "{}" + strings.Repeat("}", maxSchemaDepth), "nested"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			if _, err := Compile(json.RawMessage(tt.doc)); err == nil || !strings.Contains(err.Error(), tt.want) {
				t.Errorf("got %v, want %q", err, tt.want)
			}
		})
	}
}

func TestLastDuplicateKeywordWins(t *testing.T) {
	s := compile(t, json.RawMessage(`{"properties":{"a":null},"properties":{}}`))
	expectViolation(t, s, decode(t, `{"a":1}`), "")
}

func TestPropertyType(t *testing.T) {
	s := compile(t, translate(t, constraint(t, `{#Shape, n?: >0, b?: bool | null, e?: 1 | 2, mixed?: int | string, any?: _}`)))
	for name, want := range map[string]string{
		"kind": "string", "x": "integer", "n": "number", "b": "boolean", "e": "integer", "mixed": "", "any": "", "absent": "",
	} {
		if got := s.PropertyType(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func FuzzDecimal(f *testing.F) {
	numbers := []string{"0", "-0.0", "1", "-1", "10", "1e1", "0.1E+2", "0.012", "12e-3", "-9.99", "9007199254740993", "9007199254740992"}
	for _, a := range numbers {
		for _, b := range numbers {
			f.Add(a, b)
		}
	}
	f.Fuzz(func(t *testing.T, a, b string) {
		d, okA := parseDecimal(json.Number(a))
		e, okB := parseDecimal(json.Number(b))
		x, fitsA := new(big.Rat).SetString(a)
		y, fitsB := new(big.Rat).SetString(b)
		if okA && !json.Valid([]byte(a)) {
			t.Fatalf("%q was taken for a number", a)
		}
		if okA && okB && fitsA && fitsB && (d.compare(e) != x.Cmp(y) || d.isInteger() != x.IsInt()) {
			t.Errorf("%s and %s: compare is %d, isInteger %v", a, b, d.compare(e), d.isInteger())
		}
	})
}
