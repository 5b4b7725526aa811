package wire

import (
	"encoding"
	"encoding/base64"
	"reflect"
	"slices"
	"strconv"
	"unsafe"
)

// maxEncodeDepth turns a value that contains itself into a panic, which can be
// recovered, rather than a stack overflow. Nothing that was decoded comes near it.
const maxEncodeDepth = 1000

func deeper(depth int) int {
	if depth >= maxEncodeDepth {
		panic("wire: the value is too deep to write, or contains itself")
	}
	return depth + 1
}

// encode appends the variable at the address, whose type p describes.
func (p *plan) encode(dst []byte, at unsafe.Pointer, depth int) []byte {
	switch p.kind {
	case kindString:
		return appendString(dst, *(*string)(at))
	case kindBool:
		return strconv.AppendBool(dst, *(*bool)(at))
	case kindInt:
		return appendInt(dst, loadInt(at, p.size))
	case kindUint:
		return strconv.AppendUint(dst, loadUint(at, p.size), 10)
	case kindFloat:
		return appendFloat(dst, *(*float64)(at))
	case kindNumber:
		return appendNumber(dst, *(*string)(at))
	case kindRaw:
		return appendRaw(dst, *(*Raw)(at))
	case kindBytes:
		return append(base64.StdEncoding.AppendEncode(append(dst, '"'), *(*[]byte)(at)), '"')
	case kindText:
		return p.encodeText(dst, at)
	case kindAny:
		return appendTree(dst, *(*any)(at), depth)
	case kindPointer:
		if target := *(*unsafe.Pointer)(at); target != nil {
			return p.elem.encode(dst, target, deeper(depth))
		}
		return append(dst, "null"...)
	case kindSlice:
		return p.encodeSlice(dst, (*sliceHeader)(at), deeper(depth))
	case kindMap:
		return p.encodeMap(dst, p.reflected(at), deeper(depth))
	}
	return p.encodeStruct(dst, at, depth)
}

func appendRaw(dst []byte, r Raw) []byte {
	if len(r) == 0 {
		return append(dst, "null"...)
	}
	return append(dst, r...)
}

func (p *plan) encodeText(dst []byte, at unsafe.Pointer) []byte {
	start := len(dst)
	dst, err := p.boxed(at).(encoding.TextAppender).AppendText(append(dst, '"'))
	if err != nil {
		panic("wire: cannot write " + p.typ.String() + ": " + err.Error())
	}
	if plainEnd(asString(dst), start+1) < len(dst) {
		return appendString(dst[:start], string(dst[start+1:]))
	}
	return append(dst, '"')
}

// enclose finishes an array or object whose members, from dst[start], each begin with a comma.
func enclose(dst []byte, start int, opening, closing byte) []byte {
	if len(dst) == start {
		return append(dst, opening, closing)
	}
	dst[start] = opening
	return append(dst, closing)
}

func (p *plan) encodeSlice(dst []byte, s *sliceHeader, depth int) []byte {
	start := len(dst)
	for i := range uintptr(s.len) {
		dst = p.elem.encode(append(dst, ','), unsafe.Add(s.data, i*p.elem.size), depth)
	}
	return enclose(dst, start, '[', ']')
}

func (p *plan) encodeMap(dst []byte, m reflect.Value, depth int) []byte {
	if m.Len() == 0 {
		return append(dst, '{', '}')
	}
	key, elem := reflect.New(p.typ.Key()).Elem(), reflect.New(p.elem.typ).Elem()
	names := make([]string, 0, m.Len())
	for entry := m.MapRange(); entry.Next(); {
		key.SetIterKey(entry)
		names = append(names, key.String())
	}
	slices.SortFunc(names, compareUTF16)

	start := len(dst)
	for _, name := range names {
		key.SetString(name)
		elem.Set(m.MapIndex(key))
		dst = p.elem.encode(appendKey(dst, name), unsafe.Pointer(elem.UnsafeAddr()), depth)
	}
	return enclose(dst, start, '{', '}')
}

func appendKey(dst []byte, name string) []byte {
	return append(appendString(append(dst, ','), name), ':')
}

func (p *plan) encodeStruct(dst []byte, base unsafe.Pointer, depth int) []byte {
	start := len(dst)
	for i := range p.fields {
		f := &p.fields[i]
		at := unsafe.Add(base, f.offset)
		if f.omitEmpty && f.plan.isEmpty(at) || f.omitZero && f.plan.isZero(at) {
			continue
		}
		// Calls are dear in WebAssembly, so the commonest fields skip one.
		switch dst = append(dst, f.key...); {
		case f.plan.kind == kindString:
			dst = appendString(dst, *(*string)(at))
		case f.plan.kind == kindPointer && *(*unsafe.Pointer)(at) == nil:
			dst = append(dst, "null"...)
		default:
			dst = f.plan.encode(dst, at, depth)
		}
	}
	return enclose(dst, start, '{', '}')
}
