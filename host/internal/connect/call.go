package connect

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/skephost/skep/host/internal/auth"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
)

// protocolVersion is the first in which results have structured content.
const protocolVersion = "2025-06-18"

// ask makes one MCP request. The host keeps no session, so none is opened.
func (a *Agent) ask(ctx context.Context, method mcp.MCPMethod, params jsontree.Object, result any) error {
	request := jsontree.Canonical(jsontree.Object{"jsonrpc": mcp.JSONRPC_VERSION, "id": "1", "method": string(method), "params": params})
	response := struct {
		Result any
		Error  *struct{ Message string }
	}{Result: result}
	token, err := a.tokenAfter(ctx, "")
	if err != nil {
		return err
	}
	err = exchange(ctx, a.url+"/mcp", request, token, &response)
	// Nothing was done, so it is safe to ask again. A change may have reworded the statement.
	if refused, _ := errors.AsType[*refusal](err); refused != nil && refused.Code == "unauthorized" && token != "" {
		if err = a.refresh(ctx); err == nil {
			token, err = a.tokenAfter(ctx, token)
		}
		if err == nil {
			err = exchange(ctx, a.url+"/mcp", request, token, &response)
		}
	}
	if err == nil && response.Error != nil {
		return errors.New(response.Error.Message)
	}
	return err
}

// Result is what a tool answered.
type Result struct {
	Content    []struct{ Text string }
	Structured json.RawMessage `json:"structuredContent"`
	IsError    bool
}

// Text returns the reply, or the refusal.
func (r *Result) Text() (text string) {
	for _, block := range r.Content {
		text += block.Text
	}
	return text
}

// Call calls a tool with a JSON object, and signs the message in it if the manifest declares one.
func (a *Agent) Call(ctx context.Context, name string, arguments []byte, idempotencyKey string) (*Result, error) {
	input, err := jsontree.ParseObject(arguments)
	if err != nil {
		return nil, fmt.Errorf("the arguments: %w", err)
	}
	if tool := a.current().Tools[name]; tool.Signed != nil && a.key != nil {
		if err := a.sign(tool, input); err != nil {
			return nil, err
		}
	}
	params, result := jsontree.Object{"name": name, "arguments": input}, new(Result)
	if idempotencyKey != "" {
		params["_meta"] = jsontree.Object{bundle.IdempotencyMeta: idempotencyKey}
	}
	return result, a.ask(ctx, mcp.MethodToolsCall, params, result)
}

// sign lets no signature leave unless its message is one that the tool's schema declares.
func (a *Agent) sign(tool bundle.Endpoint, input jsontree.Object) (err error) {
	message, isObject := input[tool.Signed.Message].(jsontree.Object)
	if !isObject || tool.Input == nil {
		return fmt.Errorf("%s: must be a message that the tool declares", tool.Signed.Message)
	}
	delete(message, tool.Signed.Signature) // a model can only have made one up
	if input[tool.Signed.Message], err = auth.SignMessage(a.key, tool.Signed, message); err != nil {
		return err
	}
	return tool.Input.Validate(input)
}
