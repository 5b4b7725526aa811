package web

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// spellings returns the strings that a value may be, with a gap for each part that is not known.
func (s *script) spellings(value js.IExpr) []string {
	const maxBytes = 2 << 20
	speller := speller{flow: s.flow, steps: maxSpellingSteps, bytes: maxBytes}
	spellings := speller.spell(value)
	if !s.start.spend(maxSpellingSteps - speller.steps + (maxBytes-speller.bytes)/16) {
		return nil
	}
	return spellings
}

func (s *script) isString(value js.IExpr) bool {
	return slices.ContainsFunc(s.spellings(value), func(text string) bool { return text != gap && text != itself })
}

// destination is a URL that a script reads or goes to. The source must show that it stays on the site.
func (s *script) destination(subject string, value js.IExpr) {
	for _, address := range s.spellings(value) {
		if !strings.HasPrefix(address, "blob:") {
			s.provenURL(subject, address, asMedia)
		}
	}
}

// code is the URL of a script, which must be a file that was checked.
func (s *script) code(subject string, value js.IExpr) {
	for _, address := range s.spellings(value) {
		s.provenURL(subject, address, asCode)
	}
}

func (s *script) provenURL(subject, address string, use use) {
	known, _, hasGap := strings.Cut(strings.ToLower(asParsed(address)), gap)
	if hasGap && strings.HasPrefix("https", known) {
		s.here().fail(`%s has a URL that could lead to another site; begin it with a literal relative path, as in "./" + name`, subject)
	} else {
		s.here().partly().url(subject, address, use)
	}
}

// Any object may have a property named src or action, so of its values only what is plainly a URL counts.
var plainlyURLs = setOf("// http https ftp ws wss javascript")

func (s *script) resource(subject string, value js.IExpr) { s.possibleURL(subject, value, asMedia) }
func (s *script) link(subject string, value js.IExpr)     { s.possibleURL(subject, value, asLink) }

func (s *script) possibleURL(subject string, value js.IExpr, use use) {
	for _, address := range s.spellings(value) {
		if plainlyURLs[schemeOf(asParsed(address))] {
			s.here().url(subject, address, use)
		}
	}
}

func (s *script) markup(_ string, value js.IExpr) { s.embedded(place.tags, value) }
func (s *script) style(_ string, value js.IExpr)  { s.embedded(place.styles, value) }
func (s *script) handler(value js.IExpr) {
	s.embedded(func(p place, source string) { p.program(program{source, true}) }, value)
}

func (s *script) embedded(check func(place, string), value js.IExpr) {
	for _, source := range s.spellings(value) {
		s.here().partly().embedded(check, source)
	}
}

func (p place) partly() place {
	p.partial = true
	return p
}

func (s *script) callback(subject string, value js.IExpr) {
	if s.isString(value) {
		s.here().fail("%s with a string runs it as code; pass a function", subject)
	}
}

var loadsCode = setOf("script iframe frame object embed base")

func (s *script) tagName(_ string, value js.IExpr) {
	for _, name := range s.spellings(value) {
		if loadsCode[strings.ToLower(name)] {
			s.here().fail("a script may not create <%s>; write it in the HTML, where it can be checked", name)
		}
	}
}

func (s *script) reflected(subject string, value js.IExpr) {
	if object := s.global(value); guardedObjects[object] {
		s.here().fail("%s on %s is not allowed; name the property", subject, object)
	}
}

func (s *script) refused(subject string, _ js.IExpr) {
	s.here().fail("a script may not set %s", subject)
}
