package hosttest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
)

var httpClient = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// Object is a JSON object to send.
type Object = map[string]any

// Client makes requests of one network.
type Client struct {
	T      testing.TB
	URL    string
	Header http.Header
}

// With returns a client that sends one more header.
func (c Client) With(name, value string) Client {
	if c.Header = c.Header.Clone(); c.Header == nil {
		c.Header = http.Header{}
	}
	c.Header.Set(name, value)
	return c
}

// AsOperator returns a client that sends the admin key.
func (c Client) AsOperator() Client { return c.With("X-Admin-Key", AdminKey) }

// Get makes a GET request.
func (c Client) Get(path string) Reply { return c.Do(http.MethodGet, path, nil) }

// Post makes a POST request.
func (c Client) Post(path string, body any) Reply { return c.Do(http.MethodPost, path, body) }

// Open sends a request and leaves its response unread. A string is sent as it is, anything else as JSON.
func (c Client) Open(method, path string, body any) *http.Response {
	c.T.Helper()
	text, isText := body.(string)
	if !isText && body != nil {
		text = Encode(body)
	}
	request, err := http.NewRequest(method, c.URL+path, strings.NewReader(text))
	if err != nil {
		c.T.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/json")
	for name, values := range c.Header {
		request.Header[name] = values
	}
	request.Host = c.Header.Get("Host")
	response, err := httpClient.Do(request)
	if err != nil {
		c.T.Fatal(err)
	}
	return response
}

// Do makes a request.
func (c Client) Do(method, path string, body any) Reply {
	c.T.Helper()
	response := c.Open(method, path, body)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		c.T.Fatal(err)
	}
	return Reply{t: c.T, Status: response.StatusCode, Header: response.Header, Text: string(text), Refused: response.StatusCode >= 400}
}

// Tool calls an MCP tool over Streamable HTTP, and returns the text of its result.
func (c Client) Tool(name string, arguments any) Reply {
	c.T.Helper()
	reply := c.Post("/mcp", ToolCall(name, arguments))
	if reply.Refused {
		return reply
	}
	return reply.ToolResult()
}

// ToolCall returns a tools/call request. Nil arguments are left out.
func ToolCall(name string, arguments any) Object {
	params := Object{"name": name}
	if arguments != nil {
		params["arguments"] = arguments
	}
	return Object{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
}

// Encode writes JSON with sorted keys and no needless escapes.
func Encode(value any) string {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// Reply is the answer of a route or a tool.
type Reply struct {
	t       testing.TB
	Status  int
	Header  http.Header
	Text    string
	Refused bool
}

// ToolResult unwraps a JSON-RPC response to tools/call.
func (r Reply) ToolResult() Reply {
	r.t.Helper()
	if r.At("result.content.0.type") != "text" {
		r.t.Fatalf("not a tool's result: %s", r.Text)
	}
	r.Text, r.Refused = r.At("result.content.0.text"), r.At("result.isError") == "true"
	return r
}

// At returns the value at a dotted path such as "threads.0.id": a string as it
// is, and anything else as JSON. "#" is a list's length. What is not there is "(absent)".
func (r Reply) At(path string) string {
	decoder := json.NewDecoder(strings.NewReader(r.Text))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil {
		return "(not JSON)"
	}
	for step := range strings.SplitSeq(path, ".") {
		found := false
		switch container := value.(type) {
		case map[string]any:
			value, found = container[step]
		case []any:
			if i, err := strconv.Atoi(step); err == nil && i < len(container) {
				value, found = container[i], true
			} else if step == "#" {
				value, found = len(container), true
			}
		}
		if !found {
			return "(absent)"
		}
	}
	if text, ok := value.(string); ok {
		return text
	}
	return Encode(value)
}

// OK fails the test if the reply is a refusal.
func (r Reply) OK() Reply {
	r.t.Helper()
	if r.Refused {
		r.t.Fatalf("refused with status %d: %s", r.Status, r.Text)
	}
	return r
}

// Is fails the test unless each path, followed by its value, holds of the reply.
func (r Reply) Is(pathsAndValues ...any) Reply {
	r.t.Helper()
	for i := 0; i < len(pathsAndValues); i += 2 {
		path, want := pathsAndValues[i].(string), fmt.Sprint(pathsAndValues[i+1])
		if got := r.At(path); got != want {
			r.t.Fatalf("%s is %.300s, want %s, in %.2000s", path, got, want, r.Text)
		}
	}
	return r
}

// Refusal fails the test unless the reply is a refusal with this HTTP status and code.
func (r Reply) Refusal(status int, code string) Reply {
	r.t.Helper()
	if !r.Refused || r.Status != status || r.At("code") != code {
		r.t.Fatalf("got status %d and %.500s, want a refusal with status %d and code %s", r.Status, r.Text, status, code)
	}
	return r
}

// Says fails the test unless the reply's text holds each of the phrases.
func (r Reply) Says(phrases ...string) Reply {
	r.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(r.Text, phrase) {
			r.t.Fatalf("%q is not in %.2000s", phrase, r.Text)
		}
	}
	return r
}

// Hides fails the test if the reply's text holds any of the secrets, in any letter case.
func (r Reply) Hides(secrets ...string) Reply {
	r.t.Helper()
	for _, secret := range secrets {
		if strings.Contains(strings.ToLower(r.Text), strings.ToLower(secret)) {
			r.t.Fatalf("%q is in %.2000s", secret, r.Text)
		}
	}
	return r
}
