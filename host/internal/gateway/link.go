package gateway

import (
	"bytes"
	"slices"
)

// beforePath cannot occur inside a JSON string, where its second quote would be escaped.
var beforePath = []byte(`":"/`)

// withLinks puts a URL before each path that one of the fields holds in compact JSON.
// It is done on the way out, so that neither state nor journal depends on where a network is served.
func withLinks(body []byte, fields []string, url string) []byte {
	linked := make([]byte, 0, len(body)+4*len(url))
	for {
		before, after, found := bytes.Cut(body, beforePath)
		if linked = append(linked, before...); !found {
			return linked
		}
		linked = append(linked, `":"`...)
		opening := bytes.LastIndexByte(before, '"')
		if opening > 0 && before[opening-1] != '\\' && slices.Contains(fields, string(before[opening+1:])) {
			linked = append(linked, url...)
		}
		linked, body = append(linked, '/'), after
	}
}
