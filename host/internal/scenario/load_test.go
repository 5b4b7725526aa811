package scenario_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/skephost/skep/host/internal/scenario"
)

func TestAFileThatWouldCheckLessThanItSaysIsRefused(t *testing.T) {
	step := func(fields string) string { return "scenarios: a: steps: [\n{" + fields + "}]" }
	for source, phrase := range map[string]string{
		``:                          "there are no scenarios in",
		`scenarios: {}`:             "there are no scenarios in",
		`scenario: a: steps: []`:    "first.cue:1:1: scenario: field not allowed",
		`scenarios: a: steps: []`:   `first.cue:1: "a" has no steps`,
		`scenarios: a?: steps: []`:  `first.cue:1: "a" would not be played`,
		`scenarios: a: parms: {}`:   "scenarios.a.parms: field not allowed",
		"// a\rscenarios: a: steps": "bare carriage return",

		step(`tool: "t", gets: 1`):                  "first.cue:2:13: scenarios.a.steps.0.gets: field not allowed",
		step(`want: 1`):                             "first.cue:2: step 1: a step has one of",
		step(`tool: "t", wait: "1s"`):               `this has ["tool" "wait"]`,
		step(`wait: "1s", want: 1`):                 "want means nothing in a step with wait",
		step(`effect: key: "k"`):                    "a step with effect needs outcome",
		step(`tool: "t", want: n: >0`):              "want.n: incomplete value",
		step(`tool: "t", want?: n: 1`):              "want? would not be checked",
		step(`tool: "t", want: [{a: 1, n?: 1}]`):    "want.0.n? would not be checked",
		step(`tool: "t", want: {a: 1, _id: 1}`):     "want._id would not be checked",
		step(`tool: "t", want: *{a: 1, n?: 1} | 2`): "want.n? would not be checked",
		step(`tool: "t", want: [string]: 1`):        "want.[string] would not be checked",
		step(`tool: "t", refused: ""`):              "refused: invalid value",
		step(`facts: C: receipts: "$tx": log: []`):  "log: field not allowed",
	} {
		_, err := scenario.Load(project(t, source), all)
		says(t, fmt.Sprint(err), phrase)
	}
}

func TestOnlyScenariosWhoseNamesMatchAreLoaded(t *testing.T) {
	dir := project(t, `for name in ["one", "two", "twelve"] {scenarios: (name): steps: [{wait: "1s"}]}`)
	if scenarios, err := scenario.Load(dir, regexp.MustCompile("^tw")); len(scenarios) != 2 {
		t.Errorf("got %d scenarios and %v, want 2", len(scenarios), err)
	}
	_, err := scenario.Load(dir, regexp.MustCompile("three"))
	says(t, fmt.Sprint(err), "has a name that matches three")
}
