package service

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"

	"github.com/skephost/skep/sdk-wasm/wire"
)

// shortestKeyInPath tells a path that may hold an API key from one such as "/api/v3", which honest data may have too.
const shortestKeyInPath = 16

// secrets returns what a server may echo and no plugin or journal may see.
func (a access) secrets(base *url.URL, isPublic bool) []string {
	secrets := slices.Clone(a.credentials)
	if isPublic {
		return secrets
	}
	for segment := range strings.SplitSeq(base.Path, "/") {
		if len(segment) >= shortestKeyInPath {
			secrets = append(secrets, segment)
		}
	}
	return append(secrets, strings.TrimSuffix(base.String(), "/"))
}

// newBlanker overwrites secrets with asterisks, as they are and as JSON or a URL would escape them.
func newBlanker(secrets []string) *strings.Replacer {
	var forms, pairs []string
	for _, secret := range secrets {
		forms = append(forms, secret, url.QueryEscape(secret))
		forHTML, _ := json.Marshal(secret) // a string always encodes
		for _, quoted := range [][]byte{wire.Marshal(secret), forHTML} {
			inJSON := string(quoted[1 : len(quoted)-1])
			forms = append(forms, inJSON, strings.ReplaceAll(inJSON, "/", `\/`))
		}
	}
	slices.SortFunc(forms, func(a, b string) int { return len(b) - len(a) }) // one may start with another
	for _, form := range forms {
		pairs = append(pairs, form, strings.Repeat("*", len(form)))
	}
	return strings.NewReplacer(pairs...)
}
