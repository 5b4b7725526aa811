package web

import (
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// maxHops bounds how many variables and properties an expression is followed through.
const maxHops = 24

var (
	// Other ways to the objects that the rules name.
	synonyms = byWord(map[string]string{
		"window self globalThis top parent opener window.frames document.defaultView": "window",
		"document.location":              "location",
		"clientInformation":              "navigator",
		"Function.prototype.constructor": "Function",
	})
	ofAnyObject = byWord(map[string]string{"contentWindow defaultView": "window", "ownerDocument contentDocument": "document"})

	// An event handler sees the document's properties as variables.
	seenByHandlers = setOf("cookie defaultView write writeln")
)

// global returns the name by which the rules know what an expression may yield, such as "document.cookie", or nothing.
func (f *flow) global(expr js.IExpr) string { return f.globalWithin(expr, maxHops) }

func (f *flow) globalWithin(expr js.IExpr, hops int) string {
	if f.hops, hops = f.hops+1, hops-1; hops < 0 {
		return ""
	}
	switch expr := expr.(type) {
	case *js.Var:
		return f.globalOfVariable(declared(expr), hops)
	case *js.LiteralExpr:
		if f.outerThis[expr] {
			return "window"
		}
	case *js.DotExpr, *js.IndexExpr:
		object, key := f.member(expr)
		if key == "constructor" && f.isFunction(object) {
			return "Function"
		}
		return property(f.globalWithin(object, hops), key)
	case *js.CallExpr:
		if function, key := f.member(expr.X); key == "bind" {
			return f.globalWithin(function, hops)
		}
	}
	return f.firstGlobal(outcomes(expr), hops)
}

func (f *flow) globalOfVariable(variable *js.Var, hops int) string {
	name, known := f.globals[variable]
	if known {
		return name
	}
	f.globals[variable] = "" // which ends a cycle
	if name = f.globalName(variable); f.isHandler && seenByHandlers[name] {
		name = property("document", name)
	} else if name = watched(name); name == "" {
		name = f.firstGlobal(f.values[variable], hops)
	}
	f.globals[variable] = name
	return name
}

func (f *flow) firstGlobal(values []js.IExpr, hops int) string {
	for _, value := range values {
		if name := f.globalWithin(value, hops); name != "" {
			return name
		}
	}
	return ""
}

func property(object, key string) string {
	switch {
	case ofAnyObject[key] != "":
		return ofAnyObject[key]
	case object == "":
		return ""
	case object == "window" && key != "frames":
		return watched(key)
	}
	return watched(object + "." + key)
}

// watched returns the usual name of a global that the rules care about, or that leads to one.
func watched(name string) string {
	if synonym, ok := synonyms[name]; ok {
		return synonym
	} else if watchedNames[name] {
		return name
	}
	return ""
}

func withOwners(names ...string) set {
	all := set{}
	for _, name := range names {
		for all[name] = true; strings.Contains(name, "."); all[name] = true {
			name = name[:strings.LastIndex(name, ".")]
		}
	}
	return all
}

// member takes a property access apart. The key is empty unless the source shows what it is.
func (f *flow) member(expr js.IExpr) (object js.IExpr, key string) {
	switch expr := ungrouped(expr).(type) {
	case *js.DotExpr:
		if name, ok := expr.Y.(js.LiteralExpr); ok {
			key = jsUnescaped(name.Data)
		}
		return expr.X, key
	case *js.IndexExpr:
		return expr.X, f.key(expr.Y)
	}
	return nil, ""
}

// isFunction knows the usual ways to a function whose constructor is then taken.
func (f *flow) isFunction(expr js.IExpr) bool {
	if variable, ok := expr.(*js.Var); ok && len(f.values[declared(variable)]) > 0 {
		expr = f.values[declared(variable)][0]
	}
	if call, ok := expr.(*js.CallExpr); ok && len(call.Args.List) == 1 {
		if _, key := f.member(call.X); key == "getPrototypeOf" {
			expr = call.Args.List[0].Value
		}
	}
	switch ungrouped(expr).(type) {
	case *js.FuncDecl, *js.ArrowFunc, *js.ClassDecl:
		return true
	}
	object, key := f.member(expr)
	_, ofAnArray := object.(*js.ArrayExpr)
	return key == "constructor" || ofAnArray && key != ""
}
