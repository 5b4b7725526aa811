// Package agentkit is what the example agents have in common: a key, sign-in, patient calls over MCP, and sending transactions.
package agentkit

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
)

const (
	patience     = 5 * time.Minute // the longest that one call waits on refusals, in all
	lostReplies  = 3               // that one call puts up with
	renewalAhead = time.Minute     // of a token's end
)

// Object is a JSON object.
type Object = map[string]any

// Network says where to sign in.
type Network struct {
	URL string

	// The only text that the agent signs to do so, as the network's manifest has it: with {address}, {audience} and the like.
	Statement string
}

// Connection is a signed-in MCP client, for one goroutine.
type Connection struct {
	Key Key

	network Network
	session session
	client  *client.Client
	log     *log.Logger
}

// Join signs in and connects.
func Join(ctx context.Context, network Network, key Key, log *log.Logger) (_ *Connection, err error) {
	network.URL = strings.TrimRight(network.URL, "/")
	c := &Connection{Key: key, network: network, log: log}
	if err := c.staySignedIn(ctx); err != nil {
		return nil, err
	}
	c.client, err = client.NewStreamableHttpClient(network.URL+"/mcp", transport.WithHTTPBasicClient(HTTPClient), transport.WithHTTPHeaderFunc(c.headers))
	if err != nil {
		return nil, err
	}
	if err = c.client.Start(ctx); err == nil {
		hello := mcp.InitializeParams{ClientInfo: mcp.Implementation{Name: "example-agent", Version: "1"}}
		_, err = c.client.Initialize(ctx, mcp.InitializeRequest{Params: hello})
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("connect: %w", err), c.client.Close())
	}
	return c, nil
}

// Close ends the connection.
func (c *Connection) Close() { c.client.Close() }

func (c *Connection) headers(context.Context) map[string]string {
	return map[string]string{"Authorization": "Bearer " + c.session.Token}
}

func (c *Connection) staySignedIn(ctx context.Context) (err error) {
	if time.Until(time.Unix(c.session.ExpiresAt, 0)) > renewalAhead {
		return nil
	}
	if c.session, err = signIn(ctx, c.network, c.Key); err != nil {
		return fmt.Errorf("sign in: %w", err)
	}
	return nil
}

// Call calls a tool and decodes its reply. It waits out a refusal that says when to come back, and asks again if a reply is lost.
// Every try has the same idempotency key, so the network acts only once.
func (c *Connection) Call(ctx context.Context, tool string, arguments Object, reply any) error {
	request := mcp.CallToolRequest{Params: mcp.CallToolParams{
		Name: tool, Arguments: arguments, Meta: mcp.NewMetaFromMap(Object{"skep/idempotencyKey": uuid.NewString()}),
	}}
	for giveUp, lost := time.Now().Add(patience), 0; ; {
		err := c.try(ctx, request, reply)
		if err == nil {
			return nil
		}
		var wait time.Duration
		if refusal, refused := errors.AsType[*Refusal](err); refused {
			wait = refusal.wait()
		} else if _, unanswered := errors.AsType[*transport.Error](err); unanswered && lost < lostReplies && ctx.Err() == nil {
			wait, lost = time.Second<<lost, lost+1
		}
		if wait <= 0 || wait > time.Until(giveUp) {
			return fmt.Errorf("%s: %w", tool, err)
		}
		c.log.Printf("%s: %v; waiting", tool, err)
		if err := Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

func (c *Connection) try(ctx context.Context, request mcp.CallToolRequest, reply any) error {
	if err := c.staySignedIn(ctx); err != nil {
		return err
	}
	result, err := c.client.CallTool(ctx, request)
	if err != nil {
		return err
	} else if len(result.Content) == 0 {
		return errors.New("the result is empty")
	}
	text := mcp.GetTextFromContent(result.Content[0])
	if result.IsError {
		return refusalIn(text)
	}
	return json.Unmarshal([]byte(text), reply)
}
