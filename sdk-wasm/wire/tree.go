package wire

import (
	"reflect"
	"slices"
	"strconv"
)

// Parse reads exactly one JSON value as a tree of map[string]any, []any, string,
// [Number], bool and nil. Its strings alias data. A failure is an [*Error].
func Parse(data []byte) (any, error) { return ParseWith(data, wrapNumber) }

// ParseWith is [Parse], but number makes each number from its canonical text.
func ParseWith(data []byte, number func(string) any) (any, error) {
	d := newDecoder(data)
	v, problem := d.tree(number)
	if err := d.finish(problem); err != nil {
		return nil, err
	}
	return v, nil
}

func wrapNumber(text string) any { return Number(text) }

func (d *decoder) tree(number func(string) any) (any, *Error) {
	switch c := d.peek(); {
	case c == '"':
		return d.string()
	case c == '{':
		return d.object(number)
	case c == '[':
		return d.array(number)
	case c == 't' || c == 'f':
		return d.bool()
	case c == '-' || isDigit(c):
		text, err := d.number()
		if err != nil {
			return nil, err
		}
		return number(text), nil
	case d.eatWord("null"):
		return nil, nil
	}
	return nil, d.expected("a value")
}

func (d *decoder) object(number func(string) any) (any, *Error) {
	if err := d.enter('{'); err != nil {
		return nil, err
	}
	object := map[string]any{}
	for more := d.peek() != '}'; more; more = d.eat(',') {
		name, err := d.key()
		if err != nil {
			return nil, err
		}
		if object[name], err = d.tree(number); err != nil {
			return nil, err.inKey(name)
		}
	}
	return object, d.leave('}')
}

func (d *decoder) array(number func(string) any) (any, *Error) {
	if err := d.enter('['); err != nil {
		return nil, err
	}
	array := []any{}
	for more := d.peek() != ']'; more; more = d.eat(',') {
		v, err := d.tree(number)
		if err != nil {
			return nil, err.inIndex(len(array))
		}
		array = append(array, v)
	}
	return array, d.leave(']')
}

// AppendValue appends the canonical text of a tree such as [Parse] returns. Any other
// value in it is written as [Codec.Append] would write it, and may panic likewise.
func AppendValue(dst []byte, v any) []byte { return appendTree(dst, v, 0) }

func appendTree(dst []byte, v any, depth int) []byte {
	switch v := v.(type) {
	case nil:
		return append(dst, "null"...)
	case string:
		return appendString(dst, v)
	case bool:
		return strconv.AppendBool(dst, v)
	case int:
		return strconv.AppendInt(dst, int64(v), 10)
	case int64:
		return strconv.AppendInt(dst, v, 10)
	case Raw:
		return appendRaw(dst, v)
	case []any:
		start := len(dst)
		for _, item := range v {
			dst = appendTree(append(dst, ','), item, deeper(depth))
		}
		return enclose(dst, start, '[', ']')
	case map[string]any:
		return appendObject(dst, v, deeper(depth))
	}

	value := reflect.ValueOf(v)
	if isNumber(value.Type()) {
		return appendNumber(dst, value.String())
	}
	variable := reflect.New(value.Type())
	variable.Elem().Set(value)
	return planFor(value.Type()).encode(dst, variable.UnsafePointer(), depth)
}

func appendObject(dst []byte, object map[string]any, depth int) []byte {
	names := make([]string, 0, 16) // a constant size stays on the stack
	for name := range object {
		names = append(names, name)
	}
	slices.SortFunc(names, compareUTF16)

	start := len(dst)
	for _, name := range names {
		dst = appendTree(appendKey(dst, name), object[name], depth)
	}
	return enclose(dst, start, '{', '}')
}
