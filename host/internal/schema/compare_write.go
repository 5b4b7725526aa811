package schema

import (
	"maps"
	"slices"

	"github.com/skephost/skep/sdk-wasm/wire"
)

// write needs one of the choices to take shape.
func (c *Comparison) write(at path, shape *wire.Shape, choices []choice) {
	c.spend(len(at) + len(choices))
	if shape.Type == "" || choices == nil {
		return
	}
	taking := filter(choices, func(ch choice) bool { return takes(ch.typ, shape) })
	if taking == nil {
		c.misfit(at, "is written as %s, but %s needs %s", nameOf(shape), contractsOf(choices), listChoices(choices, " or ", choice.expected))
		return
	}
	if shape.Nullable && !slices.ContainsFunc(choices, func(ch choice) bool { return ch.typ == "" || ch.typ == typeNull }) {
		c.misfit(at, "is written as null when its %s is nil, which %s does not allow; use no pointer, or omitempty if it is optional",
			nameOf(shape), contractsOf(choices))
	}
	if shape.Elem != nil {
		c.write(at.to("*"), shape.Elem, c.elements(taking))
	} else if shape.Type == typeObject {
		c.writeStruct(at, shape, taking)
	}
}

// takes lets a number of no fixed size stand for an integer, since that is how a large one is kept.
func takes(typ string, shape *wire.Shape) bool {
	isFloat := shape.Type == typeNumber && shape.Bits > 0
	_, overlap := commonType(typ, shape.Type)
	return overlap && (typ != typeInteger || !isFloat)
}

// writeStruct lets one struct serve all the branches of a union, by leaving out the fields of the others.
func (c *Comparison) writeStruct(at path, shape *wire.Shape, objects []choice) {
	fields := map[string]*wire.Field{}
	for i, field := range shape.Fields {
		c.spend(textSteps(field.Key))
		fields[field.Key] = &shape.Fields[i]
	}
	reachable := filter(objects, func(object choice) bool { return c.canMeet(shape, fields, object) })
	if reachable != nil {
		objects = reachable
	}

	misfitsBefore := len(c.misfits)
	for _, field := range shape.Fields {
		c.writeField(at.to(field.Key), &field, objects)
	}
	for _, key := range c.requiredByAll(objects) {
		if field := fields[key]; field == nil {
			c.misfit(at.to(key), "is required by %s, but %s has no such field", contractsOf(objects), nameOf(shape))
		} else if field.Optional {
			c.misfit(at.to(key), "is required by %s, but is left out when empty; drop its omitempty or omitzero", contractsOf(objects))
		}
	}
	if reachable == nil && len(c.misfits) == misfitsBefore {
		c.misfit(at, "is written as %s, but each branch of %s needs a field that it lacks, or refuses one that it always writes",
			nameOf(shape), contractsOf(objects))
	}
}

// canMeet reports whether a struct has all that the object requires, and can leave out all that it refuses.
func (c *Comparison) canMeet(shape *wire.Shape, fields map[string]*wire.Field, object choice) bool {
	for key := range c.required(object) {
		if fields[key] == nil {
			return false
		}
	}
	return !slices.ContainsFunc(shape.Fields, func(field wire.Field) bool {
		_, allowed := c.field(object, field.Key)
		return !allowed && !field.Optional
	})
}

func (c *Comparison) writeField(at path, field *wire.Field, objects []choice) {
	var values []choice
	for _, object := range objects {
		if nodes, allowed := c.field(object, field.Key); allowed {
			values = append(values, c.choices(object.contract, nodes...)...)
		}
	}
	if values == nil {
		c.misfit(at, "is written as %s, but %s", nameOf(&field.Shape), c.noSuchField(objects))
	}
	c.write(at, &field.Shape, values)
}

func (c *Comparison) required(object choice) map[string]bool {
	c.spend(1 + len(object.nodes))
	keys := map[string]bool{}
	for _, n := range object.nodes {
		for _, key := range n.Required {
			c.spend(textSteps(key))
			keys[key] = true
		}
	}
	return keys
}

func (c *Comparison) requiredByAll(objects []choice) []string {
	common := c.required(objects[0])
	for _, object := range objects[1:] {
		own := c.required(object)
		maps.DeleteFunc(common, func(key string, _ bool) bool { return !own[key] })
	}
	return slices.Sorted(maps.Keys(common))
}
