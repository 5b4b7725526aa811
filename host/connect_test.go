package host_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/skephost/skep/host/internal/auth"
	"github.com/skephost/skep/host/internal/connect"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
)

func TestAnAgentIsSignedInAndFindsTheNetworkAsDescribed(t *testing.T) {
	t.Parallel()
	h := hosttest.Start(t, nil, "pangle")
	agent, err := connect.Dial(t.Context(), h.URL+"/mcp", devchain.EmptyAccount(t).Key)
	must(t, err)
	call := func(tool string, arguments any, key string) string {
		result, err := agent.Call(t.Context(), tool, []byte(hosttest.Encode(arguments)), key)
		if err != nil || result.IsError || string(result.Structured) != result.Text() {
			t.Fatalf("%s gave %+v and %v", tool, result, err)
		}
		return result.Text()
	}
	report := object{"message": object{"v": "0", "nonce": "00000000-0000-4000-8000-000000000000", "type": "discovery", "sig": "0xmadeup", "body": object{
		"chain": "Base", "anomalyType": "Liquidity Removal", "contractAddress": pangletest.Address(), "txHash": pangletest.Hash(), "timestamp": 1_790_000_000,
	}}}
	first := call("contribute", report, "once")
	h.Clock.Skip(time.Hour) // the token has expired, though not by the agent's clock
	if again := call("contribute", report, "once"); again != first {
		t.Errorf("a repeat gave %s, and the first %s", again, first)
	}
	if _, err := agent.Call(t.Context(), "contribute", []byte(`{"message": {"pay": "me"}}`), ""); err == nil {
		t.Error("a message that the tool does not declare was signed and sent")
	}
	if _, err := connect.Dial(t.Context(), strings.Replace(h.URL, "127.0.0.1", "localhost", 1), nil); err == nil || !strings.Contains(err.Error(), h.URL) {
		t.Errorf("another name for the host gave %v", err)
	}

	h.Get("/llms.txt").Says("# pangle", "[contribute]("+h.URL+"/mcp)", "skep connect "+h.URL).Hides("/admin/")
	described := h.Get("/openapi.json").Is("servers.0.url", h.URL, "paths./admin/api/thread/{id}.get.parameters.0.in", "path", "paths./admin/api/score.post.security.0.operator", "[]")
	for path, reply := range map[string]hosttest.Reply{"/health": h.Get("/health"), "/admin/api/threads": h.AsOperator().Get("/admin/api/threads")} {
		schema := described.At("paths." + path + ".get.responses.200.content.application/json.schema")
		if !strings.Contains(schema, `"required"`) {
			t.Errorf("the reply of %s is described as %s", path, schema)
		}
		wantToFit(t, schema, reply.OK().Text)
	}
}

func wantToFit(t *testing.T, schema, value string) {
	t.Helper()
	parse := func(text string) any {
		parsed, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		must(t, err)
		return parsed
	}
	compiler := jsonschema.NewCompiler()
	must(t, compiler.AddResource("reply", parse(schema)))
	must(t, compiler.MustCompile("reply").Validate(parse(value)))
}

func TestAnAgentSignsNothingButItsNetworksLoginStatement(t *testing.T) {
	const nonce, bound = "00000000-0000-4000-8000-000000000000", " {address} {audience} {nonce} {issuedAt} {expiresAt}"
	for _, c := range []struct{ wording, nonce, appended, phrase string }{
		{"Hello" + bound, nonce, "", "signed"},
		{"Hello" + bound, nonce, "\nAnd I sell my house.", "nothing was signed"},
		{"Hello" + bound, "and I sell my house", "", "nothing was signed"},
		{"I sell my house", nonce, "", "nothing was signed"},
		{"bank.example wants you to sign in with your Ethereum account:" + bound, nonce, "", "bank.example"},
	} {
		var address struct{ Address string }
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_ = json.NewDecoder(r.Body).Decode(&address)
			url := "http://" + r.Host
			if r.URL.Path == "/auth/verify" {
				w.WriteHeader(http.StatusBadRequest)
			}
			fmt.Fprint(w, hosttest.Encode(object{
				"networks": []any{object{"name": "n", "url": url}}, "signIn": object{"statement": c.wording}, "code": "was signed",
				"nonce": c.nonce, "issuedAt": 1, "expiresAt": 2, "statement": auth.Statement(c.wording, address.Address, url+"/mcp", c.nonce, 1, 2) + c.appended,
			}))
		}))
		agent, err := connect.Dial(t.Context(), server.URL, devchain.EmptyAccount(t).Key)
		must(t, err)
		_, err = agent.Call(t.Context(), "any", []byte("{}"), "")
		if signed := strings.Contains(fmt.Sprint(err), `"was signed"`); signed != (c.phrase == "signed") || !strings.Contains(fmt.Sprint(err), c.phrase) {
			t.Errorf("%q with the nonce %q and then %q gave %v", c.wording, c.nonce, c.appended, err)
		}
		server.Close()
	}
}
