package virtual

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Facts answers with what has been canned. Anything else is unavailable, never absent.
type Facts struct {
	mu      sync.Mutex
	served  map[string]bool
	canned  map[string]abi.FactAnswer // by question
	missing map[string]string         // question → as it was asked
}

func newFacts() *Facts {
	return &Facts{served: map[string]bool{}, canned: map[string]abi.FactAnswer{}, missing: map[string]string{}}
}

// Present is the answer that has this value.
func Present[T any](value T) abi.FactAnswer {
	return abi.FactAnswer{State: abi.FactPresent, Value: wire.Marshal(value)}
}

// FundedBy is the answer that names a wallet's funder, which the engine then blinds.
func FundedBy(funder string) abi.FactAnswer {
	return Present(abi.Funder{Source: strings.ToLower(funder)})
}

// Unavailable is the answer that nobody could give.
func Unavailable(reason string) abi.FactAnswer {
	return abi.FactAnswer{State: abi.FactUnavailable, Reason: reason}
}

// Serve gives the host a node for a chain.
func (f *Facts) Serve(chain string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.served[chain] = true
	served, _ := question(abi.FactChainServed, abi.ChainQuery{Chain: chain}) // only a read can be malformed
	delete(f.missing, served)
}

// Can sets the answer to a question, and serves its chain. A read gets it at whatever block it asks for.
func (f *Facts) Can(kind string, about abi.ChainQuery, answer abi.FactAnswer) error {
	asked, err := question(kind, about)
	if err != nil {
		return err
	}
	f.Serve(about.Chain)
	f.mu.Lock()
	defer f.mu.Unlock()
	f.canned[asked] = answer
	delete(f.missing, asked)
	return nil
}

// Forget undoes [Facts.Can], but the chain stays served.
func (f *Facts) Forget(kind string, about abi.ChainQuery) {
	asked, _ := question(kind, about) // a malformed one was never canned
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.canned, asked)
}

// Missing returns what has been asked for and is still not canned.
func (f *Facts) Missing() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Sorted(maps.Values(f.missing))
}

// question is the same for queries that a node could not tell apart.
func question(kind string, about abi.ChainQuery) (string, error) {
	var calldata []byte
	if kind == abi.FactChainRead {
		method, err := evm.Parse(about.Method)
		if err != nil {
			return "", err
		}
		parsed, _ := jsontree.Parse(about.Args) // left out, it is no arguments
		args, _ := parsed.([]any)
		if calldata, err = method.Call(args...); err != nil {
			return "", fmt.Errorf("%s: %w", method.Name, err)
		}
	}
	return fmt.Sprintf("%s %q %s %x", kind, about.Chain, strings.ToLower(about.Tx+about.Address), calldata), nil
}

// AtHand leaves to Fetch all that a real host would have to fetch, so that the same limits apply.
func (f *Facts) AtHand(query abi.FactQuery) (abi.FactAnswer, bool) {
	if query.Kind != abi.FactChainServed {
		return abi.FactAnswer{}, false
	}
	return f.Fetch(context.Background(), query), true
}

// Fetch implements engine.Facts.
func (f *Facts) Fetch(_ context.Context, query abi.FactQuery) abi.FactAnswer {
	var about abi.ChainQuery
	_ = wire.Unmarshal(query.Args, &about) // the engine has read them already
	asked, err := question(query.Kind, about)
	if err != nil {
		return Unavailable(abi.ReasonMalformed)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	served := f.served[about.Chain]
	if answer, canned := f.canned[asked]; canned {
		return answer
	} else if served && query.Kind == abi.FactChainServed {
		return Present(true)
	}
	f.missing[asked] = query.Kind + " " + string(query.Args)
	switch {
	case query.Kind == abi.FactChainServed:
		return Present(false)
	case !served:
		return Unavailable(abi.ReasonNotServed)
	}
	return Unavailable(abi.ReasonUnreachable)
}
