// Package jsontree is JSON as the host holds it between parsing and checking:
// maps, slices, strings, json.Number, bool and nil.
package jsontree

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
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

// Set returns a copy of base with another value at a dotted path. The value is JSON, but text needs no quotes.
func Set(base Object, path, text string) Object {
	steps := strings.Split(path, ".")
	var current any = base
	for _, step := range steps {
		group, _ := current.(Object)
		current = group[step]
	}
	value, err := Parse([]byte(text))
	_, isText := value.(string)
	if _, wasText := current.(string); err != nil || wasText && !isText {
		value = text
	}
	for _, step := range slices.Backward(steps) {
		value = Object{step: value}
	}
	return Merge(base, value.(Object))
}

// Text returns a string as it is, and anything else as JSON.
func Text(value any) string {
	if text, isString := value.(string); isString {
		return text
	}
	return string(Canonical(value))
}
