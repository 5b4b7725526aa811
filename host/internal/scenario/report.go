package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/terminal"
	"github.com/skephost/skep/host/internal/virtual"
)

// Report is how a project's scenarios went.
type Report struct {
	Scenarios []Result `json:"scenarios"`
}

// Result is how one went.
type Result struct {
	Name    string   `json:"name"`
	Place   Place    `json:"place"`
	Passed  bool     `json:"passed"`
	Failure *Failure `json:"failure,omitempty"`
}

// Failure is the first step that went otherwise than its scenario says.
type Failure struct {
	Place   Place     `json:"place"`
	Step    int       `json:"step,omitempty"` // from 1; none if it is the scenario's setup
	Problem string    `json:"problem"`
	At      time.Time `json:"at,omitzero"`

	Sent        jsontree.Object `json:"sent,omitempty"`
	Got         any             `json:"got,omitempty"`
	Differences []Difference    `json:"differences,omitempty"`
	Fault       *virtual.Note   `json:"fault,omitempty"`

	MissingFacts []string          `json:"missingFacts,omitempty"`
	Log          []virtual.Note    `json:"log,omitempty"`
	Wallets      map[string]string `json:"wallets,omitempty"`
}

// Err returns nil if every scenario passed.
func (r Report) Err() error {
	failed := 0
	for _, result := range r.Scenarios {
		if !result.Passed {
			failed++
		}
	}
	if failed == 0 {
		return nil
	}
	return fmt.Errorf("%d of %d scenarios failed", failed, len(r.Scenarios))
}

func (r Report) String() string {
	var lines []string
	for _, result := range r.Scenarios {
		if result.Passed {
			lines = append(lines, "ok    "+result.Name)
			continue
		}
		lines = append(lines, "FAIL  "+result.Name)
		for _, line := range result.Failure.lines() {
			lines = append(lines, "      "+line)
		}
	}
	return terminal.NewPage(lines...).String()
}

func (f *Failure) lines() []string {
	if f.Step == 0 {
		return strings.Split(f.Place.String()+": "+f.Problem, "\n")
	}
	lines := strings.Split(fmt.Sprintf("%s: step %d: %s", f.Place, f.Step, f.Problem), "\n")
	add := func(label string, texts ...string) {
		for _, text := range texts {
			lines, label = append(lines, fmt.Sprintf("%-10s%s", label, shortened(text))), ""
		}
	}
	for _, d := range f.Differences {
		path := cmp.Or(d.Path, "the answer")
		add("- want", path+": "+f.withWalletName(string(d.Want)))
		add("+ got", path+": "+f.withWalletName(cmp.Or(string(d.Got), "(no such field)")))
	}
	if f.Fault != nil {
		add("fault", describe(*f.Fault))
		add("stack", strings.FieldsFunc(f.Fault.Stack, func(r rune) bool { return r == '\n' })...)
	}
	add("step", jsontree.Text(f.Sent))
	if f.Got != nil {
		add("answer", string(jsontree.Canonical(f.Got)))
	}
	add("time", f.At.Format(time.RFC3339Nano))
	add("uncanned", f.MissingFacts...)
	for _, note := range f.Log {
		add("log", note.Message+": "+describe(note))
	}
	return lines
}

func (f *Failure) withWalletName(value string) string {
	for name, address := range f.Wallets {
		if ledger.Account(strings.Trim(value, `"`)) == address {
			return value + " ($" + name + ")"
		}
	}
	return value
}

func describe(note virtual.Note) string {
	var details []string
	for _, key := range slices.Sorted(maps.Keys(note.Details)) {
		details = append(details, key+": "+strings.TrimSpace(note.Details[key]))
	}
	return strings.Join(details, "; ") + "; at " + note.At.Format(time.RFC3339Nano)
}

func shortened(text string) string {
	const mostRunes = 1000
	if runes := []rune(text); len(runes) > mostRunes {
		return string(runes[:mostRunes]) + "… (--json has it all)"
	}
	return text
}
