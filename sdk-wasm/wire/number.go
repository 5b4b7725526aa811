package wire

import (
	"math"
	"strconv"
	"unsafe"
)

const (
	maxIntegerDigits = 100 // room for 256 bits, which take 78
	maxNumberLength  = 800 // strconv holds no more digits than this
)

func isDigit(c byte) bool { return c-'0' <= 9 }

// digitsEnd returns where the run of digits from s[i] ends.
func digitsEnd(s string, i int) int {
	for uint(i) < uint(len(s)) && isDigit(s[i]) {
		i++
	}
	return i
}

// number reads a number and returns its canonical text.
func (d *decoder) number() (string, *Error) {
	src, start := d.src, d.pos
	first := start
	if first < len(src) && src[first] == '-' {
		first++
	}
	end := digitsEnd(src, first)
	switch digits := end - first; {
	case digits == 0:
		return "", d.expected("a number")
	case digits > 1 && src[first] == '0':
		return "", d.fail("number with a leading zero")
	case end < len(src) && (src[end] == '.' || src[end]|0x20 == 'e'):
		return d.double(end)
	case digits > maxIntegerDigits:
		return "", d.fail("integer of more than " + strconv.Itoa(maxIntegerDigits) + " digits")
	case src[first] == '0':
		start = first // -0 is 0
	}
	d.pos = end
	return src[start:end], nil
}

// double reads on from src[i], where the number's fraction or exponent begins.
func (d *decoder) double(i int) (string, *Error) {
	src := d.src
	if src[i] == '.' {
		i = digitsEnd(src, i+1)
	}
	if isDigit(src[i-1]) && i < len(src) && src[i]|0x20 == 'e' {
		if i++; i < len(src) && (src[i] == '+' || src[i] == '-') {
			i++
		}
		i = digitsEnd(src, i)
	}
	if !isDigit(src[i-1]) {
		d.pos = i
		return "", d.expected("a digit")
	}
	literal := src[d.pos:i]
	if len(literal) > maxNumberLength {
		return "", d.fail("number of more than " + strconv.Itoa(maxNumberLength) + " characters")
	}
	f, err := strconv.ParseFloat(literal, 64)
	if err != nil {
		return "", d.fail("number out of range")
	}
	d.pos = i
	var scratch [32]byte
	if canonical := appendFloat(scratch[:0], f); string(canonical) != literal {
		return string(canonical), nil
	}
	return literal, nil
}

// integer reads a whole number into a variable of any integer type.
// It goes by the canonical text, so that it agrees with Parse on what a number means.
func (d *decoder) integer(p *plan, at unsafe.Pointer) *Error {
	start := d.pos
	text, err := d.number()
	if err != nil {
		return err
	}
	negative := text[0] == '-'
	if negative {
		text = text[1:]
	}
	var n uint64
	fits := true
	for i := range len(text) {
		digit := uint64(text[i] - '0')
		if digit > 9 || i >= 19 && n > (math.MaxUint64-digit)/10 {
			fits = false
			break
		}
		n = n*10 + digit
	}

	largest := uint64(math.MaxUint64) >> (64 - 8*p.size)
	switch {
	case p.kind == kindInt && negative:
		fits, n = fits && n <= largest/2+1, -n
	case p.kind == kindInt:
		fits = fits && n <= largest/2
	default:
		fits = fits && n <= largest && !negative
	}
	if !fits {
		return failAt(start, "expected a whole number that fits "+p.goKind.String())
	}
	storeUint(at, p.size, n)
	return nil
}

func (d *decoder) float() (float64, *Error) {
	text, err := d.number()
	if err != nil {
		return 0, err
	}
	f, _ := strconv.ParseFloat(text, 64) // canonical text always parses
	return f, nil
}

// appendInt is strconv.AppendInt without its three levels of calls.
func appendInt(dst []byte, n int64) []byte {
	magnitude := uint64(n)
	if n < 0 {
		dst, magnitude = append(dst, '-'), -magnitude
	}
	var digits [20]byte
	for i := len(digits) - 1; ; i-- {
		digits[i] = '0' + byte(magnitude%10)
		if magnitude /= 10; magnitude == 0 {
			return append(dst, digits[i:]...)
		}
	}
}

// appendFloat is JavaScript's Number::toString, except that what JSON cannot say is null.
func appendFloat(dst []byte, f float64) []byte {
	switch abs := math.Abs(f); {
	case abs == 0:
		return append(dst, '0')
	case abs >= 1e-6 && abs < 1e21:
		return strconv.AppendFloat(dst, f, 'f', -1, 64)
	case math.IsNaN(f) || math.IsInf(f, 0):
		return append(dst, "null"...)
	}
	dst = strconv.AppendFloat(dst, f, 'e', -1, 64)
	if n := len(dst); dst[n-3] == '-' && dst[n-2] == '0' {
		return append(dst[:n-2], dst[n-1]) // 1e-07 is 1e-7
	}
	return dst
}

// appendNumber trusts nothing: a Number is only a string, and anyone can make one.
func appendNumber(dst []byte, text string) []byte {
	if text == "" {
		return append(dst, '0')
	}
	d := decoder{src: text}
	canonical, err := d.number()
	if err != nil || d.pos < len(text) {
		canonical = "null"
	}
	return append(dst, canonical...)
}

func loadInt(at unsafe.Pointer, size uintptr) int64 {
	unused := 64 - 8*size
	return int64(loadUint(at, size)) << unused >> unused
}

func loadUint(at unsafe.Pointer, size uintptr) uint64 {
	switch size {
	case 8:
		return *(*uint64)(at)
	case 4:
		return uint64(*(*uint32)(at))
	case 2:
		return uint64(*(*uint16)(at))
	}
	return uint64(*(*uint8)(at))
}

func storeUint(at unsafe.Pointer, size uintptr, n uint64) {
	switch size {
	case 8:
		*(*uint64)(at) = n
	case 4:
		*(*uint32)(at) = uint32(n)
	case 2:
		*(*uint16)(at) = uint16(n)
	default:
		*(*uint8)(at) = uint8(n)
	}
}
