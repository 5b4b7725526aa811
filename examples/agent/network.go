package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
)

type object = map[string]any

// network is a signed-in MCP connection.
type network struct {
	client *client.Client
	key    key
}

func join(ctx context.Context, url string, key key) (*network, error) {
	token, err := signIn(ctx, url, key)
	if err != nil {
		return nil, fmt.Errorf("sign in: %w", err)
	}
	c, err := client.NewStreamableHttpClient(url+"/mcp",
		transport.WithHTTPBasicClient(httpClient), transport.WithHTTPHeaders(map[string]string{"Authorization": "Bearer " + token}))
	if err != nil {
		return nil, err
	}
	if err = c.Start(ctx); err == nil {
		hello := mcp.InitializeParams{ClientInfo: mcp.Implementation{Name: "example-agent", Version: "1"}}
		_, err = c.Initialize(ctx, mcp.InitializeRequest{Params: hello})
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("connect: %w", err), c.Close())
	}
	return &network{c, key}, nil
}

func (n *network) close() { n.client.Close() }

// refusal is a tool's no.
type refusal struct {
	Code    string `json:"code"`
	Message string `json:"error"`
}

func (r *refusal) Error() string { return fmt.Sprintf("refused: %q", r.Message) }

func refusedWith(err error, codes ...string) bool {
	r, ok := errors.AsType[*refusal](err)
	return ok && slices.Contains(codes, r.Code)
}

func (n *network) call(ctx context.Context, tool string, arguments object, reply any) error {
	result, err := n.client.CallTool(ctx, mcp.CallToolRequest{Params: mcp.CallToolParams{Name: tool, Arguments: arguments}})
	if err != nil {
		return fmt.Errorf("%s: %w", tool, err)
	}
	if len(result.Content) == 0 {
		return fmt.Errorf("%s: the result is empty", tool)
	}
	text := mcp.GetTextFromContent(result.Content[0])
	if result.IsError {
		r := &refusal{Message: text}
		_ = json.Unmarshal([]byte(text), r) // a bad argument is refused in plain text
		return fmt.Errorf("%s: %w", tool, r)
	}
	return json.Unmarshal([]byte(text), reply)
}

// contribute signs and sends a message, and returns its thread's id. task is empty unless it is a reply.
func (n *network) contribute(ctx context.Context, messageType, task string, body object) (threadID string, err error) {
	message, err := signedMessage(n.key, messageType, task, body)
	if err != nil {
		return "", err
	}
	var receipt struct {
		ThreadID string `json:"threadId"`
	}
	err = n.call(ctx, "contribute", object{"message": message}, &receipt)
	return receipt.ThreadID, err
}

// page is a reply of discover, or of knowledge_read about one thread.
type page struct {
	Threads    []thread  `json:"threads"`
	Thread     thread    `json:"thread"`
	Messages   []message `json:"messages"`
	NextCursor string    `json:"nextCursor"`
}

// pages calls a tool until it gives no further cursor. An error is the last thing yielded.
func (n *network) pages(ctx context.Context, tool string, arguments object) iter.Seq2[page, error] {
	return func(yield func(page, error) bool) {
		for arguments := maps.Clone(arguments); ; {
			var p page
			err := n.call(ctx, tool, arguments, &p)
			if !yield(p, err) || err != nil || p.NextCursor == "" {
				return
			}
			arguments["cursor"] = p.NextCursor
		}
	}
}
