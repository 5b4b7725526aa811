package engine

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// ownFacts brings to a fetched fact what only the network knows. A replay fetches nothing, and so takes that as recorded.
type ownFacts struct {
	Facts
	space    *store.Space
	blinding []byte // is in no export, so that nobody can test a guess
}

func (f ownFacts) Fetch(ctx context.Context, query abi.FactQuery, service *policy.Service) abi.FactAnswer {
	answer := f.Facts.Fetch(ctx, query, service)
	switch {
	case answer.State != abi.FactPresent:
		return answer
	case query.Kind == abi.FactChainFunder:
		return amend(query, answer, f.blind)
	case query.Kind == abi.FactChainBalance:
		return amend(query, answer, f.addSpent)
	}
	return answer
}

// amend changes a fact's value, unless change gives a reason why it is unavailable.
func amend[T any](query abi.FactQuery, answer abi.FactAnswer, change func(*abi.ChainQuery, *T) (reason string)) abi.FactAnswer {
	about, value, reason := new(abi.ChainQuery), new(T), abi.ReasonMalformed
	if wire.Unmarshal(query.Args, about) == nil && wire.Unmarshal(answer.Value, value) == nil {
		reason = change(about, value)
	}
	if reason != "" {
		return abi.FactAnswer{State: abi.FactUnavailable, Reason: reason}
	}
	return abi.FactAnswer{State: abi.FactPresent, Value: wire.Marshal(value)}
}

// blind keeps who funded a wallet from plugins and the journal.
func (f ownFacts) blind(about *abi.ChainQuery, funder *abi.Funder) string {
	if slices.ContainsFunc(about.Except, func(listed string) bool { return strings.EqualFold(listed, funder.Source) }) {
		*funder = abi.Funder{Excepted: true}
	} else {
		funder.Source = fmt.Sprintf("%.16x", keyedHash(f.blinding, funder.Source))
	}
	return ""
}

// addSpent never counts a transaction that the balance has yet to fall by, so their sum is never too high.
func (f ownFacts) addSpent(about *abi.ChainQuery, balance *abi.Balance) string {
	state := f.space.Snapshot()
	defer state.Discard()
	own, err := effect.Deployed(state)
	if err != nil {
		return abi.ReasonUnreachable
	} else if own == nil || own.Chain != about.Chain {
		return ""
	}
	for wallet, address := range own.Wallets {
		if address != about.Address {
			continue
		}
		spent, err := effect.SpentBy(state, wallet)
		if err != nil {
			return abi.ReasonUnreachable
		} else if spent.Block > balance.Block {
			return abi.ReasonUnconfirmed
		}
		balance.Spent = spent.Amount.String()
	}
	return ""
}

func keyedHash(key []byte, text string) []byte {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(text))
	return mac.Sum(nil)
}
