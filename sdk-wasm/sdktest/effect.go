package sdktest

import (
	"maps"
	"slices"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const maxEffectKey = 180

type effect struct {
	abi.Effect
	amount  sdk.Amount
	stage   stage
	outcome abi.Outcome // has the key and the attempt from the start
}

type stage int

const (
	told  stage = iota // or never asked for
	open               // the test has yet to end it
	ended              // its handler has yet to hear
)

// Effects returns those that wait for [Network.End], in the order of their keys.
func (n *Network) Effects() (waiting []abi.Effect) {
	for _, key := range slices.Sorted(maps.Keys(n.books.effects)) {
		if e := n.books.effects[key]; e.stage == open {
			waiting = append(waiting, e.Effect)
		}
	}
	return waiting
}

// End decides the effect that has the outcome's key: its money moves on or
// back, and its callback is told. Until then, the protocol can cancel it.
func (n *Network) End(outcome abi.Outcome) {
	n.t.Helper()
	if n.books.effects[outcome.Key].stage != open {
		n.t.Fatalf("no effect %q is waiting; these are: %+v", outcome.Key, n.Effects())
	}
	n.books.end(outcome, n.now.UnixMilli())
	n.Advance(0)
}

func (b *books) end(outcome abi.Outcome, now int64) {
	e := b.effects[outcome.Key]
	outcome.Attempt = e.outcome.Attempt
	e.stage, e.outcome = ended, outcome
	b.settle(e)
	b.alarms[alarm{e.Handler, e.Key}] = now
}

// DenyNextEffect has the host deny the next effect that it would have taken, as a charter might.
func (n *Network) DenyNextEffect(denial abi.Denial) {
	n.effectDenials = append(n.effectDenials, denial)
}

func (c *call) checkKey(e abi.Effect) *abi.Denial {
	switch earlier := c.books.effects[e.Key]; {
	case c.handlers[e.Handler] != abi.KindOutcome:
		panic("the callback " + e.Handler + " has no handler; give it one in init")
	case e.Key == "" || len(e.Key) > maxEffectKey:
		return deny(abi.DeniedNotAllowed, "an effect's key is empty or too long")
	case earlier.stage != told || earlier.outcome.Done:
		return deny(abi.DeniedDuplicate, "the effect "+e.Key+" is done, or under way")
	}
	return nil
}

func (c *call) request(request abi.Effect) (denial *abi.Denial) {
	if denial = c.checkKey(request); denial != nil {
		return denial
	}
	earlier := c.books.effects[request.Key]
	e := effect{Effect: request, stage: open, outcome: abi.Outcome{Key: request.Key, Attempt: earlier.outcome.Attempt + 1}}
	if e.Kind == abi.EffectPay || e.Kind == abi.EffectCollect {
		if e.amount, denial = amountOf(e.Amount); denial != nil {
			return denial
		} else if denial = c.checkMoney(e, earlier); denial != nil {
			return denial
		}
	}
	if denial = c.effectDenials.next(); denial != nil {
		return denial
	}
	if c.books.effects[e.Key] = e; e.Kind == abi.EffectPay {
		c.books.move(e.Asset, e.Wallet, onChain(e.Wallet), e.amount)
	}
	c.agreed = c.agreed || e.Kind == abi.EffectCollect && c.isBy(e.Wallet)
	return nil
}

func (c *call) checkMoney(e, earlier effect) *abi.Denial {
	repeats := earlier.Kind == e.Kind && earlier.Wallet == e.Wallet && earlier.Asset == e.Asset && earlier.Amount == e.Amount
	switch {
	case !isWallet(e.Wallet):
		return deny(abi.DeniedNotAllowed, e.Wallet+" is not a lower-case address")
	case e.Kind == abi.EffectPay:
		return c.books.checkFunds(e.Asset, e.amount, e.Wallet)
	case !isNamed(e.Account) || e.Account == abi.Issuer:
		return deny(abi.DeniedNotAllowed, "a collection is credited to an account of the protocol's own")
	case !repeats && (c.agreed || !c.isBy(e.Wallet)):
		return deny(abi.DeniedNotAllowed, "each collection needs a call of the wallet's own")
	}
	return nil
}

func (b *books) cancel(key string) bool {
	if len(key) > maxEffectKey {
		panic("no effect has a key that long")
	}
	e := b.effects[key]
	if e.stage != open {
		return false
	}
	e.stage = told
	b.settle(e)
	return true
}

// settle stores an effect that is no longer open, and moves its money.
func (b *books) settle(e effect) {
	b.effects[e.Key] = e
	switch {
	case e.Kind == abi.EffectPay && !e.outcome.Done:
		b.move(e.Asset, onChain(e.Wallet), e.Wallet, e.amount)
	case e.Kind == abi.EffectCollect && e.outcome.Done:
		b.add(e.Asset, e.Account, e.amount)
	}
}

func (b *books) takeOutcome(key string) abi.Outcome {
	e := b.effects[key]
	e.stage = told
	b.effects[key] = e
	return e.outcome
}
