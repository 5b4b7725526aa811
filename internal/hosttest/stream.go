package hosttest

import (
	"bufio"
	"net/http"
	"strings"
)

// Stream is an open legacy SSE connection to /mcp.
type Stream struct {
	Endpoint string // where to post, without the origin
	client   Client
	lines    *bufio.Reader
}

// Listen opens a stream, which the test's end closes.
func (c Client) Listen() *Stream {
	c.T.Helper()
	response := c.Open(http.MethodGet, "/mcp", nil)
	c.T.Cleanup(func() { response.Body.Close() })
	if response.StatusCode != http.StatusOK {
		c.T.Fatalf("GET /mcp: %s", response.Status)
	}
	s := &Stream{client: c, lines: bufio.NewReader(response.Body)}
	name, data := s.Next()
	if name != "endpoint" {
		c.T.Fatalf("the first event is %q, want endpoint", name)
	}
	s.Endpoint = data
	return s
}

// Next waits for an event. Its name is empty once the server has ended the stream.
func (s *Stream) Next() (name, data string) {
	for {
		line, err := s.lines.ReadString('\n')
		field, value, _ := strings.Cut(strings.TrimRight(line, "\r\n"), ": ")
		switch {
		case err != nil:
			return "", ""
		case field == "event":
			name = value
		case field == "data":
			return name, value
		}
	}
}

// Request posts a JSON-RPC request and returns the response from the stream.
func (s *Stream) Request(message any) Reply {
	s.client.T.Helper()
	reply := s.client.Post(s.Endpoint, message).OK()
	if reply.Status != http.StatusAccepted || reply.Text != "Accepted" {
		s.client.T.Fatalf("the post got %d %q, want 202 Accepted", reply.Status, reply.Text)
	}
	_, reply.Text = s.Next()
	return reply
}
