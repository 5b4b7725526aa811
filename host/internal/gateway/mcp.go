package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"mime"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/google/uuid"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// mcpSurface serves a network's tools on /mcp, over Streamable HTTP and legacy SSE.
type mcpSurface struct {
	*surface
	server     *server.MCPServer
	streamable *server.StreamableHTTPServer
	sse        *sseTransport
	hostname   string // the origin's
}

var (
	errForeignHost = refuse(http.StatusForbidden, "foreign_host", "Host: is not a name of this server; its operator sets that as publicURL")
	errNoSession   = refuse(http.StatusMethodNotAllowed, "no_session", "this server keeps no sessions")
)

func newMCP(s *surface) *mcpSurface {
	m := &mcpSurface{surface: s}
	if origin, err := url.Parse(s.options.Origin); err == nil {
		m.hostname = origin.Hostname()
	}
	hooks := new(server.Hooks)
	first := s.network.Program().Manifest.MCP
	m.server = server.NewMCPServer(first.Name, first.Version, server.WithToolCapabilities(true), server.WithHooks(hooks), server.WithToolFilter(asTheClientKnows))
	// mcp-go fixes these when a server is made, and a change may move them.
	hooks.AddAfterInitialize(func(_ context.Context, _ any, _ *mcp.InitializeRequest, result *mcp.InitializeResult) {
		now := s.current().manifest.MCP
		result.ServerInfo.Name, result.ServerInfo.Version, result.Instructions = now.Name, now.Version, now.Instructions
	})
	hooks.AddAfterDiscover(func(_ context.Context, _ any, _ *mcp.DiscoverRequest, result *mcp.DiscoverResult) {
		result.Instructions = s.current().manifest.MCP.Instructions
	})
	// With no sessions there is nothing to leak or expire: the token is all the state a client has.
	m.streamable = server.NewStreamableHTTPServer(m.server, server.WithStateLess(true), server.WithStreamableHTTPLogger(s.options.Log),
		server.WithDisableLocalhostProtection(true)) // guard does that, for every way in
	m.sse = newSSETransport(m, hooks)
	return m
}

// announce lists a version's tools, and tells every client that is listening.
func (m *mcpSurface) announce(program *engine.Program, outputSchemas map[string][]byte) {
	var tools []server.ServerTool
	for name, tool := range program.Manifest.Tools {
		inputSchema := json.RawMessage(`{"type":"object"}`)
		if tool.Input != nil {
			inputSchema = tool.Input.Document
		}
		listing := mcp.NewToolWithRawSchema(name, tool.Description, inputSchema)
		listing.Annotations.ReadOnlyHint, listing.RawOutputSchema = new(program.OnlyReads(tool)), outputSchemas[name]
		tools = append(tools, server.ServerTool{Tool: listing, Handler: m.handleTool})
	}
	m.server.SetTools(tools...)
}

func (m *mcpSurface) mount(router chi.Router) {
	router.Post("/mcp", m.guard(m.post))
	router.Get("/mcp", m.guard(m.get))
	router.Post("/mcp/messages", m.guard(m.sse.post))
	router.Delete("/mcp", m.guard(func(http.ResponseWriter, *http.Request, caller) error { return errNoSession }))
}

func (m *mcpSurface) guard(serve handler) http.HandlerFunc {
	forWallets, forAnyone := m.handle(abi.RoleWallet, serve), m.handle(abi.RolePublic, serve)
	return func(w http.ResponseWriter, r *http.Request) {
		switch e := m.current(); {
		case !m.answersAs(r):
			writeRefusal(w, errForeignHost)
		case m.network.Paused():
			writeRefusal(w, engine.ErrPaused)
		case e.manifest.SignIn == nil, e.hasPublicTools && r.Header.Get("Authorization") == "":
			forAnyone(w, r)
		default:
			forWallets(w, r)
		}
	}
}

// answersAs keeps out a web page that has pointed its own name at this machine, as MCP requires.
func (m *mcpSurface) answersAs(r *http.Request) bool {
	name := (&url.URL{Host: r.Host}).Hostname()
	return net.ParseIP(name) != nil || strings.EqualFold(name, "localhost") || strings.EqualFold(name, m.hostname)
}

func (m *mcpSurface) get(w http.ResponseWriter, r *http.Request, who caller) error {
	// The protocol version does not tell the transports apart: a legacy client sends it too when it reconnects.
	if r.Header.Get(server.HeaderKeySessionID) == "" && !mcp.IsModernProtocol(r.Header.Get(mcp.HeaderProtocolVersion)) {
		return m.stream(w, r, who, m.sse.SSEHandler())
	}
	// mcp-go keys a listening stream by this header, so it must not be the client's to choose.
	r.Header.Set(server.HeaderKeySessionID, uuid.NewString())
	return m.stream(w, r, who, m.streamable)
}

func readMessage(r *http.Request) (jsontree.Object, error) {
	if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType != "application/json" {
		return nil, invalidInput("Content-Type: must be application/json")
	}
	message, err := readObject(r)
	if err == nil && message["jsonrpc"] != mcp.JSONRPC_VERSION {
		return nil, invalidInput(`jsonrpc: must be "2.0"`)
	}
	return message, err
}

func (m *mcpSurface) post(w http.ResponseWriter, r *http.Request, who caller) error {
	message, err := readMessage(r)
	if err != nil {
		return err
	}
	call := takeToolCall(r, who, message)
	if call.plain {
		writeJSON(w, http.StatusOK, m.respond(r.Context(), call))
		return nil
	}
	envelope := jsontree.Canonical(message)
	r = r.WithContext(call.into(r.Context()))
	r.Header.Del(server.HeaderKeySessionID)
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(envelope)), int64(len(envelope))
	switch message["method"] {
	case string(mcp.MethodSubscriptionsListen):
		return m.stream(w, r, who, m.streamable)
	case string(mcp.MethodInitialize):
		// Nothing is kept under this id. It only marks the client's GET as not a legacy one.
		w.Header().Set(server.HeaderKeySessionID, uuid.NewString())
	}
	m.streamable.ServeHTTP(w, r)
	return nil
}
