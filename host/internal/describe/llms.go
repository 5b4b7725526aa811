package describe

import (
	"fmt"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// LLMs returns the network's llms.txt.
func (n Network) LLMs() []byte {
	text := fmt.Appendf(nil, "# %s\n\n> %s\n", n.Name, oneLine(n.Description))
	add := func(format string, args ...any) { text = fmt.Appendf(text, format, args...) }
	if n.MCP.Instructions != "" {
		add("\n%s\n", n.MCP.Instructions)
	}
	if n.SignIn != nil {
		add("\nTo sign in, POST {\"address\"} to %[1]s/auth/challenge, sign the reply's statement by EIP-191, and POST {\"address\", \"nonce\", \"signature\"} "+
			"to %[1]s/auth/verify. Send the token as \"Authorization: Bearer TOKEN\". Or let `skep connect %[1]s --key FILE` do all that, as an MCP server on stdio.\n", n.URL)
	}
	add("\nA refusal is {\"code\", \"error\"}. If it has retryAfter, wait that many seconds and ask again.\n")
	list := func(title string, endpoints map[string]bundle.Endpoint, link string) {
		for _, name := range inOrder(endpoints) {
			if endpoint := endpoints[name]; endpoint.Access != abi.RoleOperator {
				add("%s- [%s](%s): %s (%s)\n", title, name, link, oneLine(endpoint.Description), endpoint.Access)
				title = ""
			}
		}
	}
	list("\n## MCP tools\n\n", n.Tools, n.URL+"/mcp")
	list("\n## HTTP routes\n\n", n.Routes, n.URL+"/openapi.json")
	add("\n## Optional\n\n- [Manifest](%s/_skep/networks/%s/manifest): the schema of every input, rule and param\n", strings.TrimSuffix(n.URL, "/"+n.Name), n.Name)
	return text
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
