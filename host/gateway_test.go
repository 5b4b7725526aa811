package host_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/hosttest"
)

func TestSignIn(t *testing.T) {
	h := startProbe(t)
	wallet, other := hosttest.NewWallet(), hosttest.NewWallet()
	h.Post("/auth/challenge", object{"address": "0x12"}).Refusal(400, "invalid_input").Says("address")
	h.Post("/auth/challenge", nil).Refusal(400, "invalid_input").Says("address")

	first, second := h.Proof(wallet), h.Proof(wallet)
	h.Post("/auth/verify", object{"address": wallet.Address, "nonce": first["nonce"]}).Refusal(400, "invalid_input").Says("signature")
	h.Post("/auth/verify", object{"address": other.Address, "nonce": first["nonce"], "signature": first["signature"]}).Refusal(400, "bad_nonce")
	h.Post("/auth/verify", first).Is("scopes", `["read","write"]`, "ok", true)
	h.Post("/auth/verify", first).Refusal(400, "bad_nonce").Says("nonce")

	h.Post("/auth/verify", object{"address": wallet.Address, "nonce": second["nonce"], "signature": other.Sign("x")}).Refusal(400, "bad_signature").Says("signature")
	h.Post("/auth/verify", second).Refusal(400, "bad_nonce")

	stale := h.Proof(wallet)
	agent, _ := h.SignIn(wallet)
	h.Clock.Skip(302 * time.Second)
	h.Post("/auth/verify", stale).Refusal(400, "bad_nonce")
	agent.Tool("whoami", nil).Is("caller", wallet.Address, "role", "wallet")
	h.Clock.Skip(1500 * time.Second)
	agent.Tool("whoami", nil).Refusal(401, "unauthorized")
}

func TestAWalletCanBuildItsOwnToken(t *testing.T) {
	h := startProbe(t)
	wallet, stranger, now := hosttest.NewWallet(), hosttest.NewWallet(), time.Now().Unix()
	h.SignIn(wallet)
	bearing := func(claimed string, signer hosttest.Wallet, audience string, issuedAt, expiresAt int64) hosttest.Client {
		iso := func(at int64) string { return time.Unix(at, 0).UTC().Format("2006-01-02T15:04:05.000Z") }
		signature := signer.Sign(strings.Join([]string{"probe", claimed, audience, "mine", iso(issuedAt), iso(expiresAt)}, " "))
		token := hosttest.Encode(object{"address": claimed, "nonce": "mine", "issuedAt": issuedAt, "expiresAt": expiresAt, "signature": signature})
		return h.With("Authorization", "bEaReR "+base64.RawURLEncoding.EncodeToString([]byte(token)))
	}
	audience := h.URL + "/mcp"
	bearing("0x"+strings.ToUpper(wallet.Address[2:]), wallet, audience, now, now+1800).Tool("whoami", nil).Is("caller", wallet.Address)
	for name, c := range map[string]hosttest.Client{
		"another's signature": bearing(wallet.Address, stranger, audience, now, now+60),
		"never signed in":     bearing(stranger.Address, stranger, audience, now, now+60),
		"another audience":    bearing(wallet.Address, wallet, h.URL+"/other/mcp", now, now+60),
		"too long":            bearing(wallet.Address, wallet, audience, now, now+1801),
		"from the future":     bearing(wallet.Address, wallet, audience, now+600, now+700),
		"from long ago":       bearing(wallet.Address, wallet, audience, -1<<63, now+60),
		"no token":            h.With("Authorization", "Bearer"),
		"garbage":             h.With("Authorization", "Bearer e30"),
	} {
		if reply := c.Tool("hello", nil); reply.Status != 401 {
			t.Errorf("%s: got %d %s", name, reply.Status, reply.Text)
		}
	}
}

func TestEachEndpointKeepsItsAccess(t *testing.T) {
	h := startProbe(t)
	agent, _ := h.SignIn(hosttest.NewWallet())
	h.Tool("hello", nil).Is("role", "public", "caller", "")
	h.Tool("whoami", nil).Refusal(200, "unauthorized")
	h.AsOperator().Tool("whoami", nil).Refusal(200, "unauthorized")
	h.AsOperator().Get("/whoami").Is("role", "public")
	h.AsOperator().Post("/mine/post", nil).Refusal(401, "unauthorized")
	agent.Post("/pause", nil).Refusal(401, "unauthorized")
	agent.Get("/_skep/networks/probe/status").Refusal(401, "unauthorized")
	h.Get("/_skep/networks").Is("networks.0.name", "probe", "networks.0.url", h.URL)
	h.Get("/_skep/networks/probe/manifest").Is("rules.echo.output.properties.n.minimum", 0)
}

func TestAWalletCanBeHeldToSomeScopes(t *testing.T) {
	h := startProbe(t)
	agent, _ := h.SignIn(hosttest.NewWallet())
	agent.Post("/mine/narrow", object{"key": "undeclared"}).Refusal(500, "plugin_failed")
	agent.Post("/mine/narrow", object{"key": "read"}).OK()
	agent.Tool("whoami", nil).OK()
	agent.Tool("count", nil).Refusal(200, "forbidden").Says("write")
	agent.Post("/mine/narrow", object{"key": "write"}).OK()
	agent.Tool("whoami", nil).Refusal(200, "forbidden")
	agent.Tool("count", nil).Is("n", 1)
}

func TestMCPClientsConnectOverBothTransports(t *testing.T) {
	h := startProbe(t)
	wallet := hosttest.NewWallet()
	agent, _ := h.SignIn(wallet)
	headers := map[string]string{"Authorization": agent.Header.Get("Authorization")}
	streamable := func() (*client.Client, error) {
		return client.NewStreamableHttpClient(h.URL+"/mcp", transport.WithHTTPHeaders(headers))
	}
	sse := func() (*client.Client, error) {
		return client.NewSSEMCPClient(h.URL+"/mcp", transport.WithHeaders(headers))
	}
	for _, way := range []struct {
		version string
		connect func() (*client.Client, error)
	}{{"2024-11-05", sse}, {"2025-06-18", streamable}, {mcp.LATEST_PROTOCOL_VERSION, streamable}} {
		t.Run(way.version, func(t *testing.T) {
			ctx := context.Background()
			c, err := way.connect()
			must(t, err)
			defer c.Close()
			must(t, c.Start(ctx))
			hello, err := c.Initialize(ctx, mcp.InitializeRequest{Params: mcp.InitializeParams{ProtocolVersion: way.version}})
			must(t, err)
			tools, err := c.ListTools(ctx, mcp.ListToolsRequest{})
			must(t, err)
			result, err := c.CallTool(ctx, mcp.CallToolRequest{Params: mcp.CallToolParams{Name: "whoami"}})
			must(t, err)
			if text := mcp.GetTextFromContent(result.Content[0]); hello.ProtocolVersion != way.version || len(tools.Tools) != 5 || !strings.Contains(text, wallet.Address) {
				t.Errorf("version %s, %d tools, and whoami says %s", hello.ProtocolVersion, len(tools.Tools), text)
			}
		})
	}
}

func TestArgumentsReachTheHandlerExactly(t *testing.T) {
	h := startProbe(t)
	agent, _ := h.SignIn(hosttest.NewWallet())
	sent := json.RawMessage(`{"z":1.0,"big":123456789012345678901234567890,"twice":1,"twice":2,"half":"\uD83D"}`)
	want := `{"big":123456789012345678901234567890,"half":"\ud83d","twice":2,"z":1}`
	for _, reply := range []hosttest.Reply{agent.Tool("mirror", sent), agent.Listen().Request(hosttest.ToolCall("mirror", sent)).ToolResult()} {
		if reply.Text != want {
			t.Errorf("the handler saw %s, want %s", reply.Text, want)
		}
	}
	for path, want := range map[string]string{
		"/mirror/a%2Fb%20c/7?flag=true&word=lost&junk=1": `{"flag":true,"number":7,"word":"a/b c"}`,
		"/mirror/100%25/7": `{"number":7,"word":"100%"}`,
	} {
		if got := h.Get(path).Text; got != want {
			t.Errorf("%s gave the handler %s, want %s", path, got, want)
		}
	}
	h.Get("/mirror/a/seven").Refusal(400, "invalid_input").Says("number")
}

func TestBadJSONIsRefusedAndChangesNothing(t *testing.T) {
	h := startProbe(t)
	agent, _ := h.SignIn(hosttest.NewWallet())
	paths := []string{"/count", "/mcp", agent.Listen().Endpoint, "/auth/verify"}
	for _, path := range paths {
		for _, body := range []string{`{"a":`, `[{}]`, `{} {}`, "{\"a\":\"\xff\"}", `{"a":1e999}`, `{"a":` + strings.Repeat("[", 500_000)} {
			agent.Post(path, body).Refusal(400, "bad_json")
		}
		agent.Post(path, `{"a":"`+strings.Repeat("x", 1<<20)+`"}`).Refusal(413, "too_large")
	}
	agent.Post("/count", `{"outer":{"inner":tru}}`).Says("outer.inner")

	// With no declared length, the limit is met while reading.
	response, err := http.Post(h.URL+"/count", "application/json", struct{ *strings.Reader }{strings.NewReader(strings.Repeat(" ", 1<<20+1))})
	must(t, err)
	defer response.Body.Close()
	if response.StatusCode != 413 {
		t.Errorf("a chunked body past the limit got %s", response.Status)
	}

	// A client that sends all before it reads still hears why.
	connection, err := net.Dial("tcp", h.Config.Listen)
	must(t, err)
	defer connection.Close()
	_, err = fmt.Fprintf(connection, "POST /count HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s", 20<<20, make([]byte, 20<<20))
	must(t, err)
	if answer, _ := io.ReadAll(connection); !strings.HasPrefix(string(answer), "HTTP/1.1 413") {
		t.Errorf("a plain client got %q", answer)
	}
	h.AsOperator().Get("/_skep/networks/probe/status").Is("journal.entries", 2)
}

func TestLegacySSESessions(t *testing.T) {
	h := startProbe(t)
	wallet := hosttest.NewWallet()
	agent, _ := h.SignIn(wallet)
	stream := agent.Listen()
	if !strings.HasPrefix(stream.Endpoint, "/mcp/messages?sessionId=") {
		t.Errorf("the endpoint is %s", stream.Endpoint)
	}
	ping := object{"jsonrpc": "2.0", "id": "p", "method": "ping"}
	sameWalletAgain, _ := h.SignIn(wallet)
	sameWalletAgain.Post(stream.Endpoint, ping).Refusal(403, "foreign_session")
	h.Post(stream.Endpoint, ping).Refusal(403, "foreign_session")
	agent.Post("/mcp/messages", ping).Refusal(400, "invalid_input")
	agent.Post("/mcp/messages?sessionId=unknown", ping).Refusal(404, "unknown_session")
	agent.Post(stream.Endpoint, object{"hello": 1}).Refusal(400, "invalid_input")
	agent.With("Content-Type", "text/plain").Post(stream.Endpoint, ping).Refusal(400, "invalid_input")

	stream.Request(ping).Is("id", "p", "result", "{}")
	stream.Request(object{"jsonrpc": "2.0", "id": 2, "method": "resources/list"}).Is("error.code", -32601)
	for asked, want := range map[string]string{"2024-11-05": "2024-11-05", "2025-03-26": "2025-03-26", "1999-01-01": "2025-11-25"} {
		stream.Request(object{"jsonrpc": "2.0", "id": 3, "method": "initialize", "params": object{"protocolVersion": asked}}).
			Is("result.protocolVersion", want, "result.capabilities.tools.listChanged", true)
	}

	// A legacy client that reconnects names its version. A Streamable one is told apart by the id that it was given.
	agent.With("Mcp-Protocol-Version", "2025-11-25").Listen()
	hello := agent.Post("/mcp", object{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": object{"protocolVersion": "2025-11-25"}})
	if hello.OK().Header.Get("Mcp-Session-Id") == "" {
		t.Error("initialize gave no session id")
	}

	for range 62 {
		agent.Listen()
	}
	agent.Get("/mcp").Refusal(429, "too_many_streams")
}

func TestMCPAnswersOnlyUnderItsOwnNames(t *testing.T) {
	h := startProbe(t, func(c *host.Config) { c.PublicURL = "https://agents.example/" })
	h.Post("/auth/challenge", object{"address": hosttest.NewWallet().Address}).Is("audience", "https://agents.example/mcp")
	h.With("Host", "agents.example").Tool("hello", nil).OK()
	rebound := h.With("Host", "rebound.example")
	if post, get := rebound.Tool("hello", nil), rebound.Get("/mcp"); post.Status != 403 || get.Status != 403 {
		t.Errorf("another Host got %d and %d", post.Status, get.Status)
	}
}

func TestForwardedAddressesCountOnlyFromAProxy(t *testing.T) {
	h := startProbe(t, func(c *host.Config) {
		c.Proxies = []string{"127.0.0.1", "10.0.0.0/8"}
		c.Limits.Address = host.Rate{Burst: 1, PerSecond: 0.01}
	})
	for i, step := range []struct {
		forwardedFor string
		status       int
	}{
		{"203.0.113.1", 200},
		{"203.0.113.2", 200},
		{"198.51.100.7, 203.0.113.1", 429}, // what the client wrote itself comes first
		{"203.0.113.2:4711, 10.1.2.3", 429},
		{"2001:db8::1", 200},
		{"2001:db8::2", 429},
		{"nonsense", 200},
		{"", 429},
	} {
		reply := h.With("X-Forwarded-For", step.forwardedFor).Get("/peek")
		if reply.Status != step.status {
			t.Errorf("step %d, %q: got %d, want %d", i, step.forwardedFor, reply.Status, step.status)
		}
		if wait := reply.Header.Get("Retry-After"); step.status == 429 && (wait != reply.At("retryAfter") || len(wait) < 2) {
			t.Errorf("step %d: Retry-After is %q, want about 100", i, wait)
		}
	}
}

func TestOnlyAShortAdminKeyIsGuardedByALimitOnTries(t *testing.T) {
	for key, wantAfterGuesses := range map[string]int{"short": 429, hosttest.AdminKey: 200} {
		t.Run(key, func(t *testing.T) {
			const status = "/_skep/networks/probe/status"
			h := startProbe(t, func(c *host.Config) { c.AdminKey = key })
			for range 120 {
				h.With("X-Admin-Key", key).Get(status).OK()
			}
			for i := range 120 {
				h.With("X-Admin-Key", fmt.Sprint("guess", i)).Get(status)
			}
			if got := h.With("X-Admin-Key", key).Get(status).Status; got != wantAfterGuesses {
				t.Errorf("after the guesses, the right key gets %d", got)
			}
		})
	}
}

func TestManyWalletsAtOneAddressShareALimit(t *testing.T) {
	h := startProbe(t, func(c *host.Config) { c.Limits.WalletsAtAddress = host.Rate{Burst: 3, PerSecond: 0.01} })
	for i := range 4 {
		agent, _ := h.SignIn(hosttest.NewWallet())
		if reply := agent.Tool("whoami", nil); (reply.Status == 429) != (i == 3) {
			t.Errorf("wallet %d got %d", i, reply.Status)
		}
	}
}

func TestNetworksShareNothing(t *testing.T) {
	t.Parallel()
	second := probeFile(t, editManifest(t, func(manifest object) { manifest["name"] = "second" }))
	h := hosttest.Start(t, nil, probeFile(t, nil), second)
	other := hosttest.Client{T: t, URL: h.URL + "/second"}
	wallet := hosttest.NewWallet()
	atFirst, _ := h.SignIn(wallet)
	atSecond, _ := other.SignIn(wallet)

	atSecond.Tool("count", nil).Is("n", 1)
	other.With("Authorization", atFirst.Header.Get("Authorization")).Tool("count", nil).Refusal(401, "unauthorized")
	if endpoint := atSecond.Listen().Endpoint; !strings.HasPrefix(endpoint, "/second/mcp/messages?") {
		t.Errorf("the second network's endpoint is %s", endpoint)
	}
	other.Get("/mirror/a/1").Is("word", "a")

	h.Restart() // with no names, in the order of their installs
	h.Get("/peek").Is("count", 0)
	other.Get("/peek").Is("count", 1)
	if got := h.Server.Networks()[1].URL; got != other.URL {
		t.Errorf("the second network is at %s", got)
	}
}
