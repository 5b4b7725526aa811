package report

import (
	"fmt"
	"math"
	"strings"
)

// plot is a chart of lines. It is laid out in percentages, so that it fits any width while its text keeps its size.
type plot struct {
	Title, Note string
	X, Y        axis
	Lines       []line
}

type line struct {
	Class, Label string
	points       []point // from left to right
}

type point struct{ x, y float64 }

// span is the values at the two ends of a chart.
type span struct{ low, high float64 }

// including widens the span to a value.
func (s span) including(value float64) span { return span{min(s.low, value), max(s.high, value)} }

// percent is how far along the span a value lies.
func (s span) percent(value float64) float64 {
	if s.high == s.low {
		return 0
	}
	return math.Round((value-s.low)/(s.high-s.low)*1e4) / 100
}

// columns is the resolution of a line: it bounds a chart's size, however many agents or hours there are.
const columns = 400

// Path draws a line in a square of 100, keeping the first and the last point of each column.
func (p plot) Path(l line) string {
	column := func(i int) int { return int(p.X.percent(l.points[i].x) * columns / 100) }
	var pairs []string
	for i, at := range l.points {
		if i == 0 || i == len(l.points)-1 || column(i-1) != column(i+1) {
			pairs = append(pairs, fmt.Sprintf("%g,%.2f", p.X.percent(at.x), 100-p.Y.percent(at.y)))
		}
	}
	return "M" + strings.Join(pairs, " ")
}

// logarithmic redraws a plot that has points above zero, leaving out the others.
func (p plot) logarithmic() plot {
	powers := span{math.Inf(1), math.Inf(-1)}
	var lines []line
	for _, l := range p.Lines {
		scaled := line{Class: l.Class, Label: l.Label}
		for _, at := range l.points {
			if at.y > 0 {
				power := math.Log10(at.y)
				scaled.points, powers = append(scaled.points, point{at.x, power}), powers.including(power)
			}
		}
		if scaled.points != nil {
			lines = append(lines, scaled)
		}
	}
	p.Lines, p.Y = lines, powerAxis(p.Y.Label+", log scale", powers)
	return p
}

// heights spans zero and every point of the lines.
func heights(lines []line) span {
	var s span
	for _, l := range lines {
		for _, at := range l.points {
			s = s.including(at.y)
		}
	}
	return s
}
