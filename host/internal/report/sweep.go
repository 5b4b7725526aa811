package report

import "fmt"

// mostSweptGroups is how many groups are followed through a sweep.
const mostSweptGroups = 5

// sweep sets several runs side by side.
type sweep struct {
	Title    string
	Outcomes table
	Assets   []sweptAsset
}

// sweptAsset has a row for the history and for each run, and a chart for each column.
type sweptAsset struct {
	Title   string
	Figures table
	Charts  []bars
}

func compare(runs []run) *sweep {
	s := &sweep{Title: fmt.Sprintf("Sweep of %d runs", len(runs))}
	if shared := runs[0].shared; len(shared) > 0 {
		s.Title += ", each with " + variant(shared)
	}
	s.Outcomes.Head = runs[0].Outcome().Head
	for _, r := range runs {
		s.Outcomes.add(r.Outcome().Rows[0]...)
	}
	for i, base := range runs[0].Assets {
		swept := newSweptAsset(base)
		swept.add("as recorded", "before", base, base.Before, func(g group) ratio { return g.ShareBefore })
		for _, r := range runs {
			a := r.Assets[i]
			swept.add(r.Name, "after", a, a.After, func(g group) ratio { return g.ShareAfter })
		}
		s.Assets = append(s.Assets, swept)
	}
	return s
}

func newSweptAsset(a *asset) sweptAsset {
	s := sweptAsset{Title: a.Name, Figures: table{Head: []string{"Run", "Total " + a.Name, "Gini", "Top tenth's share"}}}
	for _, g := range first(a.Groups, mostSweptGroups) {
		s.Figures.Head = append(s.Figures.Head, "Share of "+g.Label())
	}
	if len(a.Groups) > mostSweptGroups {
		s.Title = topOf(a.Name+", with groups", mostSweptGroups, len(a.Groups))
	}
	s.Charts = []bars{{Title: s.Figures.Head[1]}}
	for _, column := range s.Figures.Head[2:] {
		s.Charts = append(s.Charts, bars{Title: column, span: span{0, 1}})
	}
	return s
}

func (s *sweptAsset) add(name, class string, a *asset, d distribution, shareOf func(group) ratio) {
	share := func(r ratio) mark { return mark{class, r.Percent(), float64(r)} }
	marks := []mark{{class, a.Tokens(d.Total), a.height(d.Total)}, {class, d.Gini().String(), float64(d.Gini())}, share(d.TopShare())}
	for _, g := range first(a.Groups, mostSweptGroups) {
		marks = append(marks, share(shareOf(g)))
	}
	cells := []string{name}
	for i, m := range marks {
		cells = append(cells, m.Text)
		s.Charts[i].add(barRow{Label: name, Marks: []mark{m}})
	}
	s.Figures.add(cells...)
}
