package policy

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/skephost/skep/host/internal/jsontree"
)

func TestAGuardHoldsOnlyWhenItCanBeDecided(t *testing.T) {
	const exact = `import "encoding/json"` + "\nunits: json.Unmarshal(output.amount) & <=200e18"
	for _, c := range []struct {
		guard, input, output string
		holds                bool
	}{
		{"output: n: <=input.most", `{"most":5}`, `{"n":5}`, true},
		{"output: n: <=input.most", `{"most":5}`, `{"n":6}`, false},
		{"output: n: <=input.most", `{}`, `{"n":1}`, false},
		{"output: n: <=5", `{}`, `{}`, false},
		{"if input.strict {output: n: 0}", `{}`, `{"n":1}`, false},
		{exact, `{}`, `{"amount":"200000000000000000000"}`, true},
		{exact, `{}`, `{"amount":"200000000000000000001"}`, false},
		// Agents' text is data, whatever it looks like.
		{"output: n: 1", `{"text":"\\(output.n) \"}, output: n: 2"}`, `{"n":1}`, true},
		{"output: n: 1", `{"text":"\ud83d"}`, `{"n":1}`, true},
		{`if input.text == "a\ufeff" {output: n: 1}`, `{"text":"a\ufeff"}`, `{"n":1}`, true},
		// A guard judges the output. It cannot supply what the output lacks.
		{"output: n: 0", `{}`, `{}`, false},
		{"output: n: *0 | int", `{}`, `{}`, false},
	} {
		guard, err := compileGuard("slot", c.guard)
		if err != nil {
			t.Fatal(err)
		}
		if err := guard.Check(tree(c.input), tree(c.output)); (err == nil) != c.holds {
			t.Errorf("%s on %s and %s: got %v, want it to hold: %v", c.guard, c.input, c.output, err, c.holds)
		}
	}
}

func tree(text string) any {
	value, _ := jsontree.Parse([]byte(text))
	return value
}

func TestAGuardJudgesWhatItIsShownAsItWouldTheWhole(t *testing.T) {
	narrowed := 0
	for _, source := range []string{
		"output: a: <=input.b", `"output": "a": 1`, `output: a?: 1`, `output: a!: _`, `output: {a: b, b: _}`,
		"if input.a != _|_ if input.a == 1 {output: b: 1}", "let most = input.a\noutput: b: <=most", `_x: "\(input.c)"` + "\n" + `_x: "1"`,
		"for n in [input.a] {output: c: n}", `x: input["a"] & 1`, "x: len(input) & <3", "for k, v in input {output: (k): v}",
		"output: [string]: 1", "output: close({a: _})", "#Only: {a: _}\noutput: #Only", "#Run: output: a: _\n#Run", "output: input",
		"I=input: _\noutput: a: I.b", "output: O={a: O.b}", `("out" + "put"): b: 1`, `[=~"put"]: a: 1`, "{output: b: 1}", "let all = input\nx: all.c & 1",
		"output: {if input.a == 1 {b: 1}}", "output: {a: 1} | {b: 1}", "x: {input: 1}\noutput: a: x.input", "x: [for v in output {v}] & [1, ...]",
		"@experiment(try)\n\nif input.a == 1 {output: a: 1} else {output: b: 1}", "x: (input & {c: 1}).a", "output: {a: 1, ...}", "output: {(\"b\"): 1}",
	} {
		guard, err := compileGuard("slot", source)
		if err != nil {
			t.Fatal(source, err)
		}
		if len(guard.sight) == 2 {
			narrowed++
		}
		dice, verdicts := rand.New(rand.NewPCG(1, 1)), map[bool]bool{}
		some := func() jsontree.Object {
			object := jsontree.Object{}
			for _, name := range []string{"a", "b", "c"} {
				if n := dice.IntN(3); n > 0 {
					object[name] = json.Number(strconv.Itoa(n))
				}
			}
			return object
		}
		for range 150 {
			input, output := some(), some()
			whole := guard.check(jsontree.Canonical(jsontree.Object{"input": input, "output": output})) == nil
			if verdicts[whole] = true; whole != (guard.Check(input, output) == nil) {
				t.Fatalf("%s on %v and %v: shown all, it holds: %v", source, input, output, whole)
			}
		}
		if len(verdicts) != 2 {
			t.Errorf("%s only ever gave %v", source, verdicts)
		}
	}
	if narrowed < 9 {
		t.Errorf("only %d of the guards were shown less than all", narrowed)
	}
}

func BenchmarkGuard(b *testing.B) {
	guard, _ := compileGuard("slot", `import "encoding/json"`+"\nunits: json.Unmarshal(output.amount) & <=200e18")
	input := tree(`{"kind":"discovery","nthToday":3,"repeat":false}`)
	for n := 0; b.Loop(); n++ {
		if err := guard.Check(input, jsontree.Object{"amount": strconv.Itoa(n)}); err != nil {
			b.Fatal(err)
		}
	}
}
