package connect

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
)

// relistEvery is how soon a client hears of a change to the network's tools.
const relistEvery = 30 * time.Second

// Serve offers the network's tools as an MCP server, until its input ends.
func (a *Agent) Serve(ctx context.Context, in io.Reader, out io.Writer, log *slog.Logger) error {
	about := a.current().MCP
	front := server.NewMCPServer(about.Name, about.Version, server.WithToolCapabilities(true), server.WithInstructions(about.Instructions))
	listed, err := a.relist(ctx, front, nil)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(relistEvery):
			}
			err := a.refresh(ctx)
			if err == nil {
				listed, err = a.relist(ctx, front, listed)
			}
			if err != nil && ctx.Err() == nil {
				log.Warn("the network's tools could not be listed again", "error", err)
			}
		}
	}()
	return server.NewStdioServer(front).Listen(ctx, in, out)
}

// relist returns the listing that is now being served.
func (a *Agent) relist(ctx context.Context, front *server.MCPServer, before json.RawMessage) (json.RawMessage, error) {
	var listing struct{ Tools json.RawMessage }
	if err := a.ask(ctx, mcp.MethodToolsList, jsontree.Object{}, &listing); err != nil || bytes.Equal(listing.Tools, before) {
		return before, err
	}
	var theirs []struct {
		Name, Description         string
		InputSchema, OutputSchema json.RawMessage
		Annotations               mcp.ToolAnnotation
	}
	if err := json.Unmarshal(listing.Tools, &theirs); err != nil {
		return before, err
	}
	var tools []server.ServerTool
	for _, their := range theirs {
		tool := mcp.Tool{Name: their.Name, Description: their.Description, RawInputSchema: their.InputSchema, RawOutputSchema: their.OutputSchema, Annotations: their.Annotations}
		if form := a.current().Tools[tool.Name].Signed; form != nil && a.key != nil {
			schema, _ := jsontree.ParseObject(tool.RawInputSchema)
			fields, _ := schema["properties"].(jsontree.Object)
			message, _ := fields[form.Message].(jsontree.Object)
			bundle.Omit(message, form.Signature)
			bundle.Excuse(message, form.Signer)
			tool.RawInputSchema, tool.Description = jsontree.Canonical(schema), tool.Description+" The "+form.Message+" is signed for you; give no signature."
		}
		tools = append(tools, server.ServerTool{Tool: tool, Handler: a.pass})
	}
	front.SetTools(tools...)
	return listing.Tools, nil
}

func (a *Agent) pass(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	arguments, idempotencyKey := []byte(request.Params.RawArguments), ""
	if len(arguments) == 0 || string(arguments) == "null" {
		arguments = []byte("{}")
	}
	if meta := request.Params.Meta; meta != nil {
		idempotencyKey, _ = meta.AdditionalFields[bundle.IdempotencyMeta].(string)
	}
	answer, err := a.Call(ctx, request.Params.Name, arguments, idempotencyKey)
	if err != nil {
		return mcp.NewToolResultError(err.Error()), nil
	}
	result := mcp.NewToolResultText(answer.Text())
	if result.IsError = answer.IsError; answer.Structured != nil {
		result.StructuredContent = answer.Structured
	}
	return result, nil
}
