package gateway

import (
	"context"
	"errors"
	"time"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// The waits between two asks of an endpoint's `then` grow from the one to the other.
const firstWait, longestWait = 10 * time.Millisecond, time.Second

// followUp answers a command that has succeeded with a query on its reply, and asks again while that says "not yet".
func (s *surface) followUp(ctx context.Context, command engine.Call, done engine.Reply, query string) (engine.Reply, error) {
	input, err := jsontree.Parse(done.Body)
	if err != nil {
		return engine.Reply{}, err
	}
	call := engine.Call{Handler: query, Role: command.Role, Caller: command.Caller, Scope: command.Scope, Input: jsontree.Canonical(input)}
	giveUp := time.Now().Add(s.options.Patience)
	for wait := firstWait; ; wait = min(wait*3/2, longestWait) {
		program := s.network.Program()
		if program.Handlers[query] != abi.KindQuery { // a change has removed it
			return done, nil
		}
		call.Version = program.Version.Number
		reply, err := s.network.Do(ctx, call)
		if errors.Is(err, engine.ErrOutdated) { // passed on, it would have the command run again
			continue
		}
		if refusal, _ := errors.AsType[*abi.Refusal](err); refusal == nil || refusal.RetryAfter <= 0 || !time.Now().Before(giveUp) {
			return reply, err
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return reply, err
		case <-s.closing.Done():
			return reply, err
		}
	}
}
