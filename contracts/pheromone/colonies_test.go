package pheromone_test

import (
	"math/big"
	"testing"

	"github.com/skephost/skep/contracts/pheromone"
)

func lock(id *big.Int, colony int) []byte { return colonies.PackLock([]*big.Int{id}, num(colony)) }

func unlock(id *big.Int) []byte { return colonies.PackUnlock([]*big.Int{id}) }

func (w *world) colonyOf(id *big.Int) *big.Int {
	return read(w.colonies, colonies.PackColonyOf(id), colonies.UnpackColonyOf)
}

func newLocking(t *testing.T) (w *world, listed *big.Int) {
	w, listed = newTrading(t)
	w.colonies.accepts(owner, colonies.PackOpenEarly())
	return w, listed
}

func TestTheOwnerMayOpenLockingEarly(t *testing.T) {
	w, id := newTrading(t)
	w.colonies.refuses(alice, lock(id, 1), "NotOpen")
	w.colonies.refuses(alice, colonies.PackOpenEarly(), notOwner)
	emits(t, w.colonies.accepts(owner, colonies.PackOpenEarly()), colonies.UnpackOpenedEarlyEvent, pheromone.ColoniesOpenedEarly{})
	w.colonies.refuses(owner, colonies.PackOpenEarly(), "AlreadyOpen")
	w.colonies.accepts(alice, lock(id, 1))
}

func TestNothingLocksWhileTheMarketWouldStillSellIt(t *testing.T) {
	w := newWorld(t)
	w.openMarket(w.usdt)
	w.colonies.accepts(owner, colonies.PackOpenEarly())
	w.colonies.refuses(alice, lock(w.antFor(alice), 1), "NotTheTradeGate")
}

func TestAnOwnerLocksMovesAndUnlocksItsAnt(t *testing.T) {
	w, id := newLocking(t)
	w.colonies.refuses(bob, lock(id, 1), "NotYourAnt")
	w.colonies.refuses(alice, lock(id, 0), "NoSuchColony")
	w.colonies.refuses(alice, lock(id, 10_000), "NoSuchColony")
	for _, colony := range []int{1, 9999} {
		emits(t, w.colonies.accepts(alice, lock(id, colony)), colonies.UnpackLockedEvent,
			pheromone.ColoniesLocked{TokenId: id, Owner: alice, Colony: num(colony), TransferCount: num(2)})
		equal(t, "colony", w.colonyOf(id), colony)
	}
	equal(t, "owner", w.ownerOf(id), alice)

	w.colonies.refuses(bob, unlock(id), "NotYourAnt")
	emits(t, w.colonies.accepts(alice, unlock(id)), colonies.UnpackUnlockedEvent, pheromone.ColoniesUnlocked{TokenId: id})
	w.colonies.refuses(alice, unlock(id), "NotLocked")
}

func TestALockedAntIsOffTheMarketAndItsOldPriceIsGone(t *testing.T) {
	w, id := newLocking(t)
	emits(t, w.colonies.accepts(alice, lock(id, 1)), market.UnpackCancelledEvent, cancelled(id))
	w.market.refuses(alice, market.PackList(id, num(price), num(w.now)), "AntLocked")
	w.colonies.accepts(alice, unlock(id))
	w.market.refuses(bob, buy(id), "NotForSale")
	w.list(alice, id, price)
	w.market.accepts(bob, buy(id))
	w.colonies.accepts(bob, lock(id, 1))
}

func TestATransferEndsALockForGood(t *testing.T) {
	w, id := newLocking(t)
	w.colonies.accepts(alice, lock(id, 7))
	w.move(id, alice, bob)
	w.list(bob, id, price)
	w.move(id, bob, alice)
	equal(t, "colony", w.colonyOf(id), 0)
}
