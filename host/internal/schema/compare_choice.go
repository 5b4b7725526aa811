package schema

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
)

// A choice is one way of meeting a schema: a branch of each of its unions.
// All of its nodes apply, and their own unions and constants are already taken apart.
type choice struct {
	contract string
	typ      string // "" if the nodes say nothing of it
	nodes    []*node
}

func (ch choice) expected() string { return (&node{Type: ch.typ}).expected() }

// namesFields tells a struct, open or not, from an object that may hold anything.
func (ch choice) namesFields() bool {
	return slices.ContainsFunc(ch.nodes, func(n *node) bool { return len(n.names)+len(n.keyPatterns) > 0 })
}

// choices returns the ways of meeting all of the nodes at once.
func (c *Comparison) choices(contract string, nodes ...*node) []choice {
	c.spend(1)
	choices := []choice{{contract: contract}}
	for _, n := range nodes {
		choices = c.narrow(choices, n)
	}
	return choices
}

func (c *Comparison) narrow(choices []choice, n *node) (narrowed []choice) {
	c.spend(1)
	for _, ch := range choices {
		c.spend(1 + len(ch.nodes))
		if typ, ok := commonType(ch.typ, n.Type); ok {
			narrowed = append(narrowed, choice{ch.contract, typ, append(slices.Clip(ch.nodes), n)})
		}
	}
	for _, part := range n.AllOf {
		narrowed = c.narrow(narrowed, part)
	}
	if n.AnyOf != nil {
		narrowed = c.branch(narrowed, n.AnyOf)
	}
	// One string is as good as another to a type.
	if n.allowed != nil && n.Type != typeString {
		var literals []*node
		for _, value := range n.allowed {
			literals = append(literals, c.literal(value))
		}
		narrowed = c.branch(narrowed, literals)
	}
	return narrowed
}

func (c *Comparison) branch(choices []choice, branches []*node) (branched []choice) {
	for _, n := range branches {
		branched = append(branched, c.narrow(choices, n)...)
	}
	return branched
}

func commonType(a, b string) (typ string, exists bool) {
	if a == typeInteger && b == typeNumber || a == typeNumber && b == typeInteger {
		return typeInteger, true
	}
	return cmp.Or(a, b), a == "" || b == "" || a == b
}

// literal spells out the top level of a constant in keywords.
func (c *Comparison) literal(value any) *node {
	c.spend(4)
	n := &node{Type: typeOf(value)}
	switch value := value.(type) {
	case json.Number:
		c.spend(textSteps(value.String()))
		if d, _ := parseDecimal(value); d.isInteger() {
			n.Type = typeInteger
		}
		n.bounds = boundsOf(&node{Minimum: value, Maximum: value})
	case []any:
		c.spend(len(value))
		n.Items = &node{allowed: append([]any{}, value...)}
	case map[string]any:
		n.Properties, n.AdditionalProperties = map[string]*node{}, &additional{}
		for name, field := range value {
			c.spend(4 + textSteps(name))
			n.Properties[name] = &node{allowed: []any{field}}
		}
		n.names = slices.Sorted(maps.Keys(value))
		n.Required = n.names
	}
	return n
}

// textSteps is the price of hashing or comparing text.
func textSteps(text string) int { return 1 + len(text)/64 }

// canBe reports false if the choice lists the values of a field, and value is not among them.
func (c *Comparison) canBe(ch choice, key, value string) bool {
	nodes, _ := c.field(ch, key)
	return !slices.ContainsFunc(nodes, func(n *node) bool {
		c.spend(len(n.allowed) * textSteps(value))
		return n.allowed != nil && !slices.ContainsFunc(n.allowed, equalTo(value))
	})
}

// field returns the nodes that apply to a key. An open object allows a key for which it has none.
func (c *Comparison) field(ch choice, key string) (nodes []*node, allowed bool) {
	c.spend(1 + len(ch.nodes)*textSteps(key))
	for _, n := range ch.nodes {
		before := len(nodes)
		if property := n.Properties[key]; property != nil {
			nodes = append(nodes, property)
		}
		for _, pattern := range n.keyPatterns {
			if c.spend(1 + len(key)*pattern.steps/8); pattern.key.MatchString(key) {
				nodes = append(nodes, pattern.value)
			}
		}
		if len(nodes) > before || n.AdditionalProperties == nil {
			continue
		}
		if n.AdditionalProperties.schema == nil {
			return nil, false
		}
		nodes = append(nodes, n.AdditionalProperties.schema)
	}
	return nodes, true
}

// elements returns the choices for an item of any of the arrays, or a value of any of the objects.
func (c *Comparison) elements(containers []choice) (elements []choice) {
	for _, ch := range containers {
		if ch.typ == typeObject {
			elements = append(elements, c.values(ch)...)
			continue
		}
		c.spend(len(ch.nodes))
		var items []*node
		for _, n := range ch.nodes {
			if n.Items != nil {
				items = append(items, n.Items)
			}
		}
		elements = append(elements, c.choices(ch.contract, items...)...)
	}
	return elements
}

func (c *Comparison) values(object choice) (values []choice) {
	for _, n := range object.nodes {
		c.spend(1)
		for _, name := range n.names {
			if nodes, allowed := c.field(object, name); allowed {
				values = append(values, c.choices(object.contract, nodes...)...)
			}
		}
		for _, pattern := range n.keyPatterns {
			values = append(values, c.choices(object.contract, pattern.value)...)
		}
		if other := n.AdditionalProperties; other != nil && other.schema != nil {
			values = append(values, c.choices(object.contract, other.schema)...)
		}
	}
	if values == nil {
		return c.choices(object.contract)
	}
	return values
}
