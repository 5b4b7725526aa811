package gateway

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/skephost/skep/host/internal/auth"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/schema"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const maxIdempotencyKey = 200

// argumentError is input that does not fit an endpoint's schema. MCP words it
// in a way of its own; a fault inside a signed message is an ordinary refusal.
type argumentError struct{ *abi.Refusal }

func (e argumentError) Unwrap() error { return e.Refusal }

// inCurrent makes a call again if a switch came between its checks and its turn.
func (s *surface) inCurrent(call func(*edition) (engine.Reply, error)) (engine.Reply, error) {
	for {
		if reply, err := call(s.current()); !errors.Is(err, engine.ErrOutdated) {
			return reply, err
		}
	}
}

// call is the way of every tool and route from parsed input to the engine.
func (s *surface) call(ctx context.Context, e *edition, endpoint *bundle.Endpoint, who caller, input jsontree.Object, idempotencyKey string) (engine.Reply, error) {
	if endpoint.Access != abi.RolePublic && endpoint.Access != who.role {
		return engine.Reply{}, errNoToken
	}
	if endpoint.Scope != "" {
		if err := who.grant.Check(endpoint.Scope); err != nil {
			return engine.Reply{}, err
		}
	}
	if len(idempotencyKey) > maxIdempotencyKey {
		return engine.Reply{}, invalidInput(fmt.Sprintf("Idempotency-Key: is longer than %d bytes", maxIdempotencyKey))
	}
	if idempotencyKey != "" && who.role == abi.RolePublic { // or a guess would get a stranger's reply
		idempotencyKey = s.network.Capability("address", who.address)[:16] + "/" + idempotencyKey
	}
	input = maps.Clone(input) // another version may read fields that this one drops
	if err := s.checkInput(ctx, endpoint, input, who.Identity); err != nil {
		return engine.Reply{}, err
	}
	if endpoint.Needs != nil {
		if err := s.takeCapability(endpoint.Needs, who.Wallet, input); err != nil {
			return engine.Reply{}, err
		}
	}
	handler, err := handlerFor(endpoint, input)
	if err != nil {
		return engine.Reply{}, err
	}
	if err := e.paces.take(endpoint, handler, who); err != nil {
		return engine.Reply{}, err
	}
	// The handler gets the value that was checked, not the sender's text, so the two cannot read differently.
	call := engine.Call{
		Handler: handler, Role: who.role, Caller: who.Wallet, Scope: endpoint.Scope,
		Input: jsontree.Canonical(input), IdempotencyKey: idempotencyKey, Version: e.version,
	}
	began := time.Now()
	reply, err := s.network.Do(ctx, call)
	s.metrics.count(s.name, handler, time.Since(began), err)
	if err == nil && endpoint.Then != "" {
		reply, err = s.followUp(ctx, call, reply, endpoint.Then)
	}
	if err == nil && endpoint.Grants != nil {
		reply.Body = s.withCapability(endpoint.Grants, who.Wallet, reply.Body)
	}
	if err == nil && len(endpoint.Links) > 0 {
		reply.Body = withLinks(reply.Body, endpoint.Links, s.url())
	}
	return reply, err
}

func (s *surface) checkInput(ctx context.Context, endpoint *bundle.Endpoint, input jsontree.Object, who auth.Identity) error {
	if err := checkSchema(endpoint, input); err != nil || endpoint.Signed == nil {
		return err
	}
	return s.checkSignature(ctx, endpoint.Signed, input, who)
}

func checkSchema(endpoint *bundle.Endpoint, input jsontree.Object) error {
	if endpoint.Input == nil {
		return nil
	}
	err := endpoint.Input.Validate(input)
	if err == nil {
		endpoint.Input.DropIgnored(input)
		return nil
	}
	if violation, ok := errors.AsType[*schema.Violation](err); ok && endpoint.Signed != nil {
		if path := violation.Path; len(path) > 1 && path[0] == endpoint.Signed.Message {
			return invalidInput((&schema.Violation{Path: path[1:], Problem: violation.Problem}).Error())
		}
	}
	return argumentError{invalidInput(err.Error())}
}

func (s *surface) checkSignature(ctx context.Context, form *bundle.Signed, input jsontree.Object, who auth.Identity) error {
	message, _ := input[form.Message].(jsontree.Object)
	switch err := auth.CheckMessage(ctx, s.wallets, form, message, who); {
	case errors.Is(err, auth.ErrUnavailable):
		return errWalletUnasked
	case errors.Is(err, auth.ErrOtherSigner):
		return refuse(http.StatusBadRequest, "wrong_signer", form.Signer+": "+err.Error())
	case err != nil:
		return refuse(http.StatusBadRequest, "bad_signature", form.Signature+": "+err.Error())
	}
	return nil
}

func handlerFor(endpoint *bundle.Endpoint, input jsontree.Object) (string, error) {
	actions := endpoint.Actions
	if actions == nil {
		return endpoint.Handler, nil
	}
	action, _ := input[actions.Field].(string)
	if handler, ok := actions.Handlers[action]; ok {
		return handler, nil
	}
	return "", argumentError{invalidInput(fmt.Sprintf("%s: must be one of %q", actions.Field, slices.Sorted(maps.Keys(actions.Handlers))))}
}
