package main

import (
	"bytes"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

var keyCodec = wire.For[string]()

// keysOf returns an object's keys as they were written. It takes only valid JSON, in which a key is the string before a colon.
func keysOf(text []byte) (keys []string) {
	if !bytes.HasPrefix(text, []byte("{")) {
		return nil
	}
	var lastString []byte
	for i, depth := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
		case '"':
			lastString = leadingString(text[i:])
			i += len(lastString) - 1
		case ':':
			if depth == 1 {
				keys = append(keys, *sdk.Decode(keyCodec, lastString))
			}
		}
	}
	return keys
}

func leadingString(text []byte) []byte {
	end := 1
	for ; text[end] != '"'; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	return text[:end+1]
}
