// Package schema carries a bundle's CUE constraints to the host as JSON Schema.
//
// CUE has no cost limit, so the host never evaluates a bundle's. At build time
// [FromCUE] translates a constraint, or refuses it if any part would be lost.
// At run time [Compile] admits only the subset of JSON Schema that FromCUE
// emits, in which checking a value costs at most the size of the schema times
// the size of the value. A [Comparison] holds a module's types against schemas.
package schema

// A Schema checks JSON values. It is safe for concurrent use.
type Schema struct {
	root *node
}

// Validate returns nil or a *[Violation]. The same value always gives the same
// violation, however many faults it has.
//
// The value is a tree of map[string]any, []any, string, json.Number, bool and
// nil. A string may hold unpaired surrogates as WTF-8; each is one character.
func (s *Schema) Validate(v any) error {
	if violation := s.root.check(v); violation != nil {
		return violation
	}
	return nil
}

// PropertyType returns the JSON Schema type of a top-level property, leaving
// null aside. It returns "" if the property is not declared or has no one type.
func (s *Schema) PropertyType(name string) string {
	return soleType(s.root.declarations(name))
}

// declarations finds a property in n or, failing that, in its branches.
func (n *node) declarations(name string) []*node {
	if property, ok := n.Properties[name]; ok {
		return []*node{property}
	}
	var found []*node
	for _, branch := range n.AnyOf {
		found = append(found, branch.declarations(name)...)
	}
	return found
}

func soleType(nodes []*node) string {
	sole := ""
	for _, n := range nodes {
		t := n.Type
		if t == typeNull {
			continue
		}
		if t == "" {
			t = soleType(n.AnyOf)
		}
		if t == "" || sole != "" && t != sole {
			return ""
		}
		sole = t
	}
	return sole
}
