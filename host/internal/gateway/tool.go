package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// toolCall is a tools/call request as the gateway parsed it.
type toolCall struct {
	who            caller
	id             any
	name           string
	arguments      any
	idempotencyKey string

	// Clients name their protocol version from the one on that has structured content. Older ones are spared the copy.
	structured bool

	// plain is true of a well-formed call in a protocol version from before 2026,
	// which asks for nothing but the result. The gateway answers those itself, as
	// mcp-go's handling would cost more than many tools do.
	plain bool
}

// takeToolCall moves a tool's arguments out of the message. mcp-go would parse
// them several times more, and lose large integers and unpaired surrogates.
func takeToolCall(r *http.Request, who caller, message jsontree.Object) *toolCall {
	call := &toolCall{who: who, id: message["id"], idempotencyKey: r.Header.Get("Idempotency-Key")}
	call.structured = r.Header.Get(mcp.HeaderProtocolVersion) != ""
	params, ok := message["params"].(jsontree.Object)
	if !ok || message["method"] != string(mcp.MethodToolsCall) {
		return call
	}
	call.name, _ = params["name"].(string)
	call.arguments = params["arguments"]
	delete(params, "arguments")
	meta, _ := params["_meta"].(jsontree.Object)
	if key, ok := meta[bundle.IdempotencyMeta].(string); ok {
		call.idempotencyKey = key
	}
	switch call.id.(type) {
	case string, json.Number:
		version := r.Header.Get(mcp.HeaderProtocolVersion)
		older := version == "" || mcp.IsValidProtocolVersion(version) && !mcp.IsModernProtocol(version)
		call.plain = older && meta[mcp.MetaKeyProtocolVersion] == nil && params["task"] == nil
	}
	return call
}

type toolCallKey struct{}

func (c *toolCall) into(ctx context.Context) context.Context {
	return context.WithValue(ctx, toolCallKey{}, c)
}

// asTheClientKnows promises no structured content to a client that will get none.
func asTheClientKnows(ctx context.Context, tools []mcp.Tool) []mcp.Tool {
	if call, _ := ctx.Value(toolCallKey{}).(*toolCall); call == nil || !call.structured {
		tools = slices.Clone(tools)
		for i := range tools {
			tools[i].RawOutputSchema = nil
		}
	}
	return tools
}

// handleTool serves the calls that go through mcp-go.
func (m *mcpSurface) handleTool(ctx context.Context, _ mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	text, structured, refused := m.result(ctx, ctx.Value(toolCallKey{}).(*toolCall))
	result := mcp.NewToolResultText(text)
	if result.IsError = refused; structured != nil {
		result.StructuredContent = json.RawMessage(structured)
	}
	return result, nil
}

type toolResponse struct {
	JSONRPC string `json:"jsonrpc"`
	ID      any    `json:"id"`
	Result  struct {
		Content    []textBlock `json:"content"`
		Structured wire.Raw    `json:"structuredContent,omitempty"`
		IsError    bool        `json:"isError,omitempty"`
	} `json:"result"`
}

type textBlock struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

var toolResponses = wire.For[toolResponse]()

// respond returns the JSON-RPC response to a plain call.
func (m *mcpSurface) respond(ctx context.Context, call *toolCall) []byte {
	text, structured, refused := m.result(ctx, call)
	response := toolResponse{JSONRPC: mcp.JSONRPC_VERSION, ID: call.id}
	response.Result.Content, response.Result.Structured, response.Result.IsError = []textBlock{{"text", text}}, structured, refused
	return toolResponses.Append(make([]byte, 0, 128+len(text)*5/4+len(structured)), &response)
}

func (m *mcpSurface) result(ctx context.Context, call *toolCall) (text string, structured []byte, refused bool) {
	reply, err := m.runTool(ctx, call)
	if bad, ok := errors.AsType[argumentError](err); ok {
		return fmt.Sprintf("MCP error %d: %s", mcp.INVALID_PARAMS, bad.Message), nil, true
	} else if err != nil {
		return string(refusalBody(m.refusalFor(err))), nil, true
	}
	if call.structured && m.current().outputSchemas[call.name] != nil && reply.Body[0] == '{' && json.Valid(reply.Body) {
		structured = reply.Body
	}
	return string(reply.Body), structured, false
}

func (m *mcpSurface) runTool(ctx context.Context, call *toolCall) (engine.Reply, error) {
	input, isObject := call.arguments.(jsontree.Object)
	if call.arguments == nil {
		input = jsontree.Object{}
	} else if !isObject {
		return engine.Reply{}, argumentError{invalidInput("arguments: must be an object")}
	}
	return m.inCurrent(func(e *edition) (engine.Reply, error) {
		tool, exists := e.manifest.Tools[call.name]
		if !exists {
			return engine.Reply{}, argumentError{invalidInput(fmt.Sprintf("name: there is no tool %.70q", call.name))}
		}
		return m.call(ctx, e, &tool, call.who, input, call.idempotencyKey)
	})
}
