// Package web finds what is broken or unsafe in the HTML, CSS, JavaScript and SVG of a small site.
package web

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	maxFaults    = 5 // for one file
	maxNesting   = 100
	maxEmbedding = 3 // of markup in a string, or a picture in a URL

	// maxEffort bounds the work that can grow faster than the source. A unit is about one entry in a map,
	// and 300 KB of minified libraries take 80,000.
	maxEffort = 400_000
)

// Checker checks the files of one submission, which share a bound on effort. Lines must end in "\n".
type Checker struct {
	faults  []string
	effort  int
	checked map[program]bool
}

// HTML returns the faults of a page.
func (c *Checker) HTML(source string) []error { return c.file(place.page, source) }

// CSS returns the faults of a style sheet.
func (c *Checker) CSS(source string) []error { return c.file(place.styles, source) }

// JavaScript returns the faults of a script or a module.
func (c *Checker) JavaScript(source string) []error { return c.file(place.script, source) }

// SVG returns the faults of a drawing.
func (c *Checker) SVG(source string) []error { return c.file(place.drawing, source) }

// JSON returns the fault of a document that does not parse.
func (c *Checker) JSON(source string) []error { return c.file(place.data, source) }

func (c *Checker) file(check func(place, string), source string) (faults []error) {
	c.faults, c.checked = nil, map[program]bool{}
	check(place{Checker: c, line: 1}, source)
	for _, fault := range c.faults {
		faults = append(faults, errors.New(fault))
	}
	return faults
}

// place is where in a file some source begins.
type place struct {
	*Checker
	line      int  // 0 if it is not known
	embedding int  // how many strings and URLs the source is inside of
	partial   bool // a script completes the source as it runs, so it need not parse
}

func (p place) fail(format string, args ...any) {
	if len(p.faults) == maxFaults {
		return
	}
	fault := fmt.Sprintf(format, args...)
	if p.line > 0 {
		fault = fmt.Sprintf("line %d: %s", p.line, fault)
	}
	if !slices.Contains(p.faults, fault) {
		p.faults = append(p.faults, fault)
	}
}

func (p place) malformed(format string, args ...any) {
	if !p.partial {
		p.fail(format, args...)
	}
}

// below is the place some lines on. Embedded source has no lines of the file's.
func (p place) below(lines int) place {
	if p.line > 0 && p.embedding == 0 {
		p.line += lines
	}
	return p
}

func (p place) after(source string) place { return p.below(strings.Count(source, "\n")) }

// embedded checks source that was spelled out in a string or a URL.
func (p place) embedded(check func(place, string), source string) {
	if p.embedding++; p.embedding > maxEmbedding {
		p.fail("code is embedded in code more than %d deep; put it in files", maxEmbedding)
	} else if p.spend(len(source) / 4) {
		check(p, source)
	}
}

// spend reports whether the submission can afford some more effort.
func (p place) spend(effort int) bool {
	if p.effort += effort; p.effort <= maxEffort {
		return true
	}
	p.line = 0
	p.fail("the submission's code is too intricate to check; nest less, or hand in less at once")
	return false
}

type set map[string]bool

func setOf(words string) set {
	members := set{}
	for word := range strings.FieldsSeq(words) {
		members[word] = true
	}
	return members
}

// byWord gives each of the words in a key that key's value.
func byWord[V any](groups map[string]V) map[string]V {
	table := map[string]V{}
	for words, value := range groups {
		for word := range strings.FieldsSeq(words) {
			table[word] = value
		}
	}
	return table
}
