package simulation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/virtual"
)

// The callers that are no wallet. Any other name is one, and signs in when it needs to.
const (
	Anyone   = virtual.Anyone
	Operator = virtual.Operator
)

// Reply is what a call got back. A refusal is a reply, and part of the history; a plugin that fails is an error.
type Reply struct {
	Body    any    // JSON, as maps, slices, strings, json.Number, bool and nil
	Refused string // the refusal's code, if it is one
}

// Text returns what the body has at a dotted path such as "threads.0.id", or "" if that is no text.
func (r Reply) Text(path string) string {
	value := r.Body
	for step := range strings.SplitSeq(path, ".") {
		object, _ := value.(jsontree.Object)
		list, _ := value.([]any)
		value = object[step]
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(list) {
			value = list[i]
		}
	}
	text, _ := value.(string)
	return text
}

// Decode fills a value from the body, as [json.Unmarshal] does.
func (r Reply) Decode(into any) error { return json.Unmarshal(jsontree.Canonical(r.Body), into) }

// Address returns a wallet's address. Its key derives from the name alone, so it must never hold anything real.
func (n *Network) Address(wallet string) string { return n.virtual.Address(wallet) }

// Tool calls a tool with anything that encodes as a JSON object. If the tool takes a signed message, the wallet signs it.
func (n *Network) Tool(ctx context.Context, as, tool string, input any) (Reply, error) {
	return n.call(ctx, n.virtual.Tool, as, tool, input)
}

// Route calls a route, such as "GET /thread/{id}". The input fills the path, and the rest is the query or the body.
func (n *Network) Route(ctx context.Context, as, route string, input any) (Reply, error) {
	return n.call(ctx, n.virtual.Route, as, route, input)
}

type sender func(ctx context.Context, endpoint string, call virtual.Call) (virtual.Answer, error)

func (n *Network) call(ctx context.Context, send sender, as, endpoint string, input any) (Reply, error) {
	fields, err := objectOf(input)
	if err != nil {
		return Reply{}, fmt.Errorf("the input of %s: %w", endpoint, err)
	}
	answer, err := send(ctx, endpoint, virtual.Call{As: as, Input: fields})
	return Reply(answer), errors.Join(err, n.trouble())
}

func objectOf(value any) (jsontree.Object, error) {
	if value == nil {
		return nil, nil
	}
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return jsontree.ParseObject(text)
}
