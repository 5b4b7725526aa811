package engine

import (
	"cmp"
	"context"
	"crypto/sha256"
	"time"

	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// past is a replay's clock and its source of facts.
type past struct {
	now    time.Time
	latest int64  // of the recorded entries
	entry  *Entry // that is being run again, or nil

	space     *store.Space
	batch     *store.Batch // of facts that last, and of those that were missed
	err       error
	onUnknown func(abi.FactQuery)
}

const (
	areaLasting = "l"
	areaMissed  = "m"
)

func newPast(space *store.Space) *past {
	return &past{space: space, batch: space.Begin(), onUnknown: func(abi.FactQuery) {}}
}

func (p *past) Now() time.Time                     { return p.now }
func (*past) After(time.Duration) <-chan time.Time { return nil }

func factKey(kind string, args []byte) string {
	digest := sha256.Sum256(append([]byte(kind+" "), args...))
	return string(digest[:20])
}

var notRecorded = abi.FactAnswer{State: abi.FactUnavailable, Reason: abi.ReasonNotRecorded}

// AtHand gives what this very call was told, or else what an earlier one was told and cannot have changed. It never guesses.
func (p *past) AtHand(query abi.FactQuery, _ *policy.Service) (answer abi.FactAnswer, _ bool) {
	for _, fact := range cmp.Or(p.entry, new(Entry)).Facts {
		if fact.Kind == query.Kind && string(fact.Args) == string(query.Args) && wire.Unmarshal(fact.Answer, &answer) == nil {
			return answer, true
		}
	}
	key := factKey(query.Kind, query.Args)
	if known := p.get(areaLasting + key); known != nil && wire.Unmarshal(known, &answer) == nil {
		return answer, true
	}
	if p.get(areaMissed+key) == nil {
		p.put(areaMissed+key, nil)
		p.onUnknown(query)
	}
	return notRecorded, true
}

func (*past) Fetch(context.Context, abi.FactQuery, *policy.Service) abi.FactAnswer {
	return notRecorded
}

// remember keeps an entry's lasting facts for later calls.
func (p *past) remember(e *Entry) {
	for _, fact := range e.Facts {
		if lasts(fact) {
			p.put(areaLasting+factKey(fact.Kind, fact.Args), fact.Answer)
		}
	}
}

func lasts(fact FactRecord) bool {
	var answer abi.FactAnswer
	if wire.Unmarshal(fact.Answer, &answer) != nil || answer.State != abi.FactPresent {
		return false
	}
	var about abi.ChainQuery
	switch fact.Kind {
	case abi.FactChainReceipt, abi.FactChainServed, abi.FactChainFunder, abi.FactServiceServed:
		return true
	case abi.FactChainCode:
		return string(answer.Value) == "true"
	case abi.FactChainRead:
		return wire.Unmarshal(fact.Args, &about) == nil && about.Block != 0
	case abi.FactChainBlock:
		return wire.Unmarshal(fact.Args, &about) == nil && about.After != 0
	}
	return false
}

func (p *past) get(key string) []byte {
	value, err := p.batch.Get(key)
	p.fail(err)
	return value
}

func (p *past) put(key string, value []byte) {
	p.fail(renew(&p.batch, p.space))
	p.batch.Put(key, value)
	p.batch.EndStep()
}

func (p *past) fail(err error) {
	if err != nil && p.err == nil {
		p.err = fatal{err}
	}
}

// IsUnknown reports that a replay had no answer to give.
func (f FactRecord) IsUnknown() bool { return string(f.Answer) == string(wire.Marshal(notRecorded)) }
