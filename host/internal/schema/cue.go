package schema

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"cuelang.org/go/cue"
)

// maxFieldDepth is how a recursive definition is found out.
const maxFieldDepth = 16

// FromCUE translates a constraint into a self-contained JSON Schema 2020-12
// that [Compile] accepts. The same source always gives the same bytes.
//
// It refuses whatever it cannot carry, with the place, the field and what to
// write instead. docs/schemas.md has the list.
func FromCUE(v cue.Value) (doc json.RawMessage, err error) {
	// The cue package panics on some expressions when they are taken apart.
	defer func() {
		if cause := recover(); cause != nil {
			doc, err = nil, place{}.refuse(v.Pos(), "CUE cannot take this schema apart (%v); write it more plainly", cause)
		}
	}()
	root, err := place{}.convert(v)
	if err != nil {
		return nil, err
	}
	// The comment on the root is the manifest's, about all schemas alike.
	root.Description = ""
	if doc, err = json.Marshal(root); err != nil {
		return nil, err
	}
	if _, err := Compile(doc); err != nil {
		return nil, place{}.refuse(v.Pos(), "%v", err)
	}
	return doc, nil
}

// A place is where in a schema the translation has got to.
type place struct {
	path  []string
	utf16 bool // under @skep(utf16)
}

func (p place) at(step string) place {
	p.path = append(slices.Clip(p.path), step)
	return p
}

// convert needs two views of v. CUE's evaluation has the outcome of unifying,
// embedding and closing, but silently drops validators on structs and lists and
// settles references by their defaults. So the expression as written is read
// first, to refuse those or to save them.
func (p place) convert(v cue.Value) (*node, error) {
	if len(p.path) > maxFieldDepth {
		return nil, p.refuseRecursion(v.Pos())
	}
	written, err := p.read(v)
	if err != nil {
		return nil, err
	}
	var branches []*node
	list, err := p.convertOpenList(v, written.openLists())
	if err != nil {
		return nil, err
	}
	if list != nil {
		branches = append(branches, list)
	}
	for _, d := range disjuncts(v) {
		if list != nil && (d.Err() != nil || isOpenList(d) || list.covers(d)) {
			continue
		}
		branch, err := p.convertDisjunct(d, v, written)
		if err != nil {
			return nil, err
		}
		branches = append(branches, branch)
	}
	if len(branches) == 0 {
		return nil, p.refuse(v.Pos(), "allows no value")
	}
	n := union(branches)
	if written.hasDefault() {
		n.Default = defaultOf(v)
	}
	if n.Description = docOf(v); n.Description == "" {
		n.Description = written.doc()
	}
	return n, nil
}

// convertIfPresent translates the constraint on a list's items or a struct's
// other fields, of which there may be none.
func (p place) convertIfPresent(v cue.Value) (*node, error) {
	if !v.Exists() {
		return &node{}, nil
	}
	return p.at("*").convert(v)
}

// convertDisjunct translates d, one of the evaluated alternatives of v.
func (p place) convertDisjunct(d, v cue.Value, written alternatives) (*node, error) {
	if err := d.Err(); err != nil {
		return nil, p.refuseInvalid(v, err)
	}
	kind := d.IncompleteKind()
	if kind != cue.StructKind && d.IsConcrete() {
		return p.convertConstant(d, v)
	}
	written = written.ofKind(kind)
	p, err := p.withUnit(v, written)
	if err != nil {
		return nil, err
	}
	if kind == cue.StructKind {
		return p.convertStruct(d, v, written)
	}
	return p.convertScalar(d, v)
}

// withUnit applies an @skep(utf16) found on the way to the alternatives.
func (p place) withUnit(v cue.Value, written alternatives) (place, error) {
	if p.utf16 {
		return p, nil
	}
	var agreed bool
	if p.utf16, agreed = common(written, func(a alternative) bool { return a.utf16 }); !agreed {
		return p, p.refuse(v.Pos(), "only some alternatives have @skep(utf16); put it on this field")
	}
	return p, nil
}

// disjuncts returns the alternatives of v that survive evaluation, less any
// default that another alternative covers.
func disjuncts(v cue.Value) []cue.Value {
	if v.IsConcrete() || v.Err() != nil {
		return []cue.Value{v}
	}
	if op, args := v.Eval().Expr(); op == cue.OrOp || op == cue.NoOp && len(args) == 1 {
		return args
	}
	return []cue.Value{v}
}

// defaultOf returns nil if the default is ambiguous or not concrete.
func defaultOf(v cue.Value) json.RawMessage {
	d, _ := v.Default()
	if d.Validate(cue.Concrete(true)) != nil {
		return nil
	}
	text, _ := d.MarshalJSON()
	return text
}

func docOf(v cue.Value) string {
	var comments []string
	for _, group := range v.Doc() {
		comments = append(comments, strings.Join(strings.Fields(group.Text()), " "))
	}
	return strings.Join(comments, " ")
}

// builtinName returns the name of a function as CUE prints it: strings.MaxRunes.
func builtinName(function cue.Value) string {
	return strings.TrimSuffix(fmt.Sprint(function), "()")
}
