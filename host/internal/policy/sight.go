package policy

import (
	"cuelang.org/go/cue/ast"

	"github.com/skephost/skep/host/internal/jsontree"
)

// sight is the fields of "input" and of "output" that a guard can depend on. A side that
// is not listed is seen whole. CUE takes 0.15 ms for each row of a list, so it is shown no more.
type sight map[string]map[string]bool

func (s sight) of(side string, value any) any {
	object, isObject := value.(jsontree.Object)
	if s[side] == nil || !isObject {
		return value
	}
	seen := jsontree.Object{}
	for name := range s[side] {
		if field, present := object[name]; present {
			seen[name] = field
		}
	}
	return seen
}

// sightOf knows only the plain ways to name a field, `input.name` and `input: name: …`. Any other shows the guard all.
func sightOf(guard *ast.File) sight {
	s := sight{"input": {}, "output": {}}
	s.declare(guard.Decls)
	ast.Walk(guard, s.refer, nil)
	return s
}

// declare goes through what stands at the guard's root.
func (s sight) declare(decls []ast.Decl) {
	for _, decl := range decls {
		switch decl := decl.(type) {
		case *ast.ImportDecl, *ast.LetClause, *ast.CommentGroup:
		case *ast.Comprehension:
			if body, isPlain := decl.Value.(*ast.StructLit); isPlain && decl.Fallback == nil {
				s.declare(body.Elts)
			} else {
				clear(s)
			}
		case *ast.Field:
			if side, isPlain := nameOf(decl); !isPlain {
				clear(s)
			} else if s[side] != nil {
				s.constrain(side, decl.Value)
			}
		default:
			clear(s)
		}
	}
}

func (s sight) constrain(side string, constraint ast.Expr) {
	fields, isPlain := constraint.(*ast.StructLit)
	for i := 0; isPlain && i < len(fields.Elts); i++ {
		var name string
		if name, isPlain = nameOf(fields.Elts[i]); isPlain {
			s[side][name] = true
		}
	}
	if !isPlain {
		delete(s, side)
	}
}

// nameOf is false of all but a field with a fixed name and no alias.
func nameOf(decl ast.Decl) (name string, isPlain bool) {
	field, isField := decl.(*ast.Field)
	if !isField || field.Alias != nil {
		return "", false
	}
	switch field.Label.(type) {
	case *ast.Ident, *ast.BasicLit:
		name, _, err := ast.LabelName(field.Label)
		return name, err == nil
	}
	return "", false
}

// refer notes each use of a side in an expression.
func (s sight) refer(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.Field:
		if _, isPlain := nameOf(node); isPlain {
			ast.Walk(node.Value, s.refer, nil)
			return false
		}
	case *ast.SelectorExpr:
		side, isSide := node.X.(*ast.Ident)
		if name, _, err := ast.LabelName(node.Sel); isSide && s[side.Name] != nil && err == nil {
			s[side.Name][name] = true
			return false
		}
	case *ast.Ident:
		if delete(s, node.Name); node.Name == "self" {
			clear(s)
		}
	case *ast.Attribute: // such as an experiment, with ways of its own
		clear(s)
	}
	return true
}
