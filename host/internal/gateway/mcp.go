package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"github.com/google/uuid"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// idempotencyMeta is the field of a tool call's _meta that holds its idempotency key.
const idempotencyMeta = "skep/idempotencyKey"

// mcpSite serves a network's tools on /mcp, over Streamable HTTP and legacy SSE.
type mcpSite struct {
	*site
	server     *server.MCPServer
	streamable *server.StreamableHTTPServer
	sse        *sseTransport
	anyTool    string
	hasPublic  bool
}

func newMCP(s *site) *mcpSite {
	m := &mcpSite{site: s}
	hooks := new(server.Hooks)
	m.server = server.NewMCPServer(s.manifest.MCP.Name, s.manifest.MCP.Version,
		server.WithToolCapabilities(true), server.WithInstructions(s.manifest.MCP.Instructions), server.WithHooks(hooks))
	for name, tool := range s.manifest.Tools {
		inputSchema := json.RawMessage(`{"type":"object"}`)
		if tool.Input != nil {
			inputSchema = tool.Input.Document
		}
		listing := mcp.NewToolWithRawSchema(name, tool.Description, inputSchema)
		listing.Annotations.ReadOnlyHint = new(s.network.Program().OnlyReads(tool))
		m.server.AddTool(listing, m.callTool)
		m.anyTool, m.hasPublic = name, m.hasPublic || tool.Access == abi.RolePublic
	}
	// An unknown tool is answered with a result that the model can read, where
	// mcp-go would answer with a protocol error. So it too must reach callTool.
	hooks.AddBeforeCallTool(func(_ context.Context, _ any, request *mcp.CallToolRequest) { request.Params.Name = m.anyTool })

	var allowedHosts []string
	if origin, err := url.Parse(s.options.Origin); err == nil && s.options.OriginIsKnown {
		allowedHosts = []string{origin.Hostname()}
	}
	// With no sessions there is nothing to leak or expire: the token is all the state a client has.
	m.streamable = server.NewStreamableHTTPServer(m.server,
		server.WithStateLess(true), server.WithAllowedHosts(allowedHosts...), server.WithStreamableHTTPLogger(s.options.Log))
	m.sse = newSSETransport(m, hooks, allowedHosts)
	return m
}

func (m *mcpSite) mount() {
	m.router.Post("/mcp", m.guard(m.post))
	m.router.Get("/mcp", m.guard(m.get))
	m.router.Post("/mcp/messages", m.guard(m.sse.post))
	// The specification's answer from a server that has no session to end.
	m.router.Delete("/mcp", m.guard(func(http.ResponseWriter, *http.Request, caller) error {
		return refuse(http.StatusMethodNotAllowed, "no_session", "this server keeps no sessions")
	}))
}

func (m *mcpSite) guard(serve handler) http.HandlerFunc {
	forWallets, forAnyone := m.handle(abi.RoleWallet, serve), m.handle(abi.RolePublic, serve)
	return func(w http.ResponseWriter, r *http.Request) {
		switch {
		case m.network.Paused():
			writeRefusal(w, engine.ErrPaused)
		case m.auth == nil, m.hasPublic && r.Header.Get("Authorization") == "":
			forAnyone(w, r)
		default:
			forWallets(w, r)
		}
	}
}

func (m *mcpSite) get(w http.ResponseWriter, r *http.Request, who caller) error {
	if r.Header.Get(server.HeaderKeySessionID) == "" && r.Header.Get(mcp.HeaderProtocolVersion) == "" {
		return m.stream(w, r, who, m.sse)
	}
	// mcp-go keys a listening stream by this header, so it must not be the client's to choose.
	r.Header.Set(server.HeaderKeySessionID, uuid.NewString())
	return m.stream(w, r, who, m.streamable)
}

func (m *mcpSite) post(w http.ResponseWriter, r *http.Request, who caller) error {
	message, err := readObject(w, r)
	if err != nil {
		return err
	}
	ctx, envelope := detachArguments(r, who, message)
	r = r.WithContext(ctx)
	r.Header.Del(server.HeaderKeySessionID)
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(envelope)), int64(len(envelope))
	if message["method"] == string(mcp.MethodSubscriptionsListen) {
		return m.stream(w, r, who, m.streamable)
	}
	m.streamable.ServeHTTP(w, r)
	return nil
}

// toolCall is a tools/call request as the gateway parsed it.
type toolCall struct {
	who            caller
	name           string
	arguments      any
	idempotencyKey string
}

type toolCallKey struct{}

// detachArguments moves a tool's arguments from the message into the context.
// mcp-go would parse them several times more, and lose large integers and unpaired surrogates.
func detachArguments(r *http.Request, who caller, message jsontree.Object) (ctx context.Context, envelope []byte) {
	call := &toolCall{who: who, idempotencyKey: r.Header.Get("Idempotency-Key")}
	if params, ok := message["params"].(jsontree.Object); ok && message["method"] == string(mcp.MethodToolsCall) {
		call.name, _ = params["name"].(string)
		call.arguments = params["arguments"]
		delete(params, "arguments")
		meta, _ := params["_meta"].(jsontree.Object)
		if key, ok := meta[idempotencyMeta].(string); ok {
			call.idempotencyKey = key
		}
	}
	return context.WithValue(r.Context(), toolCallKey{}, call), jsontree.Canonical(message)
}

func (m *mcpSite) callTool(ctx context.Context, _ mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	reply, err := m.runTool(ctx, ctx.Value(toolCallKey{}).(*toolCall))
	if err == nil {
		return mcp.NewToolResultText(string(reply.Body)), nil
	}
	if bad, ok := errors.AsType[argumentError](err); ok {
		return mcp.NewToolResultError(fmt.Sprintf("MCP error %d: %s", mcp.INVALID_PARAMS, bad.Message)), nil
	}
	return mcp.NewToolResultError(string(refusalBody(m.refusalFor(err)))), nil
}

func (m *mcpSite) runTool(ctx context.Context, call *toolCall) (engine.Reply, error) {
	tool, exists := m.manifest.Tools[call.name]
	if !exists {
		return engine.Reply{}, argumentError{invalidInput(fmt.Sprintf("name: there is no tool %.70q", call.name))}
	}
	input, isObject := call.arguments.(jsontree.Object)
	if call.arguments == nil {
		input = jsontree.Object{}
	} else if !isObject {
		return engine.Reply{}, argumentError{invalidInput("arguments: must be an object")}
	}
	return m.call(ctx, &tool, call.who, input, call.idempotencyKey)
}
