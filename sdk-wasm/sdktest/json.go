package sdktest

import (
	"slices"
	"testing"

	"github.com/skephost/skep/sdk-wasm/wire"
)

// tree reads what a test has given as JSON.
func tree(t testing.TB, given any) any {
	t.Helper()
	if given == nil {
		return map[string]any{}
	}
	text, isText := given.(string)
	if !isText {
		text = string(wire.AppendValue(nil, given))
	}
	value, err := wire.Parse([]byte(text))
	if err != nil {
		t.Fatalf("a string stands for JSON text, and %s is not: %v", text, err)
	}
	return value
}

// canonical returns it in the form in which the host hands JSON to a module.
func canonical(t testing.TB, given any) []byte {
	t.Helper()
	return wire.AppendValue(nil, tree(t, given))
}

func decode[T any](t testing.TB, text []byte) (value T) {
	t.Helper()
	if err := wire.Unmarshal(text, &value); err != nil {
		t.Fatalf("%s is no %T: %v", text, value, err)
	}
	return value
}

// argument reads what the module has passed to a host function.
func argument[T any](text []byte) (value T) {
	if err := wire.Unmarshal(text, &value); err != nil {
		panic(err)
	}
	return value
}

// covers reports whether two trees are equal, but for fields that only got has.
func covers(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, isObject := got.(map[string]any)
		for name, field := range want {
			if !covers(object[name], field) {
				return false
			}
		}
		return isObject
	case []any:
		list, isList := got.([]any)
		return isList && slices.EqualFunc(list, want, covers)
	}
	return got == want
}
