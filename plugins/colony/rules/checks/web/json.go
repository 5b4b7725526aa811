package web

import (
	"encoding/json"
	"errors"
	"strings"
)

func (p place) data(source string) {
	if broken, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(source), new(json.RawMessage))); ok {
		p.after(source[:max(broken.Offset-1, 0)]).malformed("not valid JSON: %v", broken)
	}
}

// importMap takes every string in the map for a URL, which leaves no key under which to hide one.
func (p place) importMap(source string) {
	p.data(source)
	tokens := json.NewDecoder(strings.NewReader(source))
	tokens.UseNumber()
	for token, err := tokens.Token(); err == nil; token, err = tokens.Token() {
		if address, ok := token.(string); ok {
			p.url("the import map", address, asCode)
		}
	}
}
