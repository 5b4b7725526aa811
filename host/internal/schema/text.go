package schema

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

func (n *node) checkString(text string) *Violation {
	text = withoutSurrogates(text)
	if n.MinLength > 0 && utf8.RuneCountInString(text) < n.MinLength {
		return violationf("must have at least %s", count(n.MinLength, "character"))
	}
	// No text has more characters or UTF-16 units than bytes, so most is never counted.
	if limit := n.MaxLength; limit != nil && len(text) > *limit && utf8.RuneCountInString(text) > *limit {
		return violationf("must have at most %s", count(*limit, "character"))
	}
	if limit := n.MaxUTF16Length; limit != nil && len(text) > *limit && utf16Length(text) > *limit {
		return violationf("must have at most %s", count(*limit, "UTF-16 code unit"))
	}
	if n.regexp != nil && !n.regexp.MatchString(text) {
		return violationf("must match %s", clip(n.Pattern, maxExpectedBytes))
	}
	return nil
}

func utf16Length(text string) int {
	units := 0
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// withoutSurrogates puts one U+FFFD for each WTF-8 surrogate, which Go would
// otherwise read as three characters.
func withoutSurrogates(text string) string {
	const lead = 0xED // of U+D000 to U+DFFF
	if strings.IndexByte(text, lead) < 0 {
		return text
	}
	b := []byte(text)
	for i := 0; i+2 < len(b); i++ {
		if b[i] == lead && b[i+1]&0xE0 == 0xA0 && b[i+2]&0xC0 == 0x80 {
			utf8.EncodeRune(b[i:], utf8.RuneError)
		}
	}
	return string(b)
}
