package wire

import (
	"encoding"
	"maps"
	"reflect"
	"sync"
	"unsafe"
)

// kind is the JSON form of a type.
type kind uint8

const (
	kindString kind = iota
	kindBool
	kindInt
	kindUint
	kindFloat
	kindNumber
	kindRaw
	kindBytes
	kindText
	kindAny
	kindPointer
	kindSlice
	kindMap
	kindStruct
)

// plan is all that reading and writing need to know of a type. It never changes once built.
type plan struct {
	kind    kind
	goKind  reflect.Kind
	size    uintptr
	typ     reflect.Type
	pointer any     // a nil pointer to the type
	elem    *plan   // of a pointer, slice or map
	fields  []field // of a struct
}

// sliceHeader is the layout of every slice.
type sliceHeader struct {
	data     unsafe.Pointer
	len, cap int
}

// boxed returns at as a typed pointer in an interface. Unlike reflect.NewAt, it looks nothing up.
func (p *plan) boxed(at unsafe.Pointer) any {
	v := p.pointer
	(*[2]unsafe.Pointer)(unsafe.Pointer(&v))[1] = at
	return v
}

// reflected returns the variable at the address, for the few jobs that need the runtime's help.
func (p *plan) reflected(at unsafe.Pointer) reflect.Value {
	return reflect.ValueOf(p.boxed(at)).Elem()
}

var (
	plansMu sync.RWMutex
	plans   = map[reflect.Type]*plan{}
)

func planFor(t reflect.Type) *plan {
	plansMu.RLock()
	p := plans[t]
	plansMu.RUnlock()
	if p != nil {
		return p
	}

	plansMu.Lock()
	defer plansMu.Unlock()
	b := builder{root: t, fresh: map[reflect.Type]*plan{}}
	p = b.plan(t)
	maps.Copy(plans, b.fresh)
	return p
}

// builder keeps new plans aside until all are complete, so that a panic leaves none half built.
type builder struct {
	root  reflect.Type
	fresh map[reflect.Type]*plan
}

func (b *builder) plan(t reflect.Type) *plan {
	if p := plans[t]; p != nil {
		return p
	}
	if p := b.fresh[t]; p != nil {
		return p
	}
	p := &plan{goKind: t.Kind(), size: t.Size(), typ: t, pointer: reflect.Zero(reflect.PointerTo(t)).Interface()}
	p.kind = b.kindOf(t, p.pointer)
	b.fresh[t] = p // before its parts, which may lead back to it
	switch p.kind {
	case kindPointer, kindSlice, kindMap:
		p.elem = b.plan(t.Elem())
	case kindStruct:
		p.fields = b.fields(t)
	}
	return p
}

func (b *builder) kindOf(t reflect.Type, pointer any) kind {
	_, writesText := pointer.(encoding.TextAppender)
	_, readsText := pointer.(encoding.TextUnmarshaler)
	if writesText != readsText {
		b.refuse(t, "a text type needs both AppendText and UnmarshalText")
	}
	switch k := t.Kind(); {
	case writesText:
		return kindText
	case isNumber(t):
		return kindNumber
	case k == reflect.String:
		return kindString
	case k == reflect.Bool:
		return kindBool
	case k >= reflect.Int && k <= reflect.Int64:
		return kindInt
	case k >= reflect.Uint && k <= reflect.Uint64:
		return kindUint
	case k == reflect.Float64:
		return kindFloat
	case k == reflect.Interface && t.NumMethod() == 0:
		return kindAny
	case k == reflect.Pointer && t.Elem().Kind() != reflect.Pointer:
		return kindPointer
	case k == reflect.Slice && t.Elem() == reflect.TypeFor[byte]():
		if t == reflect.TypeFor[Raw]() || t.Name() == "RawMessage" {
			return kindRaw
		}
		return kindBytes
	case k == reflect.Slice:
		return kindSlice
	case k == reflect.Map && t.Key().Kind() == reflect.String:
		return kindMap
	case k == reflect.Struct:
		return kindStruct
	}
	b.refuse(t, "it has no JSON form")
	return 0
}

// isNumber goes by name, so that it knows json.Number without importing encoding/json.
func isNumber(t reflect.Type) bool { return t.Kind() == reflect.String && t.Name() == "Number" }

func (b *builder) refuse(t reflect.Type, why string) {
	name := t.String()
	if t != b.root {
		name += " in " + b.root.String()
	}
	panic("wire: unsupported type " + name + ": " + why)
}
