// Package jstext treats text as JavaScript does, since verdicts and task hashes must agree with its clients'.
package jstext

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsSpace is \s.
func IsSpace(r rune) bool { return r == '\uFEFF' || r != '\u0085' && unicode.IsSpace(r) }

// Trim is String.prototype.trim.
func Trim(text string) string { return strings.TrimFunc(text, IsSpace) }

// Lower is String.prototype.toLowerCase, which differs from Go's for İ and for a Σ that ends a word.
func Lower(text string) string {
	var lower strings.Builder
	for i, r := range text {
		switch {
		case r == 'İ':
			lower.WriteString("i\u0307")
		case r == 'Σ' && endsWord(text[:i], text[i+len("Σ"):]):
			lower.WriteRune('ς')
		default:
			lower.WriteRune(unicode.ToLower(r))
		}
	}
	return lower.String()
}

func endsWord(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(before, ignoresCase))
	next, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(after, ignoresCase))
	return hasCase(last) && !hasCase(next)
}

func hasCase(r rune) bool { return unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lt) }

func ignoresCase(r rune) bool {
	return strings.ContainsRune("'.:·‘’", r) || unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf, unicode.Lm, unicode.Sk)
}
