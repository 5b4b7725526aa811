package report

import "math"

// bars is a chart of lying bars on one scale, each with its exact value beside it.
type bars struct {
	Title, Note string
	Rows        []barRow
	span
}

type barRow struct {
	Label, Aside string
	IsAddress    bool
	Marks        []mark
}

type mark struct {
	Class, Text string
	value       float64
}

func (b *bars) add(row barRow) {
	for i, m := range row.Marks {
		if math.IsNaN(m.value) {
			row.Marks[i].value = 0
		}
		b.span = b.including(row.Marks[i].value)
	}
	b.Rows = append(b.Rows, row)
}

// Zero is where the bars grow from, in percent of the chart's width.
func (b bars) Zero() float64 { return b.percent(0) }

// Left is where a bar begins.
func (b bars) Left(m mark) float64 { return b.percent(min(m.value, 0)) }

// Width is how long a bar is.
func (b bars) Width(m mark) float64 { return b.percent(b.low + math.Abs(m.value)) }
