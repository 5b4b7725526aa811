package main

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"github.com/skephost/skep/sdk-wasm/wire"
)

func FuzzKeysAreThoseThatEncodingJSONFinds(f *testing.F) {
	f.Add([]byte(`{"z":1, "a\":{" : {"inner":"}"}, "\u0062":["x",{"y":":"}], "z":"\\"}`))
	f.Add([]byte(`[{"a":1}]`))
	f.Fuzz(func(t *testing.T, text []byte) {
		var value wire.Raw
		if wire.Unmarshal(text, &value) != nil {
			return
		}
		var want []string
		decoder := json.NewDecoder(bytes.NewReader(value))
		if opening, _ := decoder.Token(); opening == json.Delim('{') {
			for decoder.More() {
				key, _ := decoder.Token()
				want = append(want, key.(string))
				_ = decoder.Decode(new(json.RawMessage))
			}
		}
		// Only wire keeps an unpaired surrogate.
		if got := keysOf(value); !slices.EqualFunc(got, want, func(a, b string) bool { return a == b || bytes.ContainsRune([]byte(b), '\uFFFD') }) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
