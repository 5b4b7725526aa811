package web

import (
	"github.com/tdewolff/parse/v2/js"
)

// flow is what a script's variables may hold, in whatever order its statements run.
type flow struct {
	isHandler bool
	values    map[*js.Var][]js.IExpr
	unpacked  []js.IExpr // the properties that patterns read, as if written out
	imported  set
	unsure    map[*js.Var]bool // declared, and yet perhaps the browser's global of that name
	outerThis map[js.IExpr]bool
	globals   map[*js.Var]string // remembers [flow.global]
	hops      int                // taken by it, and not yet paid for
}

// Names of the browser's that scripts often take for variables of their own.
var everydayNames = setOf("top parent self open opener navigation")

func traceFlow(tree *js.AST, isHandler bool) *flow {
	f := &flow{
		isHandler: isHandler, values: map[*js.Var][]js.IExpr{}, imported: set{},
		unsure: map[*js.Var]bool{}, outerThis: map[js.IExpr]bool{}, globals: map[*js.Var]string{},
	}
	var calls []*js.CallExpr
	isModule := false
	walk(tree, func(node js.INode) bool {
		switch node := node.(type) {
		case *js.BindingElement:
			f.bind(node.Binding, node.Default)
		case *js.BinaryExpr:
			if node.Op == js.AddEqToken {
				f.bind(node.X, &js.BinaryExpr{Op: js.AddToken, X: node.X, Y: node.Y})
			} else if isAssignment(node.Op) {
				f.bind(node.X, node.Y)
			}
		case *js.FuncDecl:
			if node.Name != nil {
				f.bind(node.Name, node)
				// The parser lets a function out of its block, which strict code does not.
				around := node.Body.Parent
				f.unsure[declared(node.Name)] = node.Name.Decl == js.FunctionDecl && around != around.Func
			}
		case *js.CallExpr:
			calls = append(calls, node)
		case *js.ExportStmt:
			isModule = true
		case *js.ImportStmt:
			isModule, f.imported[string(node.Default)] = true, true
			for _, alias := range node.List {
				f.imported[string(alias.Binding)] = true
			}
		}
		return true
	})
	f.passArguments(calls)
	if !isModule && !isHandler {
		f.noteGlobalScope(tree)
	}
	return f
}

func isAssignment(op js.TokenType) bool {
	return op == js.EqToken || op == js.OrEqToken || op == js.AndEqToken || op == js.NullishEqToken || op == js.AddEqToken
}

// noteGlobalScope allows for a script's outermost var and this, which belong to the window.
func (f *flow) noteGlobalScope(tree *js.AST) {
	for _, variable := range tree.Declared {
		if variable.Decl == js.VariableDecl {
			f.unsure[variable] = true
		}
	}
	walk(tree, func(node js.INode) bool {
		switch node := node.(type) {
		case *js.FuncDecl, *js.MethodDecl, *js.ClassDecl:
			return false
		case *js.LiteralExpr:
			if node.TokenType == js.ThisToken {
				f.outerThis[node] = true
			}
		}
		return true
	})
}

// passArguments follows calls of a function that is written in place or named by a variable.
func (f *flow) passArguments(calls []*js.CallExpr) {
	for _, call := range calls {
		callee := ungrouped(call.X)
		if variable, ok := callee.(*js.Var); ok && len(f.values[declared(variable)]) == 1 {
			callee = f.values[declared(variable)][0]
		}
		var params []js.BindingElement
		switch function := callee.(type) {
		case *js.FuncDecl:
			params = function.Params.List
		case *js.ArrowFunc:
			params = function.Params.List
		}
		for i := range min(len(params), len(call.Args.List)) {
			if name, ok := params[i].Binding.(*js.Var); ok {
				f.bind(name, call.Args.List[i].Value)
			}
		}
	}
}

// bind notes that a variable or a pattern is given a value.
func (f *flow) bind(target js.INode, value js.IExpr) {
	if value == nil {
		return
	}
	switch target := target.(type) {
	case *js.Var:
		f.values[declared(target)] = append(f.values[declared(target)], value)
	case *js.BindingObject:
		for _, item := range target.List {
			f.unpack(item.Value.Binding, value, item.Key)
		}
	case *js.ObjectExpr:
		for _, property := range target.List {
			f.unpack(property.Value, value, property.Name)
		}
	}
}

func (f *flow) unpack(target js.INode, object js.IExpr, key *js.PropertyName) {
	if key == nil {
		return
	}
	var member js.IExpr = &js.IndexExpr{X: object, Y: &key.Literal}
	if key.IsComputed() {
		member = &js.IndexExpr{X: object, Y: key.Computed}
	} else if key.Literal.TokenType == js.IdentifierToken {
		member = &js.DotExpr{X: object, Y: key.Literal}
	}
	f.unpacked = append(f.unpacked, member)
	f.bind(target, member)
}

func declared(variable *js.Var) *js.Var {
	for variable.Link != nil {
		variable = variable.Link
	}
	return variable
}

// globalName returns a variable's name if it is the browser's and not the script's.
func (f *flow) globalName(variable *js.Var) string {
	variable = declared(variable)
	if variable.Decl != js.NoDecl && (!f.unsure[variable] || everydayNames[string(variable.Data)]) || f.imported[string(variable.Data)] {
		return ""
	}
	return jsUnescaped(variable.Data)
}

func ungrouped(expr js.IExpr) js.IExpr {
	for {
		group, ok := expr.(*js.GroupExpr)
		if !ok {
			return expr
		}
		expr = group.X
	}
}

// outcomes returns the operands of which an expression yields one, or nothing if it is not of that kind.
func outcomes(expr js.IExpr) []js.IExpr {
	switch expr := expr.(type) {
	case *js.GroupExpr:
		return []js.IExpr{expr.X}
	case *js.CommaExpr:
		return expr.List[len(expr.List)-1:]
	case *js.CondExpr:
		return []js.IExpr{expr.X, expr.Y}
	case *js.BinaryExpr:
		switch expr.Op {
		case js.OrToken, js.NullishToken:
			return []js.IExpr{expr.X, expr.Y}
		case js.AndToken, js.EqToken:
			return []js.IExpr{expr.Y}
		}
	}
	return nil
}
