package schema

import (
	"reflect"
	"slices"

	"cuelang.org/go/cue"
)

// everyKey is the pattern of [string].
const everyKey = "^"

// convertStruct translates d, an alternative of v that is a struct.
func (p place) convertStruct(d, v cue.Value, written alternatives) (*node, error) {
	fields, err := d.Fields(cue.Optional(true), cue.Patterns(true))
	if err != nil {
		return nil, p.refuseInvalid(v, err)
	}
	n := &node{Type: typeObject, Properties: map[string]*node{}, PatternProperties: map[string]*node{}}
	for fields.Next() {
		if label := fields.Selector(); label.ConstraintType() == cue.PatternConstraint {
			err = p.at("*").addPattern(n, label, fields.Value(), d)
		} else {
			err = p.at(label.Unquoted()).addField(n, label, fields.Value())
		}
		if err != nil {
			return nil, err
		}
	}
	slices.Sort(n.Required)

	closed, err := p.isClosed(d, v, written)
	if err != nil {
		return nil, err
	}
	if closed {
		n.AdditionalProperties = &additional{}
		// CUE does not tell whose patterns let a key in.
		if len(n.PatternProperties) > 0 && slices.ContainsFunc(written, func(a alternative) bool { return a.closure.literals > 1 }) {
			return nil, p.refuseLost(v.Pos(), "a closed struct that has patterns and is made of several", "write it as one struct")
		}
		return n, nil
	}
	// This is the T of [string]: T. The declared fields have met it already.
	entry, err := p.convertIfPresent(d.LookupPath(cue.MakePath(cue.AnyString)))
	switch {
	case err != nil:
		return nil, err
	case entry.allowsAnything():
	case len(n.PatternProperties) == 0:
		n.AdditionalProperties = &additional{entry}
	default:
		n.PatternProperties[everyKey] = entry
	}
	return n, nil
}

func (p place) addField(n *node, label cue.Selector, value cue.Value) error {
	property, err := p.convert(value)
	if err != nil {
		return err
	}
	name := label.Unquoted()
	n.Properties[name] = property
	switch label.ConstraintType() {
	case cue.OptionalConstraint:
	case cue.RequiredConstraint:
		n.Required = append(n.Required, name)
	default:
		if property.Default == nil && !property.allowsEmptyObject() {
			n.Required = append(n.Required, name)
		}
	}
	return nil
}

func (n *node) allowsEmptyObject() bool {
	return n.Type == typeObject && n.Required == nil && n.AnyOf == nil
}

func (p place) addPattern(n *node, label cue.Selector, value, parent cue.Value) error {
	key, err := p.convertScalar(label.Pattern(), value)
	plain := err == nil && reflect.DeepEqual(key, &node{Type: key.Type, Pattern: key.Pattern})
	if !plain || label.Pattern().IsConcrete() || n.PatternProperties[key.Pattern] != nil {
		return p.refuseLost(value.Pos(), label, `use [string] or one regular expression, as in [=~"^[a-z]+$"]`)
	}
	if key.Pattern == "" {
		return nil // convertStruct looks [string] up
	}
	entry, err := p.convert(value)
	if err != nil {
		return err
	}
	// CUE hands the value over without the closedness of the definitions around it.
	if parent.IsClosedRecursively() && entry.hasOpenObject() {
		return p.refuseLost(value.Pos(), "a struct written out under "+label.String(), "make it a definition")
	}
	n.PatternProperties[key.Pattern] = entry
	return nil
}

func (n *node) hasOpenObject() bool {
	leftToBranches := n.AnyOf != nil && n.AnyOf[0].Type == typeObject
	open := n.Type == typeObject && n.AdditionalProperties == nil && !leftToBranches
	return open || slices.ContainsFunc(n.subschemas(), (*node).hasOpenObject)
}
