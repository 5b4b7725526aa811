package wire

import (
	"cmp"
	"unicode/utf16"
	"unicode/utf8"
)

// JavaScript's strings are UTF-16 and may hold half a surrogate pair. WTF-8 is UTF-8
// that gives such a half the three bytes it would have if it were a character.

func appendWTF8(dst []byte, r rune) []byte {
	if utf16.IsSurrogate(r) {
		return append(dst, 0xed, 0x80|byte(r>>6)&0x3f, 0x80|byte(r)&0x3f)
	}
	return utf8.AppendRune(dst, r)
}

// decodeWTF8 is utf8.DecodeRuneInString for WTF-8. Two halves that concatenation
// has brought together are one character, as they would be in JavaScript.
func decodeWTF8(s string) (r rune, size int) {
	if r = leadingSurrogate(s); r < 0 {
		return utf8.DecodeRuneInString(s)
	}
	if pair := utf16.DecodeRune(r, leadingSurrogate(s[3:])); pair != utf8.RuneError {
		return pair, 6
	}
	return r, 3
}

// leadingSurrogate returns the surrogate that starts s, or -1.
func leadingSurrogate(s string) rune {
	if len(s) < 3 || s[0] != 0xed || s[1]&0xe0 != 0xa0 || s[2]&0xc0 != 0x80 {
		return -1
	}
	return 0xd000 | rune(s[1]&0x3f)<<6 | rune(s[2]&0x3f)
}

// compareUTF16 orders strings as JavaScript does.
func compareUTF16(a, b string) int {
	i := 0
	for ; i < len(a) && i < len(b) && a[i]|b[i] < utf8.RuneSelf; i++ {
		if a[i] != b[i] {
			return int(a[i]) - int(b[i])
		}
	}
	for x, y := (units{rest: a[i:]}), (units{rest: b[i:]}); ; {
		switch u, v := x.next(), y.next(); {
		case u != v:
			return int(u - v)
		case u < 0:
			return cmp.Compare(a, b) // invalid bytes all read alike, yet need a fixed order
		}
	}
}

// units walks a string by UTF-16 unit.
type units struct {
	rest string
	low  rune // the second half of a pair, if it is due
}

// next returns the next unit, or -1 at the end.
func (u *units) next() (unit rune) {
	if u.low != 0 {
		unit, u.low = u.low, 0
		return unit
	}
	if u.rest == "" {
		return -1
	}
	unit, size := decodeWTF8(u.rest)
	u.rest = u.rest[size:]
	if unit > 0xffff {
		unit, u.low = utf16.EncodeRune(unit)
	}
	return unit
}
