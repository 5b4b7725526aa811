package schema

import (
	"encoding/json"
	"math/big"
	"slices"

	"github.com/skephost/skep/sdk-wasm/wire"
)

// read needs shape to hold every one of the choices.
func (c *Comparison) read(at path, shape *wire.Shape, choices []choice) {
	c.spend(len(at) + len(choices))
	choices = filter(choices, func(ch choice) bool { return ch.typ != typeNull }) // which reads as the zero value
	if shape.Type == "" || choices == nil {
		return
	}
	for _, ch := range choices {
		if unheld := c.unheld(shape, ch); unheld != "" {
			c.misfit(at, "is read as %s, but %s allows %s", nameOf(shape), contractsOf([]choice{ch}), unheld)
			return
		}
	}
	if shape.Elem != nil {
		c.read(at.to("*"), shape.Elem, c.elements(choices))
	}
	for _, field := range shape.Fields {
		c.readField(at.to(field.Key), &field, choices)
	}
}

// readField does not count on a key that an open struct lets by without naming it:
// nothing checks its value, and it is far more often a name that has drifted.
func (c *Comparison) readField(at path, field *wire.Field, objects []choice) {
	var values []choice
	supplied := false
	for _, object := range objects {
		if nodes, allowed := c.field(object, field.Key); allowed && (nodes != nil || !object.namesFields()) {
			values, supplied = append(values, c.choices(object.contract, nodes...)...), true
		}
	}
	if !supplied {
		c.misfit(at, "is read as %s, but %s", nameOf(&field.Shape), c.noSuchField(objects))
	}
	c.read(at, &field.Shape, values)
}

// unheld describes what the choice allows and shape cannot hold, if there is any such thing.
func (c *Comparison) unheld(shape *wire.Shape, ch choice) string {
	switch {
	case ch.typ == "" || ch.typ == typeInteger && shape.Type == typeNumber:
		return ""
	case ch.typ == typeNumber && shape.Type == typeInteger:
		return "fractions"
	case ch.typ != shape.Type:
		return ch.expected()
	case ch.typ != typeInteger || shape.Bits == 0:
		return ""
	}
	c.spend(8 + len(ch.nodes))
	least, greatest := integerRange(shape)
	if ch.reaches(new(big.Int).Sub(least, one), +1) {
		return "numbers below " + least.String()
	}
	if ch.reaches(new(big.Int).Add(greatest, one), -1) {
		return "numbers above " + greatest.String()
	}
	return ""
}

var one = big.NewInt(1)

func integerRange(shape *wire.Shape) (least, greatest *big.Int) {
	least, size := new(big.Int), new(big.Int).Lsh(one, uint(shape.Bits))
	if !shape.Unsigned {
		least.Neg(least.Rsh(size, 1))
	}
	return least, size.Sub(size.Add(size, least), one)
}

// reaches reports whether the choice's bounds on one side let a number by. With
// none, it is taken to end where an int64 does, which is what a plain int means to its author.
func (ch choice) reaches(number *big.Int, side int) bool {
	var bounds []bound
	for _, n := range ch.nodes {
		bounds = append(bounds, filter(n.bounds, func(b bound) bool { return b.side == side })...)
	}
	if bounds == nil {
		return number.IsInt64()
	}
	d, _ := parseDecimal(json.Number(number.String()))
	return !slices.ContainsFunc(bounds, func(b bound) bool { return !b.admits(d) })
}
