package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/skephost/skep/host/internal/scenario"
)

func TestAFailingScenarioOfABundlesOwnRuleFailsTheCommand(t *testing.T) {
	t.Parallel()
	dir, replace := copyOfTheSource(t)
	replace("rules/scoring/scenarios/scoring.cue", `alice: "7"`, `alice: "8"`)
	stdout, stderr, err := run("", "test", dir+"/rules/scoring", "--run", "bounty|params", "--json")
	if err == nil || !strings.Contains(stderr, "1 of 2 scenarios failed") {
		t.Fatalf("got %v and\n%s", err, stderr)
	}
	var report scenario.Report
	must(t, json.Unmarshal([]byte(stdout), &report))
	if !report.Scenarios[0].Passed || string(report.Scenarios[1].Failure.Differences[0].Got) != `"7"` {
		t.Errorf("got %s", stdout)
	}
	fails(t, "neither a bundle.cue nor a rule.cue", "", "test", dir+"/protocol")
}
