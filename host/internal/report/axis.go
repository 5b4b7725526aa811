package report

import (
	"fmt"
	"math"
	"strconv"
	"time"
)

// mostSteps leaves room for the labels on a phone.
const mostSteps = 4

type axis struct {
	span
	Label string
	Ticks []tick
}

type tick struct {
	At    float64 // percent from the low end
	Label string
}

// FromTop places a tick of an upright axis.
func (t tick) FromTop() string { return fmt.Sprintf("%.2f", 100-t.At) }

// mark puts a tick at each multiple of a step.
func (a axis) mark(step float64, word func(float64) string) axis {
	const slack = 1e-9 // for an end that is a multiple but for rounding
	for n := int(math.Ceil(a.low/step - slack)); float64(n) <= a.high/step+slack; n++ {
		value := float64(n) * step
		a.Ticks = append(a.Ticks, tick{a.percent(value), word(value)})
	}
	return a
}

// roundStep is the least of 1, 2 or 5 times a power of ten that covers a length in [mostSteps].
func roundStep(length float64) float64 {
	least := length / mostSteps
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}

// amountAxis widens a span to round numbers.
func amountAxis(label string, s span) axis {
	if s.low == s.high {
		s.high++
	}
	step := roundStep(s.high - s.low)
	s = span{math.Floor(s.low/step) * step, math.Ceil(s.high/step) * step}
	return axis{span: s, Label: label}.mark(step, abbreviate)
}

// powerAxis spans exponents of ten.
func powerAxis(label string, s span) axis {
	s = span{math.Floor(s.low), math.Ceil(s.high)}
	step := math.Ceil((s.high - s.low) / mostSteps)
	return axis{span: s, Label: label}.mark(step, func(power float64) string { return abbreviate(math.Pow(10, power)) })
}

func countAxis(label string, n int) axis {
	return axis{span: span{0, float64(n)}, Label: label}.mark(max(roundStep(float64(n)), 1), abbreviate)
}

func shareAxis(label string) axis {
	return axis{span: span{0, 1}, Label: label}.mark(0.25, func(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) })
}

// timeAxis is in Unix seconds, with ticks on whole hours or days.
func timeAxis(from, to time.Time) axis {
	const hour, day = 3600, 24 * 3600
	a := axis{span: span{seconds(from), seconds(to)}, Label: "Date (UTC)"}
	least := (a.high - a.low) / mostSteps
	step, layout := math.Ceil(least/day)*day, "2 Jan"
	switch {
	case least <= day/2:
		step, layout = math.Ceil(least/hour)*hour, "15:04"
		a.Label = "Time (UTC) from " + from.UTC().Format(time.DateOnly)
	case least > 60*day:
		layout = "Jan 2006"
	}
	return a.mark(step, func(at float64) string { return time.Unix(int64(at), 0).UTC().Format(layout) })
}

func seconds(t time.Time) float64 { return float64(t.Unix()) }

// abbreviate words a round number in a few characters.
func abbreviate(value float64) string {
	suffixes := []string{"", "k", "M", "B", "T"}
	thousands := int(math.Log10(max(math.Abs(value), 1))+1e-9) / 3
	if thousands >= len(suffixes) {
		thousands = 0
	}
	return strconv.FormatFloat(value/math.Pow10(3*thousands), 'g', 4, 64) + suffixes[thousands]
}
