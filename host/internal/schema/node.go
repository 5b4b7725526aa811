package schema

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
)

const (
	typeNull    = "null"
	typeBoolean = "boolean"
	typeInteger = "integer"
	typeNumber  = "number"
	typeString  = "string"
	typeArray   = "array"
	typeObject  = "object"
)

// A node is one schema or subschema: what FromCUE writes and Compile reads.
// Its keywords are those of subset.json.
type node struct {
	Description string            `json:"description,omitempty"`
	Type        string            `json:"type,omitempty"`
	Default     json.RawMessage   `json:"default,omitempty"`
	Const       json.RawMessage   `json:"const,omitempty"`
	Enum        []json.RawMessage `json:"enum,omitempty"`

	Minimum          json.Number `json:"minimum,omitempty"`
	ExclusiveMinimum json.Number `json:"exclusiveMinimum,omitempty"`
	Maximum          json.Number `json:"maximum,omitempty"`
	ExclusiveMaximum json.Number `json:"exclusiveMaximum,omitempty"`

	MinLength      int    `json:"minLength,omitempty"`
	MaxLength      *int   `json:"maxLength,omitempty"`
	MaxUTF16Length *int   `json:"x-maxUtf16Length,omitempty"`
	Pattern        string `json:"pattern,omitempty"`

	Items    *node `json:"items,omitempty"`
	MinItems int   `json:"minItems,omitempty"`
	MaxItems *int  `json:"maxItems,omitempty"`

	Properties           map[string]*node `json:"properties,omitempty"`
	Required             []string         `json:"required,omitempty"`
	PatternProperties    map[string]*node `json:"patternProperties,omitempty"`
	AdditionalProperties *additional      `json:"additionalProperties,omitempty"`

	Not   *node   `json:"not,omitempty"`
	AllOf []*node `json:"allOf,omitempty"`
	AnyOf []*node `json:"anyOf,omitempty"`

	// Compile derives the rest from the keywords.
	allowed     []any // Const or Enum
	bounds      []bound
	regexp      *regexp.Regexp
	names       []string // of Properties, sorted
	keyPatterns []keyPattern
	tag         string // the property that tells the branches of AnyOf apart
	branchByTag map[string]*node
}

// A keyPattern is one entry of patternProperties.
type keyPattern struct {
	key   *regexp.Regexp
	value *node
	steps int // of key, for each character
}

// additional is the value of additionalProperties: a schema or, if nil, false.
type additional struct {
	schema *node
}

func (a additional) MarshalJSON() ([]byte, error) {
	if a.schema == nil {
		return json.Marshal(false)
	}
	return json.Marshal(a.schema)
}

func (a *additional) UnmarshalJSON(data []byte) error {
	if string(data) == "false" {
		return nil
	}
	return json.Unmarshal(data, &a.schema)
}

// constants returns the only values that n allows, or nil if it lists none.
func (n *node) constants() []json.RawMessage {
	if n.Const != nil {
		return []json.RawMessage{n.Const}
	}
	return n.Enum
}

func (n *node) subschemas() []*node {
	all := slices.Concat([]*node{n.Items, n.Not}, n.AllOf, n.AnyOf)
	for _, byName := range []map[string]*node{n.Properties, n.PatternProperties} {
		for _, name := range slices.Sorted(maps.Keys(byName)) {
			all = append(all, byName[name])
		}
	}
	if n.AdditionalProperties != nil {
		all = append(all, n.AdditionalProperties.schema)
	}
	return slices.DeleteFunc(all, func(sub *node) bool { return sub == nil })
}

// findTag looks for a required property whose constant strings tell the
// branches apart. It returns "" and nil if there is none.
func findTag(branches []*node) (tag string, branchByTag map[string]*node) {
	if len(branches) < 2 {
		return "", nil
	}
	for _, name := range branches[0].Required {
		if index := indexByTag(branches, name); index != nil {
			return name, index
		}
	}
	return "", nil
}

func indexByTag(branches []*node, tag string) map[string]*node {
	index := map[string]*node{}
	for _, branch := range branches {
		property := branch.Properties[tag]
		if property == nil || property.constants() == nil || !slices.Contains(branch.Required, tag) {
			return nil
		}
		for _, constant := range property.constants() {
			var value *string
			if json.Unmarshal(constant, &value) != nil || value == nil || index[*value] != nil {
				return nil
			}
			index[*value] = branch
		}
	}
	return index
}
