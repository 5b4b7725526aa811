package schema

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"cuelang.org/go/cue"
)

// maxMinItems is small because convertLists builds a list that long.
const maxMinItems = 1000

func isOpenList(v cue.Value) bool {
	return v.IncompleteKind() == cue.ListKind && (!v.IsConcrete() || !v.Len().IsConcrete())
}

// convertLists translates the alternatives of v that are open lists.
func (p place) convertLists(v cue.Value, written alternatives) ([]*node, error) {
	written = written.openLists()
	if len(written) == 0 {
		return nil, nil
	}
	limits, agreed := common(written, func(a alternative) itemLimits { return a.items })
	if !agreed {
		return nil, p.refuseAlike(v.Pos())
	}
	if limits.min > maxMinItems {
		return nil, p.refuse(v.Pos(), "list.MinItems may be %d at most; %s", maxMinItems, adviceHandler)
	}
	p, err := p.withUnit(v, written)
	if err != nil {
		return nil, err
	}
	// CUE takes an open list for its shortest instance and so fails it on
	// list.MinItems. Make that instance long enough. Without the "| null", the
	// alternatives would share one list, and a fixed one would close them all.
	long := v.Unify(v.Context().CompileString("[" + strings.Repeat("_, ", limits.min) + "...] | null"))
	var lists []*node
	for _, d := range disjuncts(long) {
		if !isOpenList(d) {
			continue
		}
		n, err := p.convertList(d)
		if err != nil {
			return nil, err
		}
		if limits.max != noLimit {
			n.MaxItems = &limits.max
		}
		lists = append(lists, n)
	}
	if lists != nil {
		return lists, nil
	}
	if err := long.Err(); err != nil {
		return nil, p.refuse(v.Pos(), "%v", err)
	}
	return nil, p.refuseLost(v.Pos(), "a list unified with a choice of lists", "write it in one piece, as *[1] | [...int]")
}

// covers reports whether one of the lists allows d, which is then a default
// that needs no branch of its own.
func covers(lists []*node, d cue.Value) bool {
	if d.Kind() != cue.ListKind {
		return false
	}
	value, errValue := decodeJSON(defaultOf(d))
	doc, errDoc := json.Marshal(union(lists))
	schema, errSchema := Compile(doc)
	return errors.Join(errValue, errDoc, errSchema) == nil && schema.Validate(value) == nil
}

// convertList translates [...T], or [T, T, ...T] as a list of at least two.
func (p place) convertList(list cue.Value) (*node, error) {
	n := &node{Type: typeArray}
	rest := &node{}
	if item := list.LookupPath(cue.MakePath(cue.AnyIndex)); item.Exists() {
		var err error
		if rest, err = p.at("*").convert(item); err != nil {
			return nil, err
		}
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
