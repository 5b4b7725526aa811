package bundle

import (
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/jsontree"
)

// IdempotencyMeta is the field of a tool call's _meta that holds its idempotency key.
const IdempotencyMeta = "skep/idempotencyKey"

// PathParameters returns the names of those in a route such as "GET /agent/{address}".
func PathParameters(route string) (names []string) {
	for segment := range strings.SplitSeq(route, "/") {
		if strings.HasPrefix(segment, "{") {
			names = append(names, strings.Trim(segment, "{}"))
		}
	}
	return names
}

// Omit takes a field that is supplied by other means out of an object's JSON Schema.
func Omit(schema jsontree.Object, field string) {
	Excuse(schema, field)
	eachBranch(schema, func(branch jsontree.Object) {
		properties, _ := branch["properties"].(jsontree.Object)
		delete(properties, field)
	})
}

// Excuse only makes it optional.
func Excuse(schema jsontree.Object, field string) {
	eachBranch(schema, func(branch jsontree.Object) {
		if required, listed := branch["required"].([]any); listed {
			branch["required"] = slices.DeleteFunc(required, func(name any) bool { return name == field })
		}
	})
}

func eachBranch(schema jsontree.Object, visit func(jsontree.Object)) {
	visit(schema)
	for _, keyword := range []string{"anyOf", "oneOf", "allOf"} {
		branches, _ := schema[keyword].([]any)
		for _, branch := range branches {
			object, _ := branch.(jsontree.Object)
			eachBranch(object, visit)
		}
	}
}
