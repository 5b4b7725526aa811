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
	case c.handlers[e.Handler] != abi.KindOutcome && e.Kind != abi.EffectAgree:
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
	if e.Asset != "" {
		if e.amount, denial = amountOf(e.Amount); denial != nil {
			return denial
		} else if denial = c.checkMoney(e, earlier); denial != nil {
			return denial
		}
	}
	if e.Kind == abi.EffectPost && !abi.IsServicePath(e.Path) {
		return deny(abi.DeniedNotAllowed, "the path could leave the service's URL")
	}
	if denial = c.effectDenials.next(); denial != nil {
		return denial
	}
	if e.Kind == abi.EffectAgree {
		e.stage, e.outcome.Attempt = told, earlier.outcome.Attempt
	}
	if c.books.effects[e.Key] = e; e.source() != "" {
		c.books.move(e.Asset, e.source(), onChain(e.source()), e.amount)
	}
	c.agreed = c.agreed || e.pulls() && c.isBy(e.Wallet)
	return nil
}

func (e effect) pulls() bool { return e.Kind == abi.EffectCollect || e.Kind == abi.EffectAgree }

// source returns the account whose money the effect sends, if it sends any.
func (e effect) source() string {
	return map[abi.EffectKind]string{abi.EffectPay: e.Wallet, abi.EffectPass: e.From}[e.Kind]
}

func (c *call) checkMoney(e, earlier effect) *abi.Denial {
	isOwn := func(account string) bool { return isNamed(account) && account != abi.Issuer }
	repeats := earlier.pulls() && earlier.Wallet == e.Wallet && earlier.Asset == e.Asset && earlier.Amount == e.Amount
	switch passes := e.Kind == abi.EffectPass; {
	case !passes && !isWallet(e.Wallet):
		return deny(abi.DeniedNotAllowed, e.Wallet+" is not a lower-case address")
	case passes && !isOwn(e.From), (passes || e.Kind == abi.EffectCollect) && !isOwn(e.Account):
		return deny(abi.DeniedNotAllowed, "money is collected into, and passed between, accounts of the protocol's own")
	case !e.pulls():
		return c.books.checkFunds(e.Asset, e.amount, e.source())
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
	if e.stage != open || e.Kind == abi.EffectPost {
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
	case e.source() != "" && !e.outcome.Done:
		b.move(e.Asset, onChain(e.source()), e.source(), e.amount)
	case e.Kind == abi.EffectPass:
		b.move(e.Asset, onChain(e.From), e.Account, e.amount)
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
