package report

import (
	"slices"
	"time"
)

// Samples holds one value for each round.
type Samples []float64

// AddPerCall adds a round's time, as microseconds per call.
func (s *Samples) AddPerCall(total time.Duration, calls int) {
	*s = append(*s, total.Seconds()*1e6/float64(calls))
}

// Row is the median of some samples, with their range.
type Row struct {
	Name  string  `json:"name"`
	Unit  string  `json:"unit"`
	Value float64 `json:"value"`
	Min   float64 `json:"min"`
	Max   float64 `json:"max"`
	Goal  *Goal   `json:"goal,omitempty"`
}

// Goal is a bound on a row's value.
type Goal struct {
	Relation string  `json:"relation"`
	Bound    float64 `json:"bound"`
	Met      bool    `json:"met"`
}

const times = "×"

// Figure sums up the samples.
func Figure(name, unit string, samples Samples) Row {
	sorted, n := slices.Sorted(slices.Values(samples)), len(samples)
	return Row{Name: name, Unit: unit, Value: (sorted[(n-1)/2] + sorted[n/2]) / 2, Min: sorted[0], Max: sorted[n-1]}
}

// Ratio divides round by round, so that a slow spell of the machine's weighs on both sides.
func Ratio(name string, dividends, divisors Samples) Row {
	ratios := make(Samples, len(dividends))
	for round := range ratios {
		ratios[round] = dividends[round] / divisors[round]
	}
	return Figure(name, times, ratios)
}

// AtMost gives the row a ceiling as its goal.
func (r Row) AtMost(bound float64) Row {
	r.Goal = &Goal{"≤", bound, r.Value <= bound}
	return r
}

// AtLeast gives the row a floor as its goal.
func (r Row) AtLeast(bound float64) Row {
	r.Goal = &Goal{"≥", bound, r.Value >= bound}
	return r
}
