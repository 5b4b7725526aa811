package report

import (
	"fmt"
	"io"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/lab"
)

var (
	start = time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
	huge  = new(big.Int).Lsh(big.NewInt(1), 256)
)

func wallet(n int) string { return fmt.Sprintf("0x%040x", n) }

func amounts(values ...int64) (list []*big.Int) {
	for _, value := range values {
		list = append(list, big.NewInt(value))
	}
	return list
}

// paying makes a result in which wallet i+1 was paid before[i] and after[i] hundredths of a token.
func paying(before, after []*big.Int) *lab.Result {
	result := &lab.Result{
		Network: "orchard", Params: []string{"reward=7"}, From: start, To: start.Add(time.Hour),
		Entries: 1200, Diverged: 3, Decimals: map[string]int64{"PIP": 2},
	}
	for i := range before {
		result.Agents = append(result.Agents, &lab.Agent{Address: wallet(i + 1), Asset: "PIP", Before: before[i], After: after[i]})
		result.Hours = append(result.Hours, lab.Hour{Asset: "PIP", Start: start.Add(time.Duration(i) * time.Hour), Before: before[i], After: after[i]})
	}
	return result
}

func example() Report {
	result := paying(amounts(100, 200, 300, 400), amounts(0, 200, 250, 150050))
	return Report{[]*lab.Result{result}, Groups{wallet(1): "farm", wallet(3): "farm", wallet(9): "idle"}}
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// mustSay ignores how columns are padded.
func mustSay(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), phrase) {
			t.Errorf("%q is missing from:\n%.3000s", phrase, text)
		}
	}
}

func mustNotSay(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if at := strings.Index(text, phrase); at >= 0 {
			t.Errorf("found %.80q", text[at:])
		}
	}
}
