package wire

import (
	"strconv"
	"unsafe"
)

// decoder is a position in JSON text. Its methods return *Error rather than error,
// so that each level can add its step to the path on the way out.
type decoder struct {
	src   string
	pos   int
	depth int
}

func newDecoder(data []byte) decoder { return decoder{src: asString(data)} }

func asString(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
func asBytes(s string) []byte  { return unsafe.Slice(unsafe.StringData(s), len(s)) }

// peek skips white space and returns the next byte, or 0 at the end.
func (d *decoder) peek() byte {
	const spaces uint64 = 1<<' ' | 1<<'\t' | 1<<'\n' | 1<<'\r'
	for ; uint(d.pos) < uint(len(d.src)); d.pos++ {
		if c := d.src[d.pos]; c > ' ' || spaces>>c&1 == 0 {
			return c
		}
	}
	return 0
}

// eat steps over c if it comes next.
func (d *decoder) eat(c byte) bool {
	if d.peek() != c {
		return false
	}
	d.pos++
	return true
}

// eatWord steps over word if it starts at the current byte.
func (d *decoder) eatWord(word string) bool {
	end := d.pos + len(word)
	if end > len(d.src) || d.src[d.pos:end] != word {
		return false
	}
	d.pos = end
	return true
}

// enter steps into an array or object.
func (d *decoder) enter(bracket byte) *Error {
	switch {
	case d.peek() == bracket && d.depth < MaxDepth:
		d.pos++
		d.depth++
		return nil
	case d.peek() == bracket:
		return d.fail("nested more than " + strconv.Itoa(MaxDepth) + " deep")
	case bracket == '[':
		return d.expected("an array")
	}
	return d.expected("an object")
}

// leave steps out of an array or object.
func (d *decoder) leave(bracket byte) *Error {
	if !d.eat(bracket) {
		return d.expected("',' or '" + string(rune(bracket)) + "'")
	}
	d.depth--
	return nil
}

// key reads an object's key and the colon after it.
func (d *decoder) key() (string, *Error) {
	key, err := d.string()
	if err == nil && !d.eat(':') {
		err = d.expected("':'")
	}
	return key, err
}

func (d *decoder) bool() (bool, *Error) {
	switch {
	case d.eatWord("true"):
		return true, nil
	case d.eatWord("false"):
		return false, nil
	}
	return false, d.expected("true or false")
}

// skip steps over one value. It accepts exactly what Parse accepts.
func (d *decoder) skip() (err *Error) {
	switch c := d.peek(); {
	case c == '"':
		_, err = d.string()
	case c == '-' || isDigit(c):
		_, err = d.number()
	case c == '[' || c == '{':
		err = d.skipAll(c)
	case !d.eatWord("null") && !d.eatWord("true") && !d.eatWord("false"):
		err = d.expected("a value")
	}
	return err
}

func (d *decoder) skipAll(opening byte) *Error {
	closing := opening + (']' - '[') // braces are as far apart
	if err := d.enter(opening); err != nil {
		return err
	}
	for more := d.peek() != closing; more; more = d.eat(',') {
		if opening == '{' {
			if _, err := d.key(); err != nil {
				return err
			}
		}
		if err := d.skip(); err != nil {
			return err
		}
	}
	return d.leave(closing)
}

// finish turns the outcome of reading the top-level value into the caller's error.
func (d *decoder) finish(err *Error) error {
	if err != nil {
		return err
	}
	if d.peek(); d.pos < len(d.src) {
		return d.fail("unexpected data after the value")
	}
	return nil
}

func (d *decoder) expected(what string) *Error {
	if d.pos >= len(d.src) {
		return d.fail("expected " + what + ", but the input ends")
	}
	return d.fail("expected " + what)
}

func (d *decoder) fail(reason string) *Error { return failAt(d.pos, reason) }

func failAt(offset int, reason string) *Error { return &Error{Offset: offset, Reason: reason} }
