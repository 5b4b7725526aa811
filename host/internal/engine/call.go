// Package engine runs a network. A [Call] becomes one transaction of the
// bundle's protocol; one writer commits such transactions in groups, each with
// an entry in a hash-chained journal; and timers come back in as calls.
//
// The engine knows neither how calls arrive nor where facts come from.
package engine

import (
	"context"
	"errors"
	"time"

	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Call asks for one run of a handler. Whoever makes it has checked the
// caller's credentials and the input's schema.
type Call struct {
	Handler string
	Role    abi.Role
	Caller  string // lower-case address, for a wallet
	Scope   string // that the wallet needs, if any
	Input   []byte // canonical JSON

	// If set, the call fails with [ErrOutdated] under any other version than the one that it was checked against.
	Version uint64

	// A repeat of a command with the same caller and key gets the first one's answer.
	IdempotencyKey string
}

func (c *Call) checkVersion(inForce *Program) error {
	if c.Version != 0 && c.Version != inForce.Version.Number {
		return ErrOutdated
	}
	return nil
}

// Reply is a handler's yes. Its no is an [*abi.Refusal].
type Reply struct {
	Body []byte // JSON
	Meta abi.ReplyMeta
}

// Facts answers questions about the outside world. One that is about a service comes with the charter's entry for it.
type Facts interface {
	// AtHand answers a query that needs no waiting. It is called on the writer.
	AtHand(query abi.FactQuery, service *policy.Service) (abi.FactAnswer, bool)
	// Fetch answers any other. What goes wrong is an unavailable answer.
	// A funder's Source is its address, in lower case, for the engine to blind.
	Fetch(ctx context.Context, query abi.FactQuery, service *policy.Service) abi.FactAnswer
}

// Clock is the engine's only source of time.
type Clock interface {
	Now() time.Time
	After(d time.Duration) <-chan time.Time
}

// SystemClock is the real one.
type SystemClock struct{}

func (SystemClock) Now() time.Time                         { return time.Now() }
func (SystemClock) After(d time.Duration) <-chan time.Time { return time.After(d) }

// ErrOutdated means that nothing was done, and the call must be checked against the version now in force.
var ErrOutdated = errors.New("another version has come into force")

// The engine's own refusals.
var (
	ErrPaused = &abi.Refusal{
		Code: "paused", Status: 503, RetryAfter: 60,
		Message: "the operator has paused this network",
	}
	ErrNoAccess = &abi.Refusal{
		Code: "unauthorized", Status: 401,
		Message: "this wallet is not signed in; sign in again",
	}
	ErrSuspended = &abi.Refusal{
		Code: "suspended", Status: 401,
		Message: "the network has suspended this wallet",
	}
	ErrKeyReused = &abi.Refusal{
		Code: "idempotency_conflict", Status: 409,
		Message: "Idempotency-Key: was used before for another request",
	}
	ErrMigrating = &abi.Refusal{
		Code: "migrating", Status: 503, RetryAfter: 5,
		Message: "the network is migrating its state; nothing was changed",
	}
	ErrStopped = &abi.Refusal{
		Code: "unavailable", Status: 503, RetryAfter: 5,
		Message: "the network is not taking calls now",
	}
)
