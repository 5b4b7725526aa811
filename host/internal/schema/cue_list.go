package schema

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"

	"cuelang.org/go/cue"
)

// listFacts is what the way a list was written says about it.
type listFacts struct {
	minItems, maxItems int
	literals           int       // how many open list literals meet in it
	literal            cue.Value // the first of them
}

func (l listFacts) and(m listFacts) listFacts {
	return listFacts{
		minItems: max(l.minItems, m.minItems),
		maxItems: min(l.maxItems, m.maxItems),
		literals: l.literals + m.literals,
		literal:  cmp.Or(l.literal, m.literal),
	}
}

func isOpenList(v cue.Value) bool {
	return v.IncompleteKind() == cue.ListKind && (!v.IsConcrete() || !v.Len().IsConcrete())
}

// convertOpenList translates the alternative of v that is an open list, if any.
func (p place) convertOpenList(v cue.Value, written alternatives) (*node, error) {
	if len(written) == 0 {
		return nil, nil
	}
	facts, agreed := common(written, func(a alternative) listFacts { return a.list })
	if !agreed {
		return nil, p.refuseAlike(v.Pos())
	}
	p, err := p.withUnit(v, written)
	if err != nil {
		return nil, err
	}
	list := facts.literal
	evaluated := filter(disjuncts(v), isOpenList)
	if evaluated != nil {
		list = evaluated[0]
	}
	n, err := p.convertList(list)
	if err != nil {
		return nil, err
	}
	// CUE takes an open list for an empty one, so list.MinItems fails it and only
	// the literal is left. That knows nothing of the other literals, nor of the
	// definitions around it.
	if evaluated == nil && (facts.literals > 1 || n.hasOpenObject()) {
		return nil, p.refuseLost(v.Pos(), "this list", "write it in one piece, as [T, ...T] or *[1] | [...int]")
	}
	n.MinItems = max(n.MinItems, facts.minItems)
	if facts.maxItems != noLimit {
		n.MaxItems = &facts.maxItems
	}
	return n, nil
}

// covers reports whether n allows the list d, which is then a default that needs
// no branch of its own.
func (n *node) covers(d cue.Value) bool {
	if d.Kind() != cue.ListKind {
		return false
	}
	value, errValue := decodeJSON(defaultOf(d))
	doc, errDoc := json.Marshal(n)
	schema, errSchema := Compile(doc)
	return errors.Join(errValue, errDoc, errSchema) == nil && schema.Validate(value) == nil
}

// convertList translates [...T], or [T, T, ...T] as a list of at least two.
func (p place) convertList(list cue.Value) (*node, error) {
	n := &node{Type: typeArray}
	rest, err := p.convertIfPresent(list.LookupPath(cue.MakePath(cue.AnyIndex)))
	if err != nil {
		return nil, err
	}
	for items, _ := list.List(); items.Next(); n.MinItems++ {
		leading, err := p.at("*").convert(items.Value())
		if err != nil {
			return nil, err
		}
		if leading.Description = rest.Description; !reflect.DeepEqual(leading, rest) {
			return nil, p.refuseLost(items.Value().Pos(), "a list whose first items differ from the rest", "use [...T], or a struct")
		}
	}
	if !rest.allowsAnything() {
		n.Items = rest
	}
	return n, nil
}
