package policy

import "testing"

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
		// A guard judges the output. It cannot supply what the output lacks.
		{"output: n: 0", `{}`, `{}`, false},
		{"output: n: *0 | int", `{}`, `{}`, false},
	} {
		guard, err := compileGuard("slot", c.guard)
		if err != nil {
			t.Fatal(err)
		}
		if err := guard.Check([]byte(c.input), []byte(c.output)); (err == nil) != c.holds {
			t.Errorf("%s on %s and %s: got %v, want it to hold: %v", c.guard, c.input, c.output, err, c.holds)
		}
	}
}

func BenchmarkGuard(b *testing.B) {
	guard, _ := compileGuard("slot", `import "encoding/json"`+"\nunits: json.Unmarshal(output.amount) & <=200e18")
	for b.Loop() {
		if err := guard.Check([]byte(`{"kind":"discovery","nthToday":3,"repeat":false}`), []byte(`{"amount":"10"}`)); err != nil {
			b.Fatal(err)
		}
	}
}
