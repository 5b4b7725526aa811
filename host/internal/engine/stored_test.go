package engine

import (
	"testing"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

func storedAs[V any](key string) abi.Stored {
	return abi.Stored{Key: key, Value: wire.For[V]().Shape()}
}

func TestOnlyAddingOrOnlyDroppingStoredFieldsIsFree(t *testing.T) {
	type parts[T any] struct{ Parts []T }
	before := storedAs[parts[struct{ A, B int }]]("string")
	for _, c := range []struct {
		after abi.Stored
		want  string
	}{
		{storedAs[parts[struct{ A, B, C int }]]("string"), ""},
		{storedAs[parts[*struct{ B int64 }]]("string"), ""},
		{storedAs[parts[wire.Raw]]("string"), ""},
		{storedAs[parts[struct{ A, C int }]]("string"), "value.Parts.* loses B and gains C, as if renamed"},
		{storedAs[parts[struct{ A string }]]("string"), "value.Parts.*.A changes from integer to string"},
		{storedAs[parts[map[string]int]]("string"), "value.Parts.* changes from object to map"},
		{storedAs[parts[struct{ A, B int }]]("int"), "its key changes from (string) to (int)"},
	} {
		if got := misreading(before, c.after); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
