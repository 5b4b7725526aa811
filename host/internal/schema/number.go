package schema

import (
	"cmp"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
)

func (n *node) checkNumber(number json.Number) *Violation {
	d, ok := parseDecimal(number)
	if !ok || n.Type == typeInteger && !d.isInteger() {
		return violationf("must be %s", n.expected())
	}
	for _, b := range n.bounds {
		if !b.admits(d) {
			return violationf("must be %s", b)
		}
	}
	return nil
}

// A bound is a minimum or a maximum.
type bound struct {
	words     string
	text      json.Number
	side      int // +1 if values lie above the limit, -1 if below
	inclusive bool
	limit     decimal
}

func (b bound) admits(d decimal) bool {
	side := d.compare(b.limit)
	return side == b.side || side == 0 && b.inclusive
}

func (b bound) String() string {
	return b.words + " " + clip(b.text.String(), maxExpectedBytes)
}

func boundsOf(n *node) []bound {
	var bounds []bound
	for _, b := range []bound{
		{words: "at least", text: n.Minimum, side: +1, inclusive: true},
		{words: "more than", text: n.ExclusiveMinimum, side: +1},
		{words: "at most", text: n.Maximum, side: -1, inclusive: true},
		{words: "less than", text: n.ExclusiveMaximum, side: -1},
	} {
		var present bool
		if b.limit, present = parseDecimal(b.text); present {
			bounds = append(bounds, b)
		}
	}
	return bounds
}

// A decimal is the number sign × 0.digits × 10^exponent. Comparing two is exact
// and takes time in proportion to their text, however large they are.
type decimal struct {
	sign     int
	digits   string // no leading or trailing zero
	exponent int64
}

// parseDecimal reports false for anything but a JSON number.
func parseDecimal(number json.Number) (decimal, bool) {
	d := decimal{sign: +1}
	text, negative := strings.CutPrefix(number.String(), "-")
	if negative {
		d.sign = -1
	}
	if i := strings.IndexAny(text, "eE"); i >= 0 {
		exponent, ok := parseExponent(text[i+1:])
		if !ok {
			return decimal{}, false
		}
		text, d.exponent = text[:i], exponent
	}
	whole, fraction, hasPoint := strings.Cut(text, ".")
	if !isDigits(whole) || hasPoint && !isDigits(fraction) || len(whole) > 1 && whole[0] == '0' {
		return decimal{}, false
	}
	significant := strings.TrimLeft(whole+fraction, "0")
	if significant == "" {
		return decimal{}, true
	}
	d.exponent += int64(len(significant) - len(fraction))
	d.digits = strings.TrimRight(significant, "0")
	return d, true
}

// parseExponent saturates at 48 bits, which leaves room to add a text's length.
func parseExponent(text string) (int64, bool) {
	exponent, err := strconv.ParseInt(text, 10, 48)
	return exponent, err == nil || errors.Is(err, strconv.ErrRange) && isDigits(text[1:])
}

func isDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

func (d decimal) isInteger() bool {
	return int64(len(d.digits)) <= d.exponent
}

func (d decimal) compare(e decimal) int {
	if d.sign != e.sign {
		return cmp.Compare(d.sign, e.sign)
	}
	return d.sign * cmp.Or(cmp.Compare(d.exponent, e.exponent), cmp.Compare(d.digits, e.digits))
}

func equalNumbers(a, b json.Number) bool {
	d, okA := parseDecimal(a)
	e, okB := parseDecimal(b)
	return okA && okB && d == e
}
