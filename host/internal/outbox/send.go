package outbox

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"

	"github.com/ethereum/go-ethereum/params"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/keys"
)

const (
	maxUnmined = 64   // as many as a geth node queues for one sender
	maxOpen    = 4096 // mined or not
)

// room returns how many more nonces may be used now.
func (l *lane) room(v *view) int {
	switch {
	case l.proven.Load():
		return max(0, min(maxUnmined-int(v.Next-v.Mined), maxOpen-int(v.Next-v.Open)))
	case v.Open == v.Next:
		return 1
	}
	return 0
}

// send gives nonces to the effects that can go, and ends those that need none.
func (l *lane) send(ctx context.Context, v *view, funds *big.Int, effects []*effect.Effect) error {
	effects, err := l.resolveUnsent(effects)
	if effects = effects[:min(len(effects), l.room(v))]; err != nil || len(effects) == 0 {
		return err
	}
	market, err := l.chain.Market(ctx)
	if err != nil {
		return err
	}
	fees, err := market.Offer()
	if err != nil {
		return err
	}
	// Funds are looked at before the simulation too, so that an empty wallet costs the node nothing.
	if cost := costOf(effects[0], params.TxGas, fees); cost.Cmp(funds) > 0 {
		return l.lacks(cost, funds)
	}
	trials, trialErr := l.simulate(ctx, effects)

	signed := effect.Signed{Wallet: l.name, Nonce: v.Next}
	var raws [][]byte
	for _, t := range trials {
		cost := costOf(t.Effect, t.gas, fees)
		if cost.Cmp(funds) > 0 {
			trialErr = l.lacks(cost, funds)
			break
		}
		funds.Sub(funds, cost)
		_, raw, err := l.chain.Sign(l.wallet.Key, l.message(t.Effect), v.Next+uint64(len(raws)), t.gas, fees)
		if err != nil {
			return err
		}
		signed.Txs, raws = append(signed.Txs, effect.SignedTx{Place: t.Place(), Raw: raw}), append(raws, raw)
	}
	if len(raws) == 0 {
		return trialErr
	}
	if err := l.network.Record(signed); err != nil {
		return err
	}
	if !l.proven.Load() {
		l.trial = &signed.Nonce
	}
	return errors.Join(trialErr, l.chain.Broadcast(ctx, raws...))
}

func (l *lane) message(e *effect.Effect) chain.Message {
	return chain.Message{From: l.address, To: e.Content.To, Value: e.Content.Value, Data: e.Content.Data}
}

func costOf(e *effect.Effect, gas uint64, fees chain.Fees) *big.Int {
	cost := new(big.Int).Mul(new(big.Int).SetUint64(gas), fees.Cap)
	return cost.Add(cost, e.Content.Value)
}

func (l *lane) lacks(cost, funds *big.Int) error {
	return fmt.Errorf("%s needs more of the chain's coin: the next transaction may cost %s, and %s is free", l.address, chain.InCoins(cost), chain.InCoins(funds))
}

// resolveUnsent ends the effects that are on the chain already or must not be sent, and returns the others.
func (l *lane) resolveUnsent(effects []*effect.Effect) (rest []*effect.Effect, err error) {
	state := l.network.Snapshot()
	defer state.Discard()
	var resolved effect.Resolved
	taken := map[string]bool{}
	for _, e := range effects {
		found, err := effect.FoundFor(state, e)
		switch {
		case err != nil:
			return nil, err
		case found != nil && taken[found.Tx]: // its twin's; the next step may find another
		case found != nil:
			taken[found.Tx] = true
			resolved.Effects = append(resolved.Effects, effect.Resolution{Place: e.Place(), Found: found})
		case e.Displaced:
			resolved.Effects = append(resolved.Effects, effect.Resolution{Place: e.Place(), Reason: "another transaction took its nonce"})
		case keys.IsWellKnownAddress(e.Payee) && !l.chain.IsDevelopment():
			resolved.Effects = append(resolved.Effects, effect.Resolution{Place: e.Place(), Reason: "the wallet is a development account, whose key anyone has"})
		default:
			rest = append(rest, e)
		}
	}
	return rest, l.resolve(resolved)
}

func (l *lane) resolve(resolved effect.Resolved) error {
	if len(resolved.Effects) == 0 {
		return nil
	}
	return l.network.Record(resolved)
}

// passed is an effect that went through in simulation.
type passed struct {
	*effect.Effect
	gas uint64
}

// simulate ends the effects that would fail, so that they cost no gas. One that no node can judge
// is put off, lest it keep the others waiting; the error says why, and leaves the result good.
func (l *lane) simulate(ctx context.Context, effects []*effect.Effect) (passing []passed, obstacle error) {
	estimates, errs := inParallel(effects, func(e *effect.Effect) (uint64, error) { return l.chain.Estimate(ctx, l.message(e)) })
	var failed effect.Resolved
	fail := func(e *effect.Effect, reason string) {
		failed.Effects = append(failed.Effects, effect.Resolution{Place: e.Place(), Reason: "not sent, because " + reason})
	}
	for i, e := range effects {
		switch reverted, reverts := errors.AsType[*chain.Reverted](errs[i]); {
		case reverts:
			fail(e, reverted.Error())
		case errs[i] != nil:
			l.backlog.putOff(e, 5*l.chain.Poll())
			obstacle = errs[i]
		case estimates[i] > e.Sender.MaxGas:
			fail(e, fmt.Sprintf("it takes %d gas, and the charter's maxGas is %d", estimates[i], e.Sender.MaxGas))
		default:
			gas := min(chain.WithMargin(estimates[i]), e.Sender.MaxGas)
			if !l.proven.Load() { // or a restored host could sign the very bytes that the chain has already, and prove nothing
				gas -= rand.Uint64N((gas-estimates[i])/4 + 1)
			}
			passing = append(passing, passed{e, gas})
		}
	}
	return passing, errors.Join(obstacle, l.resolve(failed))
}
