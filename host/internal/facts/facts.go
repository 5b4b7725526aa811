// Package facts answers plugins' questions about the outside world. Whether a
// network may ask is for its charter to say, and has been checked by the engine.
package facts

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/service"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// maxAnswerBytes holds a receipt of some 9,000 transfers. Anyone can make a larger
// one, so that must be an answer that a protocol can handle, and not its failure.
const maxAnswerBytes = 3 << 20

// Source implements engine.Facts on chain reads and HTTP GETs.
type Source struct {
	chains   *chain.Chains
	services *service.Services
	log      *slog.Logger
	warn     rate.Sometimes
}

// New returns a source that reads these chains and services.
func New(chains *chain.Chains, services *service.Services, log *slog.Logger) *Source {
	return &Source{chains: chains, services: services, log: log, warn: rate.Sometimes{Interval: 10 * time.Second}}
}

// AtHand answers what the configuration alone can tell.
func (s *Source) AtHand(query abi.FactQuery, service *policy.Service) (abi.FactAnswer, bool) {
	if service != nil {
		return s.serviceAtHand(query, service)
	}
	on, err := s.chains.Get(about(query).Chain)
	served := err == nil
	switch {
	case query.Kind == abi.FactChainServed:
		return present(served), true
	case !served, query.Kind == abi.FactChainFunder && !on.HasExplorer():
		return unavailable(abi.ReasonNotServed), true
	}
	return abi.FactAnswer{}, false
}

// Fetch asks the service, or else the chain.
func (s *Source) Fetch(ctx context.Context, query abi.FactQuery, service *policy.Service) abi.FactAnswer {
	if service != nil {
		return s.get(ctx, query, service)
	}
	args := about(query)
	on, err := s.chains.Get(args.Chain)
	if err != nil {
		return unavailable(abi.ReasonNotServed)
	}
	var answer abi.FactAnswer
	switch query.Kind {
	case abi.FactChainReceipt:
		answer, err = found(s.chains.Receipt(ctx, args.Chain, args.Tx))
	case abi.FactChainCode:
		answer, err = found(s.chains.HasCode(ctx, args.Chain, args.Address))
	case abi.FactChainRead:
		answer, err = read(ctx, on, args)
	case abi.FactChainBalance:
		answer, err = aboutWallet(ctx, args, on.Balance)
	case abi.FactChainFunder:
		answer, err = aboutWallet(ctx, args, funderOn(on))
	case abi.FactChainBlock:
		answer, err = found(on.BlockAfter(ctx, args.After))
	default:
		return unavailable(abi.ReasonNotServed)
	}
	switch {
	case err == nil && len(answer.Value) > maxAnswerBytes, errors.Is(err, chain.ErrTooLong):
		return unavailable(abi.ReasonTooLarge)
	case err == nil:
		return answer
	case errors.Is(err, chain.ErrNotFound):
		return absent
	case errors.Is(err, chain.ErrUnconfirmed):
		return unavailable(abi.ReasonUnconfirmed)
	}
	return s.unreachable(ctx, "chain", args.Chain, err)
}

func (s *Source) unreachable(ctx context.Context, what, name string, err error) abi.FactAnswer {
	if ctx.Err() == nil {
		s.warn.Do(func() { s.log.Warn("a "+what+" could not be read", what, name, "error", err) })
	}
	return unavailable(abi.ReasonUnreachable)
}

func about(query abi.FactQuery) (args abi.ChainQuery) {
	_ = wire.Unmarshal(query.Args, &args) // arguments that do not parse name no chain
	return args
}

func found[T any](value T, err error) (abi.FactAnswer, error) { return present(value), err }

var absent = abi.FactAnswer{State: abi.FactAbsent}

func present[T any](value T) abi.FactAnswer {
	return abi.FactAnswer{State: abi.FactPresent, Value: wire.Marshal(value)}
}

func unavailable(reason string) abi.FactAnswer {
	return abi.FactAnswer{State: abi.FactUnavailable, Reason: reason}
}
