package wire_test

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/skephost/skep/sdk-wasm/wire"
)

// canonicalForms pairs valid inputs with their canonical text.
var canonicalForms = []struct{ in, want string }{
	{" {\t\"b\" : [ 1 , true , null ] ,\r\n\"a\" : { } } ", `{"a":{},"b":[1,true,null]}`},
	{`{"a":1,"A":2,"a":{"x":3}}`, `{"A":2,"a":{"x":3}}`},
	{`{"\uffff":1,"😀":2,"\ud83d":3,"\ud83dz":4,"\ude00":5,"é":6,"":7}`,
		"{\"\":7,\"é\":6,\"\\ud83d\":3,\"\\ud83dz\":4,\"😀\":2,\"\\ude00\":5,\"\uffff\":1}"},
	{`"\"\\\/\b\f\n\r\t"`, `"\"\\/\b\f\n\r\t"`},
	{`"\u0000\u001F\u000B\u0041\u000a"`, `"\u0000\u001f\u000bA\n"`},
	{`"<>&\u007f\u2028\u2029\ufffd"`, "\"<>&\x7f\u2028\u2029\ufffd\""},
	{`"\uD83D\uDE00"`, `"😀"`},
	{`"\uDE00\uD83D"`, `"\ude00\ud83d"`},
	{`"\ud83d\ud83d\ude00\ud83d\n"`, `"\ud83d😀\ud83d\n"`},
	{`[0,-0,-0.0,0e5,1.0,2e9,-1.50,1E+2]`, `[0,0,0,0,1,2000000000,-1.5,100]`},
	{`[1e20,1e21,1e-6,1e-7,1.5e-10,1e100,5e-324,1e-999]`, `[100000000000000000000,1e+21,0.000001,1e-7,1.5e-10,1e+100,5e-324,0]`},
	{`[9007199254740993,9007199254740993.0]`, `[9007199254740993,9007199254740992]`},
	{"-" + strings.Repeat("9", 100), "-" + strings.Repeat("9", 100)},
	{nested(wire.MaxDepth), nested(wire.MaxDepth)},
}

// invalidInputs pairs invalid inputs with a part of their error.
var invalidInputs = []struct{ in, want string }{
	{``, "expected a value, but the input ends at byte 0"},
	{`nul`, "expected a value at byte 0"},
	{`tru`, "expected true or false"},
	{`1 2`, "unexpected data after the value at byte 2"},
	{"1\x00", "unexpected data"},
	{"\ufeff1", "expected a value"},
	{"\v1", "expected a value"},
	{`[1,]`, "[1]: expected a value at byte 3"},
	{`[1 2]`, "expected ',' or ']'"},
	{`[1}`, "expected ',' or ']'"},
	{`{"a":1,}`, "expected a string"},
	{`{"a" 1}`, "expected ':'"},
	{`{"a":{"b":[0,{"c":+1}]}}`, "a.b[1].c: expected a value at byte 18"},
	{`{"line\nbreak":?}`, `"line\nbreak": expected`},
	{`{"` + strings.Repeat("k", 999) + `":?}`, strings.Repeat("k", 48) + "...: expected"},
	{`"abc`, "unterminated string"},
	{`"\`, "invalid escape"},
	{`"\x"`, "invalid escape"},
	{`"\u12g4"`, "invalid escape"},
	{`"\ud83d\u12"`, "invalid escape at byte 7"},
	{"\"a\nb\"", "control character at byte 2"},
	{"\"é\xff\"", "invalid UTF-8 at byte 3"},
	{"\"\xc0\xaf\"", "invalid UTF-8"},
	{"\"\xed\xa0\x80\"", "invalid UTF-8"},
	{`01`, "leading zero"},
	{`-`, "expected a number"},
	{`1.`, "expected a digit"},
	{`1.e5`, "expected a digit"},
	{`1e+`, "expected a digit"},
	{`1e309`, "out of range"},
	{strings.Repeat("9", 101), "more than 100 digits"},
	{"0." + strings.Repeat("0", 800), "more than 800 characters"},
	{nested(wire.MaxDepth + 1), "nested more than 64 deep at byte 64"},
}

func nested(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }

func TestCanonicalForm(t *testing.T) {
	for _, c := range canonicalForms {
		tree, err := wire.Parse([]byte(c.in))
		if got := string(wire.AppendValue(nil, tree)); err != nil || got != c.want {
			t.Errorf("%s: got %s, %v; want %s", c.in, got, err, c.want)
		}
	}
}

func TestInvalidInput(t *testing.T) {
	for _, c := range invalidInputs {
		tree, err := wire.Parse([]byte(c.in))
		if tree != nil || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, %v; want an error with %q", c.in, tree, err, c.want)
		}
	}
}

func TestParseWithWrapsCanonicalNumbers(t *testing.T) {
	got, err := wire.ParseWith([]byte(`{"a":[1.0,"1.0"]}`), func(s string) any { return json.Number(s) })
	if want := map[string]any{"a": []any{json.Number("1"), "1.0"}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, %v", got, err)
	}
}

func TestAppendValue(t *testing.T) {
	for _, c := range []struct {
		in   any
		want string
	}{
		{[]any{1, int64(-2), uint8(3), 0.5, []string{"a"}, []string(nil)}, `[1,-2,3,0.5,["a"],[]]`},
		{[]any{[]any(nil), map[string]any(nil), (*int)(nil), wire.Raw(nil), wire.Raw(`{ }`)}, `[[],{},null,null,{ }]`},
		{[]any{json.Number("1.0"), wire.Number("2e3"), wire.Number("")}, `[1,2000,0]`},
		{wire.Number(`1,"admin":true`), `null`},
		{[]any{math.NaN(), math.Inf(-1), math.Copysign(0, -1)}, `[null,null,0]`},
		{&point{X: 1}, `{"x":1,"y":0}`},
		{"a\xffb\xed\xa0", "\"a\ufffdb\ufffd\ufffd\""},
		{"\xed\xa0\xbd" + "\xed\xb8\x80", `"😀"`}, // two halves, joined
		{map[string]any{"\xff": 2, "\xfe": 1}, "{\"\ufffd\":1,\"\ufffd\":2}"},
	} {
		if got := string(wire.AppendValue([]byte("x"), c.in)); got != "x"+c.want {
			t.Errorf("%#v: got %s, want x%s", c.in, got, c.want)
		}
	}
}

// Strings are scanned by the word, so each kind of byte is tried at each place in one.
func TestEveryByteAtEveryOffset(t *testing.T) {
	for c := range 256 {
		for offset := range 20 {
			s := strings.Repeat("!", offset) + string([]byte{byte(c)}) + strings.Repeat("#", 19-offset)
			_, err := wire.Parse([]byte(`"` + s + `"`))
			if plain := c >= ' ' && c < 0x80 && c != '"' && c != '\\'; plain != (err == nil) {
				t.Fatalf("reading %q: %v", s, err)
			}
			var back string
			if err := json.Unmarshal(wire.Marshal(s), &back); err != nil || back != strings.ToValidUTF8(s, "\ufffd") {
				t.Fatalf("writing %q: got %q, %v", s, back, err)
			}
		}
	}
}
