package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/lab"
)

const longestLine = 600

// Line sums a result up for signers, in at most 600 printable ASCII characters and with no agent's text.
// An asset that does not fit is counted, never cut short: half a number would be a wrong one.
func Line(result *lab.Result) string {
	assets := Report{Results: []*lab.Result{result}}.runs()[0].Assets
	winners, losers := map[string]bool{}, map[string]bool{}
	var moved, unmoved []string
	for _, a := range assets {
		for _, p := range a.Winners {
			winners[p.Address] = true
		}
		for _, p := range a.Losers {
			losers[p.Address] = true
		}
		total := fmt.Sprintf(" %s paid: %s -> %s.", printableASCII(a.Name), a.Tokens(a.Before.Total), a.Tokens(a.After.Total))
		if len(a.Winners)+len(a.Losers) > 0 {
			moved = append(moved, total)
		} else {
			unmoved = append(unmoved, total)
		}
	}

	kind := "Replay, agents' behaviour held fixed"
	if result.Rescored {
		kind = "Rescore only, agents' behaviour held fixed, caps and knock-on effects left out; the protocol was not run"
	}
	head := fmt.Sprintf("%s. Entries: %s. Outcomes changed: %s. Unknown facts: %s. New failures: %s. Agents that gain: %s, that lose: %s.",
		kind, count(result.Entries), count(result.Diverged), count(result.UnknownFacts), count(result.Failures), count(len(winners)), count(len(losers)))
	totals := slices.Concat(moved, unmoved)
	line := head + strings.Join(totals, "")
	for shown := len(totals) - 1; len(line) > longestLine; shown-- {
		line = fmt.Sprintf("%s%s Assets not shown: %d.", head, strings.Join(totals[:shown], ""), len(totals)-shown)
	}
	return line
}

func printableASCII(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return '?'
		}
		return r
	}, text)
}
