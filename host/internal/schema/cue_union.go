package schema

import (
	"encoding/json"
	"reflect"
	"slices"
)

// union returns the plainest schema that allows what any of the branches does.
func union(branches []*node) *node {
	if slices.ContainsFunc(branches, (*node).allowsAnything) {
		return &node{}
	}
	var merged []*node
	for _, group := range groupAlike(branches) {
		switch {
		case len(group) == 1:
			merged = append(merged, group[0])
		case group[0].Const != nil:
			merged = append(merged, enumeration(group))
		default:
			merged = append(merged, choiceOfRequired(group))
		}
	}
	isObject := func(branch *node) bool { return branch.Type == typeObject }
	if objects := filter(merged, isObject); len(objects) > 1 {
		merged = slices.Insert(slices.DeleteFunc(merged, isObject), 0, choiceOfObjects(objects))
	}
	if len(merged) == 1 {
		return merged[0]
	}
	return &node{AnyOf: merged}
}

func (n *node) allowsAnything() bool {
	return reflect.DeepEqual(n, &node{})
}

// groupAlike gathers the branches that differ only in their constant, or only
// in which fields they require.
func groupAlike(branches []*node) [][]*node {
	shape := func(n *node) node {
		shape := *n
		if shape.Required = nil; shape.Const != nil {
			shape.Const = json.RawMessage{}
		}
		return shape
	}
	var groups [][]*node
	for _, branch := range branches {
		i := slices.IndexFunc(groups, func(group []*node) bool { return reflect.DeepEqual(shape(group[0]), shape(branch)) })
		if i < 0 {
			groups = append(groups, []*node{branch})
		} else {
			groups[i] = append(groups[i], branch)
		}
	}
	return groups
}

func enumeration(constants []*node) *node {
	n := &node{Type: constants[0].Type}
	for _, constant := range constants {
		n.Enum = append(n.Enum, constant.Const)
	}
	return n
}

// choiceOfRequired writes the shared shape once, with what each branch requires
// beyond the others under anyOf.
func choiceOfRequired(branches []*node) *node {
	n := *branches[0]
	for _, branch := range branches {
		n.Required = filter(n.Required, func(name string) bool { return slices.Contains(branch.Required, name) })
	}
	for _, branch := range branches {
		own := filter(branch.Required, func(name string) bool { return !slices.Contains(n.Required, name) })
		if own == nil {
			n.AnyOf = nil
			break
		}
		n.AnyOf = append(n.AnyOf, &node{Required: own})
	}
	return &n
}

// choiceOfObjects repeats the field that tells the branches apart at the top,
// where clients look for it and where a wrong one is reported as such.
func choiceOfObjects(branches []*node) *node {
	n := &node{Type: typeObject, AnyOf: branches}
	if name, index := findTag(branches); index != nil {
		tag := &node{Type: typeString}
		for _, branch := range branches {
			tag.Enum = append(tag.Enum, branch.Properties[name].constants()...)
		}
		n.Properties, n.Required = map[string]*node{name: tag}, []string{name}
	}
	return n
}

func filter[S ~[]T, T any](items S, keep func(T) bool) S {
	var kept S
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
