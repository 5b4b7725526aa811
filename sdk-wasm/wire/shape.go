package wire

import (
	"reflect"
	"slices"
)

// Shape is the JSON that a type reads and writes. The zero Shape is any JSON.
type Shape struct {
	Type     string  `json:"type,omitempty"`     // boolean, integer, number, string, array or object
	Name     string  `json:"name,omitempty"`     // of the type in its own language, for messages
	Nullable bool    `json:"nullable,omitempty"` // it may be written as null; every shape reads null
	Bits     uint8   `json:"bits,omitempty"`     // of an integer or a number that has a fixed size
	Unsigned bool    `json:"unsigned,omitempty"`
	Elem     *Shape  `json:"elem,omitempty"`   // of an array, or of an object that is a map
	Fields   []Field `json:"fields,omitempty"` // of any other object
}

// Field is one key of an object's [Shape].
type Field struct {
	Key      string `json:"key"`
	Optional bool   `json:"optional,omitempty"` // it may be left out in writing
	Shape
}

// maxShapeDepth keeps a shape's own JSON, two levels for each struct, within [MaxDepth].
const maxShapeDepth = 24

// Shape describes T. Where a type contains itself, or nests very deep, the inner part is any JSON.
func (c Codec[T]) Shape() Shape { return c.plan.shape(nil) }

func (p *plan) shape(outer []*plan) Shape {
	if len(outer) == maxShapeDepth || slices.Contains(outer, p) {
		return Shape{}
	}
	var s Shape
	switch p.kind {
	case kindString, kindBytes, kindText:
		s.Type = "string"
	case kindBool:
		s.Type = "boolean"
	case kindInt, kindUint:
		s.Type, s.Bits, s.Unsigned = "integer", uint8(8*p.size), p.kind == kindUint
	case kindFloat:
		s.Type, s.Bits = "number", 64
	case kindNumber:
		s.Type = "number"
	case kindPointer:
		s = p.elem.shape(append(outer, p))
		s.Nullable = true
	case kindSlice:
		s.Type, s.Elem = "array", new(p.elem.shape(append(outer, p)))
	case kindMap:
		s.Type, s.Elem = "object", new(p.elem.shape(append(outer, p)))
	case kindStruct:
		s.Type, s.Fields = "object", make([]Field, len(p.fields))
		for i := range p.fields {
			s.Fields[i] = p.fields[i].shape(append(outer, p))
		}
	}
	s.Name = p.name()
	return s
}

func (f *field) shape(outer []*plan) Field {
	canBeEmpty := f.plan.goKind != reflect.Struct && f.plan.goKind != reflect.Array
	described := Field{f.name, f.omitZero || f.omitEmpty && canBeEmpty, f.plan.shape(outer)}
	if described.Optional {
		described.Nullable = false // nil is left out instead
	}
	return described
}

// name is the type as its source spells it, without the fields of a struct that has no name.
func (p *plan) name() string {
	if p.typ.Name() == "" {
		switch p.kind {
		case kindPointer:
			return "*" + p.elem.name()
		case kindSlice:
			return "[]" + p.elem.name()
		case kindMap:
			return "map[string]" + p.elem.name()
		case kindStruct:
			return "struct"
		}
	}
	return p.typ.String()
}
