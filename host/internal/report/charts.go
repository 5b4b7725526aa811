package report

import (
	"math"
	"math/big"
	"slices"
	"time"
)

// Plots are the line charts for which there is something to draw.
func (a *asset) Plots() []plot {
	plots := []plot{a.payoutsPlot()}
	if lorenz := a.lorenzPlot(); len(lorenz.Lines) > 1 {
		plots = append(plots, lorenz)
	}
	if len(a.Hours) > 0 {
		plots = append(plots, a.issuancePlot())
	}
	return plots
}

// height is an amount in tokens, near enough to draw.
func (a *asset) height(units *big.Int) float64 {
	return approximate(units) / math.Pow10(int(a.Decimals))
}

func (a *asset) payoutsPlot() plot {
	steps := func(d distribution) (points []point) {
		for i, amount := range slices.Backward(d.amounts) {
			rank, y := float64(d.Agents()-i), a.height(amount)
			points = append(points, point{rank - 1, y}, point{rank, y})
		}
		return points
	}
	lines := []line{{"before", "Before", steps(a.Before)}, {"after", "After", steps(a.After)}}
	p := plot{
		Title: "Payouts", Note: "Each line ranks the agents anew.", Lines: lines,
		X: countAxis("Agents, best paid first", a.Before.Agents()), Y: amountAxis(a.Name+" per agent", heights(lines)),
	}
	if p.Y.low == 0 && (a.Before.longTailed() || a.After.longTailed()) {
		p.Note += " Those paid nothing are off the scale."
		return p.logarithmic()
	}
	return p
}

func (a *asset) lorenzPlot() plot {
	lines := []line{
		{"before", "Before, Gini " + a.Before.Gini().String(), a.Before.lorenz()},
		{"after", "After, Gini " + a.After.Gini().String(), a.After.lorenz()},
		{"equal", "All equal", []point{{0, 0}, {1, 1}}},
	}
	return plot{
		Title: "Lorenz curve", Note: "The deeper it sags, the less equal the pay.",
		Lines: slices.DeleteFunc(lines, func(l line) bool { return l.points == nil }),
		X:     shareAxis("Share of agents, least paid first"), Y: shareAxis("Share of " + a.Name),
	}
}

func (a *asset) issuancePlot() plot {
	var before, after []point
	was, is := new(big.Int), new(big.Int)
	reach := func(t time.Time) {
		before, after = append(before, point{seconds(t), a.height(was)}), append(after, point{seconds(t), a.height(is)})
	}
	for _, hour := range a.Hours {
		reach(hour.Start)
		was.Add(was, hour.Before)
		is.Add(is, hour.After)
		reach(hour.Start.Add(time.Hour))
	}
	lines := []line{{"before", "Before", before}, {"after", "After", after}}
	return plot{
		Title: "Issuance over time", Note: "The running total paid to all agents.", Lines: lines,
		X: timeAxis(a.Hours[0].Start, a.Hours[len(a.Hours)-1].Start.Add(time.Hour)), Y: amountAxis(a.Name+" so far", heights(lines)),
	}
}

// Movers charts the winners and the losers, with bars of the same scale.
func (a *asset) Movers() []bars {
	winners, losers := a.moversChart("Winners", "gain", a.Winners), a.moversChart("Losers", "loss", a.Losers)
	longest := max(winners.high, -losers.low)
	winners.span, losers.span = span{0, longest}, span{-longest, 0}
	return slices.DeleteFunc([]bars{winners, losers}, func(b bars) bool { return b.Rows == nil })
}

func (a *asset) moversChart(title, class string, movers []payout) bars {
	chart := bars{Title: topOf(title, mostMovers, len(movers)), Note: "Change in " + a.Name + ". Follow an address to see why."}
	for _, p := range first(movers, mostMovers) {
		chart.add(barRow{Label: p.Address, IsAddress: true, Aside: p.Group, Marks: []mark{{class, a.Signed(p.Change), a.height(p.Change)}}})
	}
	return chart
}

// GroupsChart shows each group's share before and after.
func (a *asset) GroupsChart() bars {
	chart := bars{Title: topOf("Shares by group", mostGroups, len(a.Groups)), Note: "Of all " + a.Name + " paid."}
	for _, g := range first(a.Groups, mostGroups) {
		chart.add(barRow{Label: g.Label(), Marks: []mark{
			{"before", g.ShareBefore.Percent() + " before", float64(g.ShareBefore)},
			{"after", g.ShareAfter.Percent() + " after", float64(g.ShareAfter)},
		}})
	}
	return chart
}
