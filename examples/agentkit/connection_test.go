package agentkit

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

const lostReply = ""

// scripted is a network whose one tool gives these replies in turn.
type scripted struct {
	*httptest.Server
	replies  []string
	lifetime time.Duration // of a token

	keys    []any
	signIns int
}

func (s *scripted) work(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	reply := s.replies[len(s.keys)]
	s.keys = append(s.keys, request.Params.Meta.AdditionalFields["skep/idempotencyKey"])
	if reply == lostReply {
		s.CloseClientConnections()
	}
	result := mcp.NewToolResultText(reply)
	result.IsError = refusalIn(reply).Code != ""
	return result, nil
}

func (s *scripted) join(t *testing.T) *Connection {
	t.Parallel()
	tools, routes := server.NewMCPServer("scripted", "1"), http.NewServeMux()
	tools.AddTool(mcp.NewTool("work"), s.work)
	routes.Handle("/mcp", server.NewStreamableHTTPServer(tools))
	routes.HandleFunc("/auth/challenge", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"statement":"Hello"}`) })
	routes.HandleFunc("/auth/verify", func(w http.ResponseWriter, _ *http.Request) {
		s.signIns++
		_ = json.NewEncoder(w).Encode(session{"token", time.Now().Add(s.lifetime).Unix()})
	})
	s.Server = httptest.NewServer(routes)
	t.Cleanup(s.Close)

	key, err := LoadOrCreateKey(filepath.Join(t.TempDir(), "agent.key"))
	if err != nil {
		t.Fatal(err)
	}
	c, err := Join(t.Context(), Network{s.URL, "Hello"}, key, log.New(io.Discard, "", 0))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

func TestACallKeepsItsKeyThroughADelayAndALostReply(t *testing.T) {
	s := &scripted{replies: []string{`{"code":"busy","retryAfter":1}`, lostReply, "1", "2"}, lifetime: time.Hour}
	c, began := s.join(t), time.Now()
	for want := 1; want <= 2; want++ {
		var got int
		if err := c.Call(t.Context(), "work", nil, &got); err != nil || got != want {
			t.Fatalf("got %d and %v, want %d", got, err, want)
		}
	}
	if keys := s.keys; keys[0] == nil || keys[1] != keys[0] || keys[2] != keys[0] || keys[3] == keys[0] {
		t.Errorf("the keys were %v, want one for three tries and then another", keys)
	}
	if waited := time.Since(began); waited < 2*time.Second || s.signIns != 1 {
		t.Errorf("it waited %s and signed in %d times", waited, s.signIns)
	}
}

func TestARefusalIsFinalUnlessAShortWaitWouldHelp(t *testing.T) {
	s := &scripted{replies: []string{`{"code":"sold_out"}`, `{"code":"daily_limit","retryAfter":3600}`}, lifetime: time.Hour}
	c := s.join(t)
	for _, code := range []string{"sold_out", "daily_limit"} {
		if err := c.Call(t.Context(), "work", nil, new(any)); !RefusedWith(err, code) {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func TestSignsInAgainBeforeItsTokenEnds(t *testing.T) {
	s := &scripted{replies: []string{"1"}, lifetime: renewalAhead / 2}
	if err := s.join(t).Call(t.Context(), "work", nil, new(any)); err != nil || s.signIns != 2 {
		t.Errorf("got %v after %d sign-ins, want 2", err, s.signIns)
	}
}
