package report

import (
	"slices"

	"github.com/skephost/skep/host/internal/terminal"
)

const mostMoversInText = 5

// String is the summary for a terminal.
func (r Report) String() string {
	runs := r.runs()
	if len(runs) == 0 {
		return ""
	}
	page := terminal.NewPage(slices.Concat([]string{title(runs[0].Result), extent(runs[0].Result)}, caveats(runs))...)
	if len(runs) == 1 {
		printRun(page, runs[0])
	} else {
		printSweep(page, runs)
	}
	if len(runs[0].Assets) == 0 {
		page.Heading("Nobody was paid, before or after.")
	}
	return page.String()
}

func printRun(page *terminal.Page, r run) {
	printTable(page, "Outcome", r.Outcome())
	printList(page, "Trouble", r.Troubles())
	for _, a := range r.Assets {
		printTable(page, a.Name+". "+a.Headline(), a.Figures())
		printTable(page, topOf(a.Name+" by group", mostGroups, len(a.Groups)), a.Shares())
		printMovers(page, a, "winners", a.Winners)
		printMovers(page, a, "losers", a.Losers)
	}
}

func printSweep(page *terminal.Page, runs []run) {
	s := compare(runs)
	printTable(page, s.Title, s.Outcomes)
	for _, r := range runs {
		printList(page, "Trouble with "+r.Name, r.Troubles())
	}
	for _, a := range s.Assets {
		printTable(page, a.Title, a.Figures)
	}
}

func printMovers(page *terminal.Page, a *asset, kind string, movers []payout) {
	t := table{Head: []string{"Agent", "Before", "After", "Change", ""}}
	for _, p := range first(movers, mostMoversInText) {
		t.add(p.Address, a.Tokens(p.Before), a.Tokens(p.After), a.Signed(p.Change), p.Group)
	}
	printTable(page, topOf(a.Name+" "+kind, mostMoversInText, len(movers)), t)
}

func printList(page *terminal.Page, heading string, lines []string) {
	var t table
	for _, line := range lines {
		t.add(line)
	}
	printTable(page, heading, t)
}

func printTable(page *terminal.Page, heading string, t table) {
	if len(t.Rows) == 0 {
		return
	}
	page.Heading(heading)
	if t.Head != nil {
		page.Row(t.Head...)
	}
	for _, row := range t.Rows {
		page.Row(row...)
	}
}
