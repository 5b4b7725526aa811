package sdk

import (
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Fact is an answer from the outside world. Asking for one sends nothing yet:
// the first look at any fact fetches all that were asked for, at once.
//
// If the host does not have the answers at hand, it drops the call, fetches
// them and runs the handler again from the start, which the handler cannot tell.
type Fact[T any] struct {
	answer *abi.FactAnswer
	codec  wire.Codec[T]
}

// Get returns the value, or nil unless the fact is present. Nil does not mean
// that there is no such thing: only [Fact.Absent] says that.
func (f Fact[T]) Get() *T {
	if f.resolved().State != abi.FactPresent {
		return nil
	}
	return decode(f.codec, f.answer.Value, "a fact")
}

// Size returns the length of the value as JSON, which is what it adds to the journal.
func (f Fact[T]) Size() int { return len(f.resolved().Value) }

// Absent reports that the source answered, and knows no such thing.
func (f Fact[T]) Absent() bool { return f.resolved().State == abi.FactAbsent }

// Unavailable returns why nobody could say, as one of abi's reasons, or "" if there is an answer.
func (f Fact[T]) Unavailable() string { return f.resolved().Reason }

var (
	askedQueries []abi.FactQuery
	askedAnswers []*abi.FactAnswer
	queriesCodec = wire.For[[]abi.FactQuery]()
	answersCodec = wire.For[[]abi.FactAnswer]()
)

func ask[T any](kind string, args wire.Raw, codec wire.Codec[T]) Fact[T] {
	fact := Fact[T]{new(abi.FactAnswer), codec}
	askedQueries = append(askedQueries, abi.FactQuery{Kind: kind, Args: args})
	askedAnswers = append(askedAnswers, fact.answer)
	return fact
}

func (f Fact[T]) resolved() *abi.FactAnswer {
	if f.answer.State == "" {
		answers := host.Call(host.Facts, encode(queriesCodec, &askedQueries), nil)
		for i, answer := range *decode(answersCodec, answers, "the facts") {
			*askedAnswers[i] = answer
		}
		askedQueries, askedAnswers = nil, nil
	}
	return f.answer
}
