package schema

import (
	"slices"
	"strings"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/ast"
	"cuelang.org/go/cue/token"
)

// readSource takes from the syntax of v what the cue package does not tell:
// attributes, marks of defaults, and whether one field depends on another.
func (p place) readSource(v cue.Value) (alternative, error) {
	a := only(cue.TopKind)
	for _, attribute := range v.Attributes(cue.ValueAttr) {
		if attribute.Name() != "skep" {
			continue
		}
		if strings.TrimSpace(attribute.Contents()) != "utf16" {
			return a, p.refuse(v.Pos(), "@skep(%s) is unknown; there is only @skep(utf16)", attribute.Contents())
		}
		a.utf16 = true
	}
	source := unwrap(v.Source())
	a.defaulted = marksDefault(source)
	if _, ok := source.(*ast.StructLit); ok {
		opened := slices.ContainsFunc(declarations(source), opens)
		a.closure = closure{literals: 1, opened: opened, plain: !opened}
	}
	return a, p.checkIndependent(source)
}

func unwrap(source ast.Node) ast.Node {
	switch source := source.(type) {
	case *ast.Field:
		return unwrap(source.Value)
	case *ast.EmbedDecl:
		return unwrap(source.Expr)
	case *ast.Ellipsis:
		return unwrap(source.Type)
	case *ast.ParenExpr:
		return unwrap(source.X)
	}
	return source
}

// namesDefinition reports whether a reference is to a definition or into one.
func namesDefinition(source ast.Node) bool {
	switch source := unwrap(source).(type) {
	case *ast.Ident:
		return strings.HasPrefix(strings.TrimPrefix(source.Name, "_"), "#")
	case *ast.SelectorExpr:
		return namesDefinition(source.X) || namesDefinition(source.Sel)
	case *ast.StructLit: // that only embeds the reference
		return slices.ContainsFunc(source.Elts, func(decl ast.Decl) bool {
			embedded, ok := decl.(*ast.EmbedDecl)
			return ok && namesDefinition(embedded)
		})
	}
	return false
}

func marksDefault(source ast.Node) bool {
	switch source := unwrap(source).(type) {
	case *ast.UnaryExpr:
		return source.Op == token.MUL
	case *ast.BinaryExpr:
		return source.Op == token.OR && (marksDefault(source.X) || marksDefault(source.Y))
	}
	return false
}

func declarations(source ast.Node) []ast.Decl {
	switch source := source.(type) {
	case *ast.StructLit:
		return source.Elts
	case *ast.File:
		return source.Decls
	}
	return nil
}

// opens reports whether decl is ... or [string]: T.
func opens(decl ast.Decl) bool {
	if field, ok := decl.(*ast.Field); ok {
		ident, ok := patternOf(field).(*ast.Ident)
		return ok && (ident.Name == "string" || ident.Name == "_")
	}
	_, ok := decl.(*ast.Ellipsis)
	return ok
}

// patternOf returns the P of [P]: T, or nil for another field.
func patternOf(field *ast.Field) ast.Expr {
	if label, ok := field.Label.(*ast.ListLit); ok && len(label.Elts) == 1 {
		return label.Elts[0]
	}
	return nil
}

// checkIndependent refuses a struct literal that looks at its own fields, for
// those hold the caller's data. CUE's scopes are lexical, so any other
// reference leads to something that is settled at build time.
func (p place) checkIndependent(source ast.Node) error {
	if alias, ok := source.(*ast.Alias); ok {
		return p.refuseLost(alias.Pos(), "an alias", adviceHandler)
	}
	decls := declarations(source)
	for _, decl := range decls {
		if err := p.checkDeclaration(decl, source); err != nil {
			return err
		}
		ident := findIdent(decl, func(ident *ast.Ident) bool {
			return ident.Scope == source && !declaresHelper(decls, ident.Name) || isSelf(ident)
		})
		if ident == nil {
			continue
		}
		if field, ok := decl.(*ast.Field); ok {
			name, _, _ := ast.LabelName(field.Label)
			p = p.at(name)
		}
		return p.refuseLost(ident.Pos(), "a dependence on the value of "+ident.Name, adviceTagged)
	}
	return nil
}

func (p place) checkDeclaration(decl ast.Decl, scope ast.Node) error {
	switch decl := decl.(type) {
	case *ast.Field:
		if _, aliased := patternOf(decl).(*ast.Alias); aliased || decl.Alias != nil {
			return p.refuseLost(decl.Pos(), "an alias", adviceHandler)
		}
	case *ast.EmbedDecl:
		// The cue package shows an embedding without what is later unified
		// into the struct around it.
		if findIdent(decl, func(ident *ast.Ident) bool { return ident.Scope == scope && embeds(decl.Expr, ident) }) != nil {
			return p.refuseLost(decl.Pos(), "embedding a struct's own field", "move it out of the struct")
		}
		return p.checkIndependent(unwrap(decl))
	case *ast.Comprehension:
		// Nor does it show what a comprehension embeds.
		for _, inner := range declarations(decl.Value) {
			if _, ok := inner.(*ast.EmbedDecl); ok {
				return p.refuseLost(inner.Pos(), "embedding under if or for", "declare only fields there")
			}
		}
		return p.checkIndependent(decl.Value)
	}
	return nil
}

// embeds reports whether ident lies in expr outside any field.
func embeds(expr ast.Expr, ident *ast.Ident) bool {
	found := false
	ast.Walk(expr, func(n ast.Node) bool {
		found = found || n == ident
		_, isField := n.(*ast.Field)
		return !isField
	}, nil)
	return found
}

// isSelf reports whether ident is CUE's predeclared self, the enclosing struct.
func isSelf(ident *ast.Ident) bool {
	return ident.Name == "self" && ident.Node == nil
}

// declaresHelper reports whether name is a definition, a hidden field or a let,
// none of which a caller can set.
func declaresHelper(decls []ast.Decl, name string) bool {
	return slices.ContainsFunc(decls, func(decl ast.Decl) bool {
		switch decl := decl.(type) {
		case *ast.LetClause:
			return decl.Ident.Name == name
		case *ast.Field:
			label, ok := decl.Label.(*ast.Ident)
			return ok && label.Name == name && strings.ContainsAny(name[:1], "#_")
		}
		return false
	})
}

// findIdent returns the first identifier under root that matches. A field's
// name is not a reference, and is passed over.
func findIdent(root ast.Node, match func(*ast.Ident) bool) (found *ast.Ident) {
	names := map[ast.Node]bool{}
	ast.Walk(root, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Field:
			names[n.Label] = true
		case *ast.SelectorExpr:
			names[n.Sel] = true
		case *ast.Ident:
			if found == nil && !names[n] && match(n) {
				found = n
			}
		}
		return found == nil
	}, nil)
	return found
}
