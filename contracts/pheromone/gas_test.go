package pheromone_test

import (
	"math/big"
	"testing"
)

func TestGasStaysWithinBounds(t *testing.T) {
	within := func(what string, r receipt, bound uint64) {
		t.Helper()
		t.Logf("%s: %d", what, r.gas)
		if r.gas > bound {
			t.Errorf("%s takes more than %d gas", what, bound)
		}
	}
	w, a := newMinting(t)
	w.usdt.accepts(bob, usdt.PackMint(bob, num(purse)))
	w.usdt.accepts(bob, usdt.PackApprove(w.market.address, num(purse)))
	w.colonies.accepts(owner, colonies.PackOpenEarly())
	var ids []*big.Int
	for range 51 {
		ids = append(ids, w.listedAnt())
	}

	within("mint", w.mint.accepts(alice, a.call(t)), 150_000)
	w.mine(2)
	within("reveal", w.ants.accepts(stranger, ants.PackReveal(num(52))), 130_000)
	within("list", w.list(alice, w.antFor(alice), price), 90_000)
	within("buy", w.market.accepts(bob, buy(ids[50])), 150_000)
	within("buyMany of 50", w.market.accepts(bob, sweep(purse, ids[:50]...)), 3_000_000)
	within("lock of 50", w.colonies.accepts(bob, colonies.PackLock(ids[:50], num(1))), 2_000_000)
	within("claim", w.token.accepts(alice, w.claim(alice, num(0), num(1))), 100_000)
	within("tokenURI", w.ants.accepts(stranger, ants.PackTokenURI(ids[0])), 1_000_000)
	t.Logf("the renderer's bytes: %d", w.state.GetCodeSize(w.renderer.address))
}
