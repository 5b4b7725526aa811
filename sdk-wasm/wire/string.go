package wire

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"
)

// The characters with a short escape, and the letter for each. The slash is only ever read.
const (
	escapedChars  = "\"\\\b\t\n\f\r/"
	escapeLetters = `"\btnfr/`
)

// wordAt returns the eight bytes from s[i]. The caller has checked that they exist.
func wordAt(s string, i int) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), i))[:])
}

// plainEnd returns where the run of bytes from s[i] that stand for themselves ends:
// at a quote, a backslash, a control character, a byte outside ASCII, or len(s).
func plainEnd(s string, i int) int {
	const ones = 0x0101010101010101
	for ; i+8 <= len(s); i += 8 {
		// Subtracting sets the top bit of each byte that was too small. A borrow
		// can flag a later byte by mistake, but never an earlier one.
		w := wordAt(s, i)
		if stops := (w | (w - ones*' ') | (w ^ ones*'"' - ones) | (w ^ ones*'\\' - ones)) & (ones * 0x80); stops != 0 {
			return i + bits.TrailingZeros64(stops)>>3
		}
	}
	for ; uint(i) < uint(len(s)); i++ {
		if c := s[i]; c < ' ' || c >= utf8.RuneSelf || c == '"' || c == '\\' {
			break
		}
	}
	return i
}

// string reads a string. The result aliases the input unless it has escapes.
func (d *decoder) string() (string, *Error) {
	if !d.eat('"') {
		return "", d.expected("a string")
	}
	src, start := d.src, d.pos
	var unescaped []byte // what comes before src[start:]
	for i := plainEnd(src, start); i < len(src); i = plainEnd(src, i) {
		switch c := src[i]; {
		case c == '"':
			d.pos = i + 1
			if unescaped == nil {
				return src[start:i], nil
			}
			return asString(append(unescaped, src[start:i]...)), nil
		case c == '\\':
			r, size := unescape(src[i:])
			if size == 0 {
				return "", failAt(i, "invalid escape")
			}
			if unescaped == nil {
				unescaped = make([]byte, 0, i-start+64)
			}
			unescaped = appendWTF8(append(unescaped, src[start:i]...), r)
			i += size
			start = i
		case c < ' ':
			return "", failAt(i, "unescaped control character")
		default:
			if i = multibyteEnd(src, i); i < len(src) && src[i] >= utf8.RuneSelf {
				return "", failAt(i, "invalid UTF-8")
			}
		}
	}
	return "", failAt(len(src), "unterminated string")
}

// multibyteEnd returns where the run of valid characters outside ASCII from s[i] ends.
func multibyteEnd(s string, i int) int {
	for i < len(s) && s[i] >= utf8.RuneSelf {
		_, size := utf8.DecodeRuneInString(s[i:])
		if size == 1 {
			break
		}
		i += size
	}
	return i
}

// unescape reads the escape, or escaped surrogate pair, that starts s. The size is 0 if it is invalid.
func unescape(s string) (r rune, size int) {
	if len(s) >= 2 {
		if i := strings.IndexByte(escapeLetters, s[1]); i >= 0 {
			return rune(escapedChars[i]), 2
		}
	}
	if r = escapedUnit(s); r < 0 {
		return 0, 0
	}
	if utf16.IsSurrogate(r) {
		if pair := utf16.DecodeRune(r, escapedUnit(s[6:])); pair != utf8.RuneError {
			return pair, 12
		}
	}
	return r, 6
}

// escapedUnit returns the value of the \uXXXX that starts s, or -1.
func escapedUnit(s string) (unit rune) {
	if len(s) < 6 || s[:2] != `\u` {
		return -1
	}
	for i := 2; i < 6; i++ {
		switch c, lower := s[i], s[i]|0x20; {
		case isDigit(c):
			unit = unit<<4 | rune(c-'0')
		case lower >= 'a' && lower <= 'f':
			unit = unit<<4 | rune(lower-'a'+10)
		default:
			return -1
		}
	}
	return unit
}

func appendString(dst []byte, s string) []byte {
	dst = append(dst, '"')
	start := 0
	for i := plainEnd(s, 0); i < len(s); i = plainEnd(s, i) {
		if end := multibyteEnd(s, i); end > i {
			i = end
			continue
		}
		r, size := decodeWTF8(s[i:])
		dst = appendEscaped(append(dst, s[start:i]...), r)
		i += size
		start = i
	}
	return append(append(dst, s[start:]...), '"')
}

// appendEscaped appends a character that could not simply be copied.
func appendEscaped(dst []byte, r rune) []byte {
	const hex = "0123456789abcdef"
	if r >= utf8.RuneSelf {
		if !utf16.IsSurrogate(r) {
			return utf8.AppendRune(dst, r)
		}
	} else if i := strings.IndexByte(escapedChars, byte(r)); i >= 0 {
		return append(dst, '\\', escapeLetters[i])
	}
	return append(dst, '\\', 'u', hex[r>>12], hex[r>>8&15], hex[r>>4&15], hex[r&15])
}
