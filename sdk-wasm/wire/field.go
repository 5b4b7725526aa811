package wire

import (
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// maxFields lets the decoder note the fields it has seen in a fixed bit set.
const maxFields = 256

// field is one key of a struct.
type field struct {
	plan      *plan
	offset    uintptr
	name      string
	key       string    // ,"name":
	head      [2]uint64 // the first 16 bytes of "name": so that matching a key takes no call
	mask      [2]uint64 // the bytes of head that count
	depth     int       // of embedding
	omitEmpty bool
	omitZero  bool
}

// fields lists the keys of struct t in declaration order, without those that are shadowed.
func (b *builder) fields(t reflect.Type) []field {
	all := b.flatten(t, 0, 0)
	var visible []field
	for _, f := range all {
		if slices.ContainsFunc(all, func(g field) bool { return g.name == f.name && g.depth < f.depth }) {
			continue
		}
		if indexOf(visible, f.name) >= 0 {
			b.refuse(t, "two fields have the key "+f.name)
		}
		visible = append(visible, f)
	}
	if len(visible) > maxFields {
		b.refuse(t, "it has too many fields")
	}
	return visible
}

func (b *builder) flatten(t reflect.Type, offset uintptr, depth int) []field {
	var fields []field
	for i := range t.NumField() {
		sf := t.Field(i)
		tag := sf.Tag.Get("json")
		name, options, _ := strings.Cut(tag, ",")
		switch embedded := sf.Anonymous && name == ""; {
		case tag == "-":
			continue
		case embedded && sf.Type.Kind() == reflect.Struct:
			fields = append(fields, b.flatten(sf.Type, offset+sf.Offset, depth+1)...)
			continue
		case embedded && sf.Type.Kind() == reflect.Pointer:
			b.refuse(t, "it embeds a pointer")
		case !sf.IsExported():
			continue
		case name == "":
			name = sf.Name
		}

		f := field{plan: b.plan(sf.Type), offset: offset + sf.Offset, depth: depth}
		f.setName(name)
		for option := range strings.SplitSeq(options, ",") {
			switch option {
			case "":
			case "omitempty":
				f.omitEmpty = true
			case "omitzero":
				f.omitZero = true
			default:
				b.refuse(t, "field "+sf.Name+" has the unknown option "+option)
			}
		}
		fields = append(fields, f)
	}
	return fields
}

func (f *field) setName(name string) {
	f.name = name
	f.key = "," + string(appendString(nil, name)) + ":"
	for i := range min(len(f.key)-1, 16) {
		f.head[i/8] |= uint64(f.key[1+i]) << (i % 8 * 8)
		f.mask[i/8] |= 0xff << (i % 8 * 8)
	}
}

func indexOf(fields []field, name string) int {
	for i := range fields {
		if fields[i].name == name {
			return i
		}
	}
	return -1
}

// isEmpty is the test for omitempty.
func (p *plan) isEmpty(at unsafe.Pointer) bool {
	switch p.goKind {
	case reflect.String:
		return *(*string)(at) == ""
	case reflect.Slice:
		return (*sliceHeader)(at).len == 0
	case reflect.Map:
		return p.reflected(at).Len() == 0
	case reflect.Struct, reflect.Array:
		return false
	case reflect.Interface:
		return *(*any)(at) == nil
	case reflect.Pointer:
		return *(*unsafe.Pointer)(at) == nil
	case reflect.Float64:
		return *(*float64)(at) == 0
	}
	return p.size <= 8 && loadUint(at, p.size) == 0 // a bool or an integer
}

// isZero is the test for omitzero.
func (p *plan) isZero(at unsafe.Pointer) bool {
	type zeroer interface{ IsZero() bool }
	if p.kind == kindPointer {
		target := *(*unsafe.Pointer)(at)
		z, ok := p.elem.boxed(target).(zeroer)
		return target == nil || ok && z.IsZero()
	}
	if z, ok := p.boxed(at).(zeroer); ok {
		return z.IsZero()
	}
	switch p.goKind {
	case reflect.Slice:
		return (*sliceHeader)(at).data == nil
	case reflect.Map, reflect.Struct, reflect.Array:
		return p.reflected(at).IsZero()
	}
	return p.isEmpty(at)
}
