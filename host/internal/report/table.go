package report

import (
	"fmt"
	"slices"
	"time"

	"github.com/skephost/skep/host/internal/lab"
)

// The terminal and the HTML file say the same things. This file words them for both.

const (
	mostMovers = 10 // winners, and again losers
	mostGroups = 20
)

// table has a name for each row in its first column.
type table struct {
	Head []string
	Rows [][]string
}

func (t *table) add(cells ...string) { t.Rows = append(t.Rows, cells) }

func first[T any](list []T, most int) []T { return list[:min(len(list), most)] }

func title(result *lab.Result) string {
	if result.Rescored {
		return "Rescore of " + result.Network
	}
	return "Replay of " + result.Network
}

func extent(result *lab.Result) string {
	text := "Entries: " + count(result.Entries)
	if result.From.IsZero() {
		return text
	}
	return fmt.Sprintf("%s, from %s to %s UTC", text, timestamp(result.From), timestamp(result.To))
}

func timestamp(t time.Time) string { return t.UTC().Format(time.DateTime) }

// caveats is what the figures cannot show.
func caveats(runs []run) []string {
	lines := []string{"Agents' behaviour is held fixed: they make the calls they made, though other rules might have led them to act otherwise."}
	if runs[0].Rescored {
		lines = append(lines, "This is a rescore: only rules ran again, on their recorded inputs. Caps and knock-on effects are left out.")
	}
	if slices.ContainsFunc(runs, run.hasNetPayers) {
		lines = append(lines, "An agent that paid in more than it got lowers the totals, but counts as paid nothing in the Gini and in shares.")
	}
	return lines
}

func (r run) hasNetPayers() bool {
	return slices.ContainsFunc(r.Agents, func(a *lab.Agent) bool { return a.Before.Sign() < 0 || a.After.Sign() < 0 })
}

// Outcome is what happened to the calls, in one row.
func (r run) Outcome() table {
	diverged := "Diverged calls"
	if r.Rescored {
		diverged = "Diverged rule runs"
	}
	t := table{Head: []string{"Changed", diverged, "Unknown facts", "New failures"}}
	t.add(r.Name, count(r.Diverged), count(r.UnknownFacts), count(r.Failures))
	return t
}

// Troubles gives examples of the unknown facts and the new failures.
func (r run) Troubles() []string {
	var lines []string
	for _, fact := range r.FirstUnknown {
		lines = append(lines, "Not in the history, so answered as unavailable: "+fact)
	}
	if r.FirstFailure != "" {
		lines = append(lines, "First new failure: "+r.FirstFailure)
	}
	return lines
}

// Headline counts who gains and who loses.
func (a *asset) Headline() string {
	return fmt.Sprintf("Agents: %s, of whom %s better off and %s worse off", count(a.Before.Agents()), count(len(a.Winners)), count(len(a.Losers)))
}

// Figures is the total and how evenly it is spread.
func (a *asset) Figures() table {
	t := table{Head: []string{"", "Before", "After", "Change"}}
	was, is := a.Before, a.After
	t.add("Total "+a.Name, a.Tokens(was.Total), a.Tokens(is.Total), a.Signed(change(was.Total, is.Total)))
	t.add("Gini", was.Gini().String(), is.Gini().String(), (is.Gini()-was.Gini()).format("%+.3f", 1))
	t.add(fmt.Sprintf("Top tenth's share (%s of %s)", count(was.tenth()), count(was.Agents())),
		was.TopShare().Percent(), is.TopShare().Percent(), (is.TopShare()-was.TopShare()).format("%+.2f points", 100))
	return t
}

// Shares is what each group was paid.
func (a *asset) Shares() table {
	t := table{Head: []string{"Group", "Agents", "Before", "Share", "After", "Share"}}
	for _, g := range first(a.Groups, mostGroups) {
		t.add(g.Label(), count(g.Agents), a.Tokens(g.Before), g.ShareBefore.Percent(), a.Tokens(g.After), g.ShareAfter.Percent())
	}
	return t
}

// topOf titles a list that may have been cut short.
func topOf(title string, most, all int) string {
	if all <= most {
		return title
	}
	return fmt.Sprintf("%s (the largest %d of %s)", title, most, count(all))
}
