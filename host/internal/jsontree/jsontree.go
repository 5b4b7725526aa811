// Package jsontree is JSON as the host holds it between parsing and checking:
// maps, slices, strings, json.Number, bool and nil.
package jsontree

import (
	"encoding/json"
	"errors"
	"maps"
	"strings"

	"github.com/skephost/skep/sdk-wasm/wire"
)

// Object is a JSON object.
type Object = map[string]any

// Parse reads any JSON value. The text must not be changed afterwards.
func Parse(text []byte) (any, error) {
	return wire.ParseWith(text, func(number string) any { return json.Number(number) })
}

// ParseObject reads a JSON object.
func ParseObject(text []byte) (Object, error) {
	value, err := Parse(text)
	object, ok := value.(Object)
	if err == nil && !ok {
		return nil, errors.New("must be a JSON object")
	}
	return object, err
}

// Canonical returns the one text of a value: compact, with sorted keys.
func Canonical(value any) []byte { return wire.AppendValue(make([]byte, 0, 1024), value) }

// Merge lays over on top of base, changing neither. Objects merge; anything else replaces.
func Merge(base, over Object) Object {
	merged := Object{}
	maps.Copy(merged, base)
	for key, value := range over {
		below, belowIsObject := base[key].(Object)
		if above, ok := value.(Object); ok && belowIsObject {
			value = Merge(below, above)
		}
		merged[key] = value
	}
	return merged
}

// Text returns a string as it is, and anything else as JSON.
func Text(value any) string {
	if text, isString := value.(string); isString {
		return text
	}
	return string(Canonical(value))
}

// At returns the value at a dotted path of objects, or nil.
func At(value any, path string) any {
	for step := range strings.SplitSeq(path, ".") {
		object, _ := value.(Object)
		value = object[step]
	}
	return value
}
