package virtual

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Facts answers with what has been canned. Anything else is unavailable, never absent.
type Facts struct {
	mu      sync.Mutex
	served  map[string]bool
	canned  map[string]abi.FactAnswer // by question
	missing map[string]string         // question → as it was asked
	blocks  map[string][]abi.Block    // by chain
}

func newFacts() *Facts {
	return &Facts{served: map[string]bool{}, canned: map[string]abi.FactAnswer{}, missing: map[string]string{}, blocks: map[string][]abi.Block{}}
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
	f.can(asked, answer)
	return nil
}

func (f *Facts) can(asked string, answer abi.FactAnswer) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.canned[asked] = answer
	delete(f.missing, asked)
}

// AddBlock confirms a chain's next block. One with no hash gets a made-up one.
func (f *Facts) AddBlock(chain string, block abi.Block) {
	f.mu.Lock()
	defer f.mu.Unlock()
	block.Hash = strings.ToLower(cmp.Or(block.Hash, madeUpHash("block", block.Number)))
	f.blocks[chain] = append(f.blocks[chain], block)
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
func question(kind string, about abi.ChainQuery) (_ string, err error) {
	var calldata []byte
	if kind == abi.FactChainRead {
		if _, calldata, err = evm.ParseCall(about.Method, about.Args); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%s %q %s %x", kind, about.Chain, strings.ToLower(about.Tx+about.Address), calldata), nil
}

// AtHand leaves to Fetch all that a real host would have to fetch, so that the same limits apply.
func (f *Facts) AtHand(query abi.FactQuery, service *policy.Service) (abi.FactAnswer, bool) {
	if query.Kind != abi.FactChainServed && query.Kind != abi.FactServiceServed {
		return abi.FactAnswer{}, false
	}
	return f.Fetch(context.Background(), query, service), true
}

// Fetch implements engine.Facts.
func (f *Facts) Fetch(_ context.Context, query abi.FactQuery, service *policy.Service) abi.FactAnswer {
	if service != nil {
		return f.ofService(query, service)
	}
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
	} else if served && query.Kind == abi.FactChainBlock {
		return about.BlockAmong(f.blocks[about.Chain])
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
