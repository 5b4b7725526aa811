package engine

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	maxRounds       = 16  // times that one call may go away to fetch
	maxFactsPerCall = 256 // distinct questions
	maxFactQuery    = 16 << 10
	maxFactBytes    = 16 << 20
	fetchesAtOnce   = 8
)

// errMissing drops an attempt that asked for something which is not at hand.
var errMissing = errors.New("the call needs what is not at hand")

var errTooManyFacts = errors.New("it needs too many facts")

// dossier is what has been gathered for a call, away from the writer, between
// its attempts: the answers to its questions and the outputs of its heavy rules.
type dossier struct {
	source  Facts
	rounds  int
	patient bool         // it may spend a round on each question, as a migration does that runs a heavy rule for each row
	runs    []RuleRecord // that need not be made again
	found   map[string]*finding
	errands []func(context.Context)
}

// finding is empty until its errand has been run.
type finding struct {
	value []byte
	err   error
}

// find returns what is known under key. If nothing is, it notes the errand that will find out.
func (d *dossier) find(key string, errand func(context.Context) ([]byte, error)) *finding {
	if known := d.found[key]; known != nil {
		return known
	}
	if d.found == nil {
		d.found = map[string]*finding{}
	}
	f := new(finding)
	d.found[key] = f
	d.errands = append(d.errands, func(ctx context.Context) { f.value, f.err = errand(ctx) })
	return f
}

// missing is the error with which to drop an attempt, or to fail it if it has had its share.
func (d *dossier) missing() error {
	if d.rounds >= maxRounds && !d.patient {
		return misuse("%w: it still lacked facts after %d rounds of fetching; ask for several before looking at any", errTooManyFacts, maxRounds)
	}
	if len(d.found) > maxFactsPerCall {
		return misuse("%w: it asked for more than %d facts and heavy runs", errTooManyFacts, maxFactsPerCall)
	}
	return errMissing
}

// gather runs the errands that the last attempt left.
func (d *dossier) gather(ctx context.Context) error {
	var running errgroup.Group
	running.SetLimit(fetchesAtOnce)
	for _, errand := range d.errands {
		running.Go(func() error { errand(ctx); return nil })
	}
	_ = running.Wait() // an errand keeps its error in its finding
	d.errands = nil
	d.rounds++
	// An answer cut short by the caller's leaving must not be taken for the source's.
	return ctx.Err()
}

// await returns what an errand found, or drops the attempt so that it can be run.
func (d *dossier) await(key string, errand func(context.Context) ([]byte, error)) ([]byte, error) {
	f := d.find(key, errand)
	if f.value == nil && f.err == nil {
		return nil, d.missing()
	} else if errors.Is(f.err, sandbox.ErrClosed) { // that is no finding
		delete(d.found, key)
	}
	return f.value, f.err
}

func (d *dossier) heavyRule(name string, rule *Rule, input []byte) ([]byte, error) {
	return d.await("rule "+name+" "+string(input), func(context.Context) ([]byte, error) {
		rule.turns <- struct{}{}
		defer func() { <-rule.turns }()
		output, _, err := rule.Run(input)
		return output, err
	})
}

// answer returns the JSON of a query's [abi.FactAnswer], or nil if it has yet to be fetched.
func (d *dossier) answer(query abi.FactQuery, service *policy.Service) []byte {
	if answer, ok := d.source.AtHand(query, service); ok {
		return wire.Marshal(answer)
	}
	f := d.find("fact "+query.Kind+" "+string(query.Args), func(ctx context.Context) ([]byte, error) {
		return wire.Marshal(d.source.Fetch(ctx, query, service)), nil
	})
	return f.value
}

var (
	notAllowed = wire.Marshal(abi.FactAnswer{State: abi.FactUnavailable, Reason: abi.ReasonNotAllowed})
	malformed  = wire.Marshal(abi.FactAnswer{State: abi.FactUnavailable, Reason: abi.ReasonMalformed})
)

// answer is [dossier.answer] for what the charter allows.
func (a *attempt) answer(query abi.FactQuery) ([]byte, error) {
	if query.IsAboutService() {
		return a.answerOfService(query), nil
	}
	if allowed, err := a.mayAsk(query); !allowed || err != nil {
		return notAllowed, err
	}
	return a.dossier.answer(query, nil), nil
}

func (a *attempt) answerOfService(query abi.FactQuery) []byte {
	var about abi.ServiceQuery
	err := wire.Unmarshal(query.Args, &about)
	service := a.program.Charter.Service(about.Service)
	switch {
	case err != nil || service == nil || about.Posts && len(service.Posts) == 0:
		return notAllowed
	case !abi.IsServicePath(about.Path):
		return malformed
	}
	return a.dossier.answer(query, service)
}

// mayAsk lets a network read the charter's chains, and its own contracts wherever they are.
func (a *attempt) mayAsk(query abi.FactQuery) (bool, error) {
	var about abi.ChainQuery
	if !strings.HasPrefix(query.Kind, "chain.") || wire.Unmarshal(query.Args, &about) != nil {
		return false, nil
	}
	if slices.Contains(a.program.Charter.Chains, about.Chain) {
		return true, nil
	}
	if query.Kind != abi.FactChainRead {
		return false, nil
	}
	own, err := effect.Deployed(a.state)
	return own != nil && own.Chain == about.Chain && slices.Contains(slices.Collect(maps.Values(own.Contracts)), about.Address), err
}

func (a *attempt) askFacts(text, _ []byte) ([]byte, error) {
	queries, err := argument[[]abi.FactQuery](abi.FuncFacts, text)
	if err != nil {
		return nil, err
	}
	if len(*queries) > maxFactsPerCall {
		return nil, misuse("it asked for more than %d facts", maxFactsPerCall)
	}
	answers, complete := make([]wire.Raw, len(*queries)), true
	for i, query := range *queries {
		if len(query.Kind)+len(query.Args) > maxFactQuery {
			return nil, misuse("a fact's query is longer than %d KiB", maxFactQuery>>10)
		}
		if answers[i], err = a.answer(query); err != nil {
			return nil, err
		}
		if answers[i] == nil {
			complete = false
		} else if err := a.recordFact(FactRecord{query.Kind, query.Args, answers[i]}); err != nil {
			return nil, err
		}
	}
	if !complete {
		return nil, a.dossier.missing()
	}
	return wire.Marshal(answers), nil
}

// recordFact keeps each distinct fact for the journal.
func (a *attempt) recordFact(fact FactRecord) error {
	size := len(fact.Answer)
	for _, recorded := range a.facts {
		if recorded.Kind == fact.Kind && string(recorded.Args) == string(fact.Args) {
			return nil
		}
		size += len(recorded.Answer)
	}
	if len(a.facts) == maxFactsPerCall || size > maxFactBytes {
		return misuse("it used more than %d facts, or %d MiB of them", maxFactsPerCall, maxFactBytes>>20)
	}
	a.facts = append(a.facts, fact)
	return nil
}
