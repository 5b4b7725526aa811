//go:build wasip1

package main

import (
	"encoding/json"

	"github.com/skephost/skep/sdk-wasm/wire"
)

type codec[T any] struct {
	decode func(text []byte) *T
	encode func(value *T) []byte
}

// wireCodec reuses its buffer, as skep's SDK does.
func wireCodec[T any]() codec[T] {
	c, scratch := wire.For[T](), make([]byte, 0, 4096)
	return codec[T]{
		decode: func(text []byte) *T {
			value := new(T)
			must(c.Decode(text, value))
			return value
		},
		encode: func(value *T) []byte { return c.Append(scratch, value) },
	}
}

func jsonCodec[T any]() codec[T] {
	return codec[T]{
		decode: func(text []byte) *T {
			value := new(T)
			must(json.Unmarshal(text, value))
			return value
		},
		encode: func(value *T) []byte {
			text, err := json.Marshal(value)
			must(err)
			return text
		},
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
