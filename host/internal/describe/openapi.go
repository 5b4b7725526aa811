package describe

import (
	"net/http"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// OpenAPI describes the network's routes and its sign-in, in version 3.1.
func (n Network) OpenAPI() []byte {
	paths := object{}
	add := func(name string, operation object) {
		method, path, _ := strings.Cut(name, " ")
		paths[path] = jsontree.Merge(asObject(paths[path]), object{strings.ToLower(method): operation})
	}
	for name, route := range n.Routes {
		add(name, operation(name, route, n.reply(route)))
	}
	if n.SignIn != nil {
		add("POST /auth/challenge", signInStep("Get a statement for a wallet to sign by EIP-191.", []string{"address"}, []string{"nonce", "statement", "audience"}))
		add("POST /auth/verify", signInStep("Trade that signature for a token.", []string{"address", "nonce", "signature"}, []string{"token"}))
	}
	return jsontree.Canonical(object{
		"openapi": "3.1.0",
		"info":    object{"title": n.Name, "version": n.Version, "description": n.Description},
		"servers": []any{object{"url": n.URL}},
		"paths":   paths,
		"components": object{
			"securitySchemes": object{
				string(abi.RoleWallet):   object{"type": "http", "scheme": "bearer", "description": "The token from /auth/verify."},
				string(abi.RoleOperator): object{"type": "apiKey", "in": "header", "name": "X-Admin-Key"},
			},
			"responses": object{"refusal": object{
				"description": "A no. Match on code; retryAfter, in seconds, says that waiting can help.",
				"content":     asJSON(withTexts("code", "error")),
			}},
		},
	})
}

func asObject(value any) object {
	found, _ := value.(object)
	return found
}

func asJSON(schema object) object { return object{"application/json": object{"schema": schema}} }

func withTexts(names ...string) object {
	properties, required := object{}, []any{}
	for _, name := range names {
		properties[name], required = object{"type": "string"}, append(required, name)
	}
	return object{"type": "object", "properties": properties, "required": required}
}

func responses(reply object) object {
	return object{"200": object{"description": "A yes.", "content": asJSON(reply)}, "default": object{"$ref": "#/components/responses/refusal"}}
}

func signInStep(summary string, takes, gives []string) object {
	return object{"summary": summary, "requestBody": object{"required": true, "content": asJSON(withTexts(takes...))}, "responses": responses(withTexts(gives...))}
}

// operation takes a route's one input apart into the path, and the query or the body.
func operation(name string, route bundle.Endpoint, reply object) object {
	input := object{"type": "object"}
	if route.Input != nil {
		input, _ = jsontree.ParseObject(route.Input.Document) // it has compiled
		delete(input, "$schema")
	}
	fields, parameters := asObject(input["properties"]), []any{}
	for _, field := range bundle.PathParameters(name) {
		parameters = append(parameters, object{"name": field, "in": "path", "required": true, "schema": jsontree.Merge(object{"type": "string"}, asObject(fields[field]))})
		bundle.Omit(input, field)
	}
	described := object{"summary": route.Description, "responses": responses(reply)}
	if strings.HasPrefix(name, http.MethodGet) {
		required, _ := input["required"].([]any)
		for _, field := range inOrder(fields) {
			parameters = append(parameters, object{"name": field, "in": "query", "required": slices.Contains(required, any(field)), "schema": fields[field]})
		}
	} else {
		described["requestBody"] = object{"content": asJSON(input)}
	}
	if described["parameters"] = parameters; route.Access != abi.RolePublic {
		described["security"] = []any{object{string(route.Access): []any{}}}
	}
	return described
}
