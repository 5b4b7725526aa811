// Package describe tells agents what a network offers: as OpenAPI, as llms.txt, and as the schemas of its replies.
package describe

import (
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/wire"
)

type object = jsontree.Object

// Network is one version of one, as it is served.
type Network struct {
	*bundle.Manifest
	URL     string
	Replies map[string]wire.Shape // by handler, as far as the protocol has said
}

// reply returns the JSON Schema of an endpoint's reply. It is empty if that may be anything.
func (n Network) reply(endpoint bundle.Endpoint) object {
	handlers := slices.Compact(endpoint.Handlers())
	if endpoint.Then != "" {
		handlers = []string{endpoint.Then}
	}
	var choices []any
	for _, handler := range handlers {
		shape := n.Replies[handler]
		if shape.Type == "" {
			return object{}
		}
		if shape.Nullable = false; endpoint.Grants != nil && shape.Elem == nil {
			shape.Fields = append(slices.Clip(shape.Fields), wire.Field{Key: endpoint.Grants.Field, Optional: true, Shape: wire.Shape{Type: "string"}})
		}
		choices = append(choices, schemaOf(shape))
	}
	if len(choices) == 1 {
		return choices[0].(object)
	}
	either := object{"anyOf": choices}
	if !slices.ContainsFunc(choices, func(choice any) bool { return choice.(object)["type"] != "object" }) {
		either["type"] = "object"
	}
	return either
}

// OutputSchema returns that of a tool, or nil unless it answers with an object, which is all that MCP can describe.
func (n Network) OutputSchema(tool bundle.Endpoint) []byte {
	if schema := n.reply(tool); schema["type"] == "object" {
		return jsontree.Canonical(schema)
	}
	return nil
}

func schemaOf(shape wire.Shape) object {
	if shape.Type == "" {
		return object{}
	}
	schema := object{"type": shape.Type}
	if shape.Nullable {
		schema["type"] = []any{shape.Type, "null"}
	}
	switch {
	case shape.Elem != nil && shape.Type == "array":
		schema["items"] = schemaOf(*shape.Elem)
	case shape.Elem != nil:
		schema["additionalProperties"] = schemaOf(*shape.Elem)
	case len(shape.Fields) > 0:
		properties, required := object{}, []any{}
		for _, field := range shape.Fields {
			if properties[field.Key] = schemaOf(field.Shape); !field.Optional {
				required = append(required, field.Key)
			}
		}
		schema["properties"], schema["required"] = properties, required
	}
	return schema
}

func inOrder[V any](named map[string]V) []string { return slices.Sorted(maps.Keys(named)) }
