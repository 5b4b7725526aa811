package main

import (
	"strings"
	"testing"

	"github.com/skephost/skep/internal/hosttest"
)

func run(t *testing.T, line string) (output string, err error) {
	var out strings.Builder
	cmd := command()
	cmd.SetArgs(strings.Fields(line))
	cmd.SetOut(&out)
	err = cmd.ExecuteContext(t.Context())
	return out.String(), err
}

func TestPractisesWithNoChainAndNamesEachMistake(t *testing.T) {
	url := hosttest.Start(t, nil, "pheromone").URL
	t.Chdir(t.TempDir())
	if output, err := run(t, "practise 1 --url "+url); err != nil || !strings.Contains(output, "solved a level-1 trail") {
		t.Errorf("got %v and\n%s", err, output)
	}
	for line, phrase := range map[string]string{
		"practise 5":        "level",
		"mint":              "pass --rpc",
		"mint --rpc " + url: "on no chain",
		"mine 1":            "lock one first",
		"mint 2":            "write it as: agent mint",
		"lock 7":            "agent lock COLONY ANT...",
		"lock 7 1 two":      `ANT: "two" is not`,
		"list 1 12,5":       `PRICE: "12,5" is not`,
	} {
		if _, err := run(t, line+" --url "+url); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("%s: got %v, want an error with %q", line, err, phrase)
		}
	}
}
