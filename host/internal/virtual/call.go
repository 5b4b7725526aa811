package virtual

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/skephost/skep/host/internal/auth"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// PluginFailed is the code of the refusal that stands for a fault in the [Log].
const PluginFailed = "plugin_failed"

const invalidInput = "invalid_input"

// Call is a request to a tool or a route.
type Call struct {
	As             string // a wallet's name, [Operator] or [Anyone]
	Input          jsontree.Object
	IdempotencyKey string
}

// Answer is a reply, or a refusal's body and code.
type Answer struct {
	Body    any
	Refused string
}

func refusal(code, message string) Answer {
	return Answer{jsontree.Object{"code": code, "error": message}, code}
}

func parseAnswer(text []byte, refused bool) (answer Answer, err error) {
	if answer.Body, err = jsontree.Parse(text); err != nil {
		return answer, fmt.Errorf("the answer is not JSON: %w", err)
	}
	if object, _ := answer.Body.(jsontree.Object); refused {
		answer.Refused = fmt.Sprint(object["code"])
	}
	return answer, nil
}

// Tool calls a tool over MCP.
func (n *Network) Tool(ctx context.Context, name string, call Call) (Answer, error) {
	input, err := n.inputFor("tool", name, n.manifest().Tools, call)
	if err != nil {
		return Answer{}, err
	}
	answer, err := n.serveAs(call, newRequest(ctx, http.MethodPost, "/mcp", jsontree.Object{
		"jsonrpc": mcp.JSONRPC_VERSION, "id": "1", "method": string(mcp.MethodToolsCall),
		"params": jsontree.Object{"name": name, "arguments": input},
	}))
	if err != nil || answer.Refused != "" {
		return answer, err
	}
	return toolResult(jsontree.Canonical(answer.Body))
}

func toolResult(text []byte) (Answer, error) {
	var response struct {
		Result struct {
			Content []struct {
				Text string `json:"text"`
			} `json:"content"`
			IsError bool `json:"isError"`
		} `json:"result"`
	}
	if wire.Unmarshal(text, &response) != nil || len(response.Result.Content) != 1 {
		return Answer{}, fmt.Errorf("the answer is no tool's result: %.500s", text)
	}
	result, refused := response.Result.Content[0].Text, response.Result.IsError
	if problem, misfit := strings.CutPrefix(result, fmt.Sprintf("MCP error %d: ", mcp.INVALID_PARAMS)); refused && misfit {
		return refusal(invalidInput, problem), nil
	}
	return parseAnswer([]byte(result), refused)
}

// Route calls a route, named as in the manifest. The input fills its path's parameters, and the rest is its query or its body.
func (n *Network) Route(ctx context.Context, name string, call Call) (Answer, error) {
	input, err := n.inputFor("route", name, n.manifest().Routes, call)
	if err != nil {
		return Answer{}, err
	}
	method, path, _ := strings.Cut(name, " ")
	for field, value := range input {
		if parameter := "{" + field + "}"; strings.Contains(path, parameter) {
			path = strings.ReplaceAll(path, parameter, url.PathEscape(jsontree.Text(value)))
			delete(input, field)
		}
	}
	if strings.Contains(path, "{") {
		return Answer{}, fmt.Errorf("the input lacks a parameter of %s", path)
	}
	if method != http.MethodGet {
		return n.serveAs(call, newRequest(ctx, method, path, input))
	}
	query := url.Values{}
	for field, value := range input {
		query.Set(field, jsontree.Text(value))
	}
	return n.serveAs(call, newRequest(ctx, method, path+"?"+query.Encode(), nil))
}

// inputFor returns a copy of a call's input, with its message signed if the endpoint takes one.
func (n *Network) inputFor(what, name string, among map[string]bundle.Endpoint, call Call) (jsontree.Object, error) {
	endpoint, err := lookUp(what, name, among)
	input := jsontree.Merge(nil, call.Input)
	if form := endpoint.Signed; form != nil && IsWallet(call.As) {
		if message, given := input[form.Message].(jsontree.Object); given {
			input[form.Message], err = auth.SignMessage(n.key(call.As), form, message)
		}
	}
	return input, err
}

func newRequest(ctx context.Context, method, target string, body jsontree.Object) *http.Request {
	r := httptest.NewRequestWithContext(ctx, method, origin+target, bytes.NewReader(jsontree.Canonical(body)))
	r.Header.Set("Content-Type", "application/json")
	return r
}

func (n *Network) serveAs(call Call, r *http.Request) (Answer, error) {
	r.Header.Set("Idempotency-Key", call.IdempotencyKey)
	if call.As == Operator {
		r.Header.Set("X-Admin-Key", adminKey)
	} else if IsWallet(call.As) {
		if n.sessions[call.As].ExpiresAt <= n.Now().Unix() {
			if answer, err := n.SignIn(r.Context(), call.As); err != nil || answer.Refused != "" {
				return answer, err
			}
		}
		r.Header.Set("Authorization", "Bearer "+n.sessions[call.As].Token)
	}
	return n.serve(r)
}

func (n *Network) serve(r *http.Request) (Answer, error) {
	response := httptest.NewRecorder()
	n.gateway.ServeHTTP(response, r)
	return parseAnswer(response.Body.Bytes(), response.Code != http.StatusOK)
}

// Rule runs the rule in a slot, under the network's params and the charter's guard.
func (n *Network) Rule(slot string, input any) (Answer, error) {
	if _, err := lookUp("rule slot", slot, n.manifest().Rules); err != nil {
		return Answer{}, err
	}
	output, result, err := n.Engine.Program().Rule(slot).Run(jsontree.Canonical(input))
	if len(result.Log) > 0 {
		n.Log.logger().Info("the rule printed", "text", string(result.Log))
	}
	if failure, failed := errors.AsType[*engine.Failure](err); failed {
		n.Log.logger().Error("a plugin failed", "error", failure.Error(), "stack", failure.Stack())
		return refusal(PluginFailed, failure.Error()), nil
	} else if misfit, broken := errors.AsType[*engine.ContractError](err); broken {
		return refusal(invalidInput, misfit.Error()), nil
	} else if err != nil {
		return Answer{}, err
	}
	return parseAnswer(output, false)
}

// answerOf is for a call that goes past the gateway, and has no reply.
func answerOf(err error) (Answer, error) {
	if no, refused := errors.AsType[*abi.Refusal](err); refused {
		return refusal(no.Code, no.Message), nil
	}
	return Answer{}, err
}
