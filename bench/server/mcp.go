package server

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/skephost/skep/internal/hosttest"
)

type transport struct {
	name            string
	protocolVersion string
}

var (
	streamableHTTP = transport{"Streamable HTTP", "2025-06-18"}
	legacySSE      = transport{"legacy SSE", "2024-11-05"}
	transports     = []transport{streamableHTTP, legacySSE}
)

// session is an MCP connection with one call in flight.
type session struct {
	*client
	endpoint string
	lastID   int

	// Over legacy SSE, responses arrive here.
	stream io.Closer
	events *bufio.Reader
}

func (s *session) connect(over transport) error {
	s.endpoint = "/mcp"
	if over == legacySSE {
		if err := s.listen(); err != nil {
			return err
		}
	}
	hello := object{"protocolVersion": over.protocolVersion, "capabilities": object{}, "clientInfo": object{"name": "bench", "version": "1"}}
	if err := s.request("initialize", encode(hello), new(object)); err != nil {
		return err
	}
	s.header.Set("Mcp-Protocol-Version", over.protocolVersion)
	_, _, err := s.do(http.MethodPost, s.endpoint, encode(object{"jsonrpc": "2.0", "method": "notifications/initialized"}))
	return err
}

func (s *session) listen() error {
	response, err := s.open(http.MethodGet, "/mcp", nil) //nolint:bodyclose // closed with the session
	if err != nil {
		return err
	}
	s.stream, s.events = response.Body, bufio.NewReader(response.Body)
	endpoint, err := s.nextEvent()
	if err == nil && !bytes.HasPrefix(endpoint, []byte("/")) {
		return fmt.Errorf("the endpoint %q is not a path", endpoint)
	}
	s.endpoint = string(endpoint)
	return err
}

func (s *session) nextEvent() (data []byte, err error) {
	defer time.AfterFunc(patience, s.close).Stop()
	for {
		line, err := s.events.ReadBytes('\n')
		if err != nil {
			return nil, fmt.Errorf("reading the event stream: %w", err)
		}
		if data, isData := bytes.CutPrefix(line, []byte("data:")); isData {
			return bytes.TrimSpace(data), nil
		}
	}
}

func (s *session) close() {
	if s.stream != nil {
		s.stream.Close()
	}
	s.http.CloseIdleConnections()
}

func (s *session) request(method string, params []byte, result any) error {
	s.lastID++
	message := fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`, s.lastID, method, params)
	text, header, err := s.do(http.MethodPost, s.endpoint, message)
	if err == nil && s.stream != nil {
		text, err = s.nextEvent()
	}
	if err != nil {
		return err
	}
	if id := header.Get("Mcp-Session-Id"); id != "" {
		s.header.Set("Mcp-Session-Id", id)
	}
	response := struct {
		ID            int
		Result, Error any
	}{Result: result}
	if json.Unmarshal(text, &response) != nil || response.ID != s.lastID || response.Error != nil {
		return fmt.Errorf("%s was answered with %.300s", method, text)
	}
	return nil
}

func toolCall(name string, arguments object) (params []byte) {
	return encode(object{"name": name, "arguments": arguments})
}

// callTool returns the text of a tool's result. A refusal is an error.
func (s *session) callTool(params []byte) (string, error) {
	var result struct {
		Content []struct{ Text string }
		IsError bool
	}
	if err := s.request("tools/call", params, &result); err != nil {
		return "", err
	}
	if result.IsError || len(result.Content) != 1 {
		return "", fmt.Errorf("the tool's result is %+v", result)
	}
	return result.Content[0].Text, nil
}

func encode(value any) []byte { return []byte(hosttest.Encode(value)) }
