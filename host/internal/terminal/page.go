// Package terminal lays out reports for people.
package terminal

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"unicode"
)

// Page is headings with tables under them. No text given to it can steer the terminal.
type Page struct {
	text  strings.Builder
	table *tabwriter.Writer
}

// NewPage returns a page that starts with some lines.
func NewPage(lines ...string) *Page {
	p := new(Page)
	p.table = tabwriter.NewWriter(&p.text, 0, 0, 2, ' ', 0)
	for _, line := range lines {
		fmt.Fprintln(p.table, inert(line))
	}
	return p
}

// Heading starts a new table.
func (p *Page) Heading(title string) { fmt.Fprintf(p.table, "\n%s\n", inert(title)) }

// Row adds to the table.
func (p *Page) Row(cells ...string) {
	for _, cell := range cells {
		fmt.Fprint(p.table, "\t", inert(cell))
	}
	fmt.Fprintln(p.table)
}

func (p *Page) String() string {
	_ = p.table.Flush() // a strings.Builder does not fail
	return strings.TrimRight(p.text.String(), "\n")
}

func inert(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}
