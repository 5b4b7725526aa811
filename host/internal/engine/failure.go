package engine

import (
	"errors"
	"fmt"

	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Failure is a plugin's fault: a trap, a limit passed, a contract or a guard
// broken. It ends its own call and leaves nothing behind.
type Failure struct {
	Module string // "protocol" or "rule SLOT"
	Cause  error
}

func (f *Failure) Error() string { return f.Module + ": " + f.Cause.Error() }
func (f *Failure) Unwrap() error { return f.Cause }

// Stack returns the guest's stack, if it trapped.
func (f *Failure) Stack() string {
	if trap, ok := errors.AsType[*sandbox.Trap](f.Cause); ok {
		return trap.Stack
	}
	return ""
}

// refusal is what the caller is told. The cause may quote the network's state, so it is for the operator alone.
func (f *Failure) refusal() *abi.Refusal {
	return &abi.Refusal{
		Code: "plugin_failed", Status: 500,
		Message: "the network's " + f.Module + " failed on this call, and nothing was changed; the operator's log has the cause",
	}
}

const protocolModule = "protocol"

// misuse is the failure of a protocol that broke the ABI or passed one of its limits.
func misuse(format string, args ...any) *Failure {
	return &Failure{protocolModule, fmt.Errorf(format, args...)}
}

// blame attributes a trap to the module that was running. Other errors pass through it.
func blame(module string, err error) error {
	if _, attributed := errors.AsType[*Failure](err); attributed {
		return err
	}
	if _, trapped := errors.AsType[*sandbox.Trap](err); trapped {
		return &Failure{module, err}
	}
	return err
}

// WithStack adds the guest's stack to an error, if it is a trap.
func WithStack(err error) error {
	if failure, ok := errors.AsType[*Failure](err); ok && failure.Stack() != "" {
		return fmt.Errorf("%w\n%s", err, failure.Stack())
	}
	return err
}
