package wire

import (
	"encoding"
	"encoding/base64"
	"reflect"
	"strings"
	"unsafe"
)

// value reads one value into the variable at the address, whose type p describes.
func (d *decoder) value(p *plan, at unsafe.Pointer) (err *Error) {
	if d.peek() == 'n' && d.eatWord("null") {
		if p.kind == kindPointer {
			*(*unsafe.Pointer)(at) = nil
		} else {
			p.reflected(at).SetZero()
		}
		return nil
	}
	switch p.kind {
	case kindString:
		*(*string)(at), err = d.string()
	case kindBool:
		*(*bool)(at), err = d.bool()
	case kindInt, kindUint:
		err = d.integer(p, at)
	case kindFloat:
		*(*float64)(at), err = d.float()
	case kindNumber:
		*(*string)(at), err = d.number()
	case kindRaw:
		start := d.pos
		if err = d.skip(); err == nil {
			*(*[]byte)(at) = asBytes(d.src[start:d.pos])
		}
	case kindBytes:
		*(*[]byte)(at), err = d.base64()
	case kindText:
		err = d.text(p.boxed(at).(encoding.TextUnmarshaler))
	case kindAny:
		*(*any)(at), err = d.tree(wrapNumber)
	case kindPointer:
		target := (*unsafe.Pointer)(at)
		if *target == nil {
			*target = reflect.New(p.elem.typ).UnsafePointer()
		}
		err = d.value(p.elem, *target)
	case kindSlice:
		err = d.slice(p, at)
	case kindMap:
		err = d.entries(p, at)
	case kindStruct:
		err = d.fields(p.fields, at)
	}
	return err
}

func (d *decoder) base64() ([]byte, *Error) {
	start := d.pos
	s, err := d.string()
	if err != nil {
		return nil, err
	}
	data, cause := base64.StdEncoding.DecodeString(s)
	if cause != nil {
		return nil, failAt(start, "invalid base64")
	}
	return data, nil
}

func (d *decoder) text(v encoding.TextUnmarshaler) *Error {
	start := d.pos
	s, err := d.string()
	if err != nil {
		return err
	}
	if cause := v.UnmarshalText(asBytes(s)); cause != nil {
		return &Error{Offset: start, Reason: cause.Error(), cause: cause}
	}
	return nil
}

// emptyArray backs slices that are empty but not nil.
var emptyArray [0]uint64

func (d *decoder) slice(p *plan, at unsafe.Pointer) *Error {
	if err := d.enter('['); err != nil {
		return err
	}
	s := (*sliceHeader)(at)
	*s = sliceHeader{data: unsafe.Pointer(&emptyArray)} // the old array may be shared
	for more := d.peek() != ']'; more; more = d.eat(',') {
		i := s.len
		if i == s.cap {
			p.reflected(at).Grow(max(i, 4))
		}
		s.len++
		if err := d.value(p.elem, unsafe.Add(s.data, uintptr(i)*p.elem.size)); err != nil {
			return err.inIndex(i)
		}
	}
	return d.leave(']')
}

func (d *decoder) entries(p *plan, at unsafe.Pointer) *Error {
	if err := d.enter('{'); err != nil {
		return err
	}
	m := reflect.MakeMap(p.typ)
	p.reflected(at).Set(m)
	key, elem := reflect.New(p.typ.Key()).Elem(), reflect.New(p.elem.typ).Elem()
	for more := d.peek() != '}'; more; more = d.eat(',') {
		name, err := d.key()
		if err != nil {
			return err
		}
		if err := d.value(p.elem, unsafe.Pointer(elem.UnsafeAddr())); err != nil {
			return err.inKey(name)
		}
		key.SetString(name)
		m.SetMapIndex(key, elem)
		elem.SetZero()
	}
	return d.leave('}')
}

func (d *decoder) fields(fields []field, base unsafe.Pointer) *Error {
	if err := d.enter('{'); err != nil {
		return err
	}
	var seen [maxFields / 64]uint64
	next := 0
	for more := d.peek() != '}'; more; more = d.eat(',') {
		i := d.knownKey(fields, next)
		if i < 0 {
			name, err := d.key()
			if err != nil {
				return err
			}
			if i = indexOf(fields, name); i < 0 {
				if err := d.skip(); err != nil {
					return err.inKey(name)
				}
				continue
			}
		}
		f := &fields[i]
		at := unsafe.Add(base, f.offset)
		word, bit := &seen[uint8(i)/64], uint64(1)<<(i&63)
		if *word&bit != 0 {
			f.plan.reflected(at).SetZero() // merging would give a value that Parse never saw
		}
		*word |= bit
		// Calls are dear in WebAssembly, so the commonest fields skip one.
		var err *Error
		if f.plan.kind == kindString && d.peek() == '"' {
			*(*string)(at), err = d.string()
		} else {
			err = d.value(f.plan, at)
		}
		if err != nil {
			return err.inKey(f.name)
		}
		next = i + 1
	}
	return d.leave('}')
}

// knownKey steps over a key written just as the encoder would write it, and returns
// its field, or -1. It tries fields[i] first, as keys mostly come in order.
func (d *decoder) knownKey(fields []field, i int) int {
	if d.pos+16 > len(d.src) {
		return -1
	}
	first, second := wordAt(d.src, d.pos), wordAt(d.src, d.pos+8)
	for range fields {
		if i >= len(fields) {
			i = 0
		}
		f := &fields[i]
		if first&f.mask[0] == f.head[0] && second&f.mask[1] == f.head[1] {
			if size := len(f.key) - 1; size <= 16 || strings.HasPrefix(d.src[d.pos:], f.key[1:]) {
				d.pos += size
				return i
			}
		}
		i++
	}
	return -1
}
