// Package report turns samples into figures, and prints them.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/skephost/skep/host/bench/meter"
)

// Report is the outcome of one run.
type Report struct {
	Machine  meter.Machine `json:"machine"`
	Sections []Section     `json:"sections"`
}

// Section is rows that belong together.
type Section struct {
	Title string `json:"title"`
	Rows  []Row  `json:"rows"`
}

// WriteJSON writes the report for programs.
func (r Report) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r)
}

// WriteTable writes the report for people.
func (r Report) WriteTable(w io.Writer) error {
	width := 0
	for _, section := range r.Sections {
		for _, row := range section.Rows {
			width = max(width, utf8.RuneCountInString(row.Name))
		}
	}
	var table strings.Builder
	fmt.Fprintf(&table, "%s, %d cores, %s\n", r.Machine.CPU, r.Machine.Cores, r.Machine.Go)
	table.WriteString("Each figure is the median of the rounds, with their range in brackets.\n")
	for _, section := range r.Sections {
		fmt.Fprintf(&table, "\n%s\n", section.Title)
		for _, row := range section.Rows {
			line := fmt.Sprintf("  %-*s %8s %-3s  %-16s %s", width, row.Name, row.format(row.Value), row.Unit, row.spread(), row.verdict())
			table.WriteString(strings.TrimRight(line, " ") + "\n")
		}
	}
	_, err := io.WriteString(w, table.String())
	return err
}

func (r Row) format(value float64) string {
	if r.Unit == times {
		return fmt.Sprintf("%.2f", value)
	}
	return fmt.Sprintf("%.0f", value)
}

func (r Row) spread() string {
	if r.Min == r.Max {
		return ""
	}
	return "[" + r.format(r.Min) + "–" + r.format(r.Max) + "]"
}

func (r Row) verdict() string {
	if r.Goal == nil {
		return ""
	}
	outcome := "not met"
	if r.Goal.Met {
		outcome = "met"
	}
	return fmt.Sprintf("goal %s %g: %s", r.Goal.Relation, r.Goal.Bound, outcome)
}
