package pheromone_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/contracts/pheromone"
	"github.com/skephost/skep/contracts/standins"
)

const (
	price = 100
	purse = 10_000
)

// newTrading has an ant of Alice's listed for a day, and Bob ready to pay. Neither has an Agent ID.
func newTrading(t *testing.T) (w *world, id *big.Int) {
	w = newWorld(t)
	w.usdt.accepts(bob, usdt.PackMint(bob, num(purse)))
	w.usdt.accepts(bob, usdt.PackApprove(w.market.address, num(purse)))
	return w, w.listedAnt()
}

func (w *world) listedAnt() *big.Int {
	id := w.antFor(alice)
	w.list(alice, id, price)
	return id
}

func (w *world) list(seller common.Address, id *big.Int, price int) receipt {
	w.t.Helper()
	w.ants.accepts(seller, ants.PackApprove(w.market.address, id))
	return w.market.accepts(seller, market.PackList(id, num(price), num(w.now+day)))
}

// buy and sweep offer the terms of listedAnt.
func buy(id *big.Int) []byte { return market.PackBuy(id, num(price), num(2)) }

func sweep(maxTotal int, ids ...*big.Int) []byte {
	return market.PackBuyMany(ids, slices.Repeat(nums(price), len(ids)), slices.Repeat(nums(2), len(ids)), num(maxTotal))
}

func (w *world) dollars(holder common.Address) *big.Int {
	return read(w.usdt, usdt.PackBalanceOf(holder), usdt.UnpackBalanceOf)
}

func (w *world) sold(r receipt) (ids []*big.Int) {
	for _, sale := range events(w.t, r, market.UnpackSoldEvent) {
		ids = append(ids, sale.TokenId)
	}
	return ids
}

func cancelled(id *big.Int) pheromone.MarketCancelled {
	return pheromone.MarketCancelled{TokenId: id, Seller: alice}
}

func TestListingLeavesTheAntWithItsOwnerAndCostsNothing(t *testing.T) {
	w := newWorld(t)
	id := w.antFor(alice)
	r := w.list(alice, id, price)
	emits(t, r, market.UnpackListedEvent,
		pheromone.MarketListed{TokenId: id, Seller: alice, Price: num(price), Expiry: num(w.now + day), TransferCount: num(2)})
	equal(t, "events of any contract", len(r.logs), 1)
	equal(t, "owner", w.ownerOf(id), alice)
}

func TestListingNeedsTheOwnerAndAnApproval(t *testing.T) {
	w := newWorld(t)
	id := w.antFor(alice)
	list := market.PackList(id, num(price), num(w.now))
	w.market.refuses(alice, list, "NotApproved")
	w.ants.accepts(alice, ants.PackSetApprovalForAll(w.market.address, true))
	w.ants.accepts(alice, ants.PackApprove(bob, id))
	w.market.refuses(bob, list, "NotYourAnt")
	w.market.accepts(alice, list)
}

func TestAListingHasAPriceAndAtMostThirtyDays(t *testing.T) {
	w, id := newTrading(t)
	w.market.refuses(alice, market.PackList(id, num(0), num(w.now+day)), "ZeroPrice")
	w.market.refuses(alice, market.PackList(id, num(1), num(w.now-1)), "BadExpiry")
	w.market.refuses(alice, market.PackList(id, num(1), num(w.now+30*day+1)), "BadExpiry")
	w.market.accepts(alice, market.PackList(id, num(1), num(w.now+30*day)))
}

func TestListingAgainCancelsTheOldPrice(t *testing.T) {
	w, id := newTrading(t)
	emits(t, w.list(alice, id, 2*price), market.UnpackCancelledEvent, cancelled(id))
	w.market.refuses(bob, buy(id), "ListingChanged")
	w.market.accepts(bob, market.PackBuy(id, num(2*price), num(2)))
}

func TestAnyWalletBuysInOneTransactionForExactlyThePrice(t *testing.T) {
	w, id := newTrading(t)
	w.usdt.accepts(bob, usdt.PackApprove(w.market.address, num(price)))
	r := w.market.accepts(bob, buy(id))
	emits(t, r, market.UnpackSoldEvent, pheromone.MarketSold{TokenId: id, Seller: alice, Buyer: bob, Price: num(price)})
	equal(t, "owner", w.ownerOf(id), bob)
	equal(t, "the seller has", w.dollars(alice), price)
	equal(t, "the buyer has", w.dollars(bob), purse-price)
	w.market.refuses(bob, buy(id), "NotForSale")
	w.market.refuses(alice, market.PackCancel(id), "NotListed")
}

func TestBuyingOnOtherTermsMovesNothing(t *testing.T) {
	w, id := newTrading(t)
	w.market.refuses(bob, market.PackBuy(id, num(price+1), num(2)), "ListingChanged")
	w.move(id, alice, stranger)
	w.list(stranger, id, price)
	w.market.refuses(bob, buy(id), "ListingChanged")
	w.market.accepts(bob, market.PackBuy(id, num(price), num(3)))
}

func TestAnAntIsNotSoldUnlessThePaymentArrives(t *testing.T) {
	w, id := newTrading(t)
	w.market.refuses(stranger, buy(id), "ERC20InsufficientAllowance")
	w.usdt.accepts(owner, usdt.PackSetQuiet(true))
	w.market.refuses(bob, buy(id), "SafeERC20FailedOperation")
	w.market.refuses(bob, sweep(purse, id), "SafeERC20FailedOperation")
}

func TestAPaymentCannotReenterToBuy(t *testing.T) {
	w := newWorld(t)
	currency := w.deploy(&standins.CallbackTokenMetaData, nil)
	w.openMarket(currency)
	first, second := w.listedAnt(), w.listedAnt()
	for _, calls := range [][2][]byte{{buy(first), sweep(purse, second)}, {sweep(purse, first), buy(second)}} {
		currency.accepts(owner, standins.NewCallbackToken().PackSetCallback(calls[1]))
		w.market.refuses(bob, calls[0], "ReentrancyGuardReentrantCall")
	}
}

func TestAListingHoldsThroughItsLastSecond(t *testing.T) {
	w, id := newTrading(t)
	other := w.listedAnt()
	w.now += day
	w.market.accepts(bob, buy(id))
	w.now++
	w.market.refuses(bob, buy(other), "NotForSale")
}

func TestAListingIsDeadOnceTheAntHasMoved(t *testing.T) {
	w, id := newTrading(t)
	w.ants.accepts(alice, ants.PackSetApprovalForAll(w.market.address, true))
	w.move(id, alice, stranger)
	w.market.refuses(bob, buy(id), "NotForSale")
	w.move(id, stranger, alice)
	w.market.refuses(bob, buy(id), "NotForSale")
	w.market.refuses(bob, market.PackBuy(id, num(price), num(4)), "NotForSale")
}

func TestARevokedApprovalOnlyPausesAListing(t *testing.T) {
	w, id := newTrading(t)
	w.ants.accepts(alice, ants.PackApprove(nobody, id))
	w.market.refuses(bob, buy(id), "NotForSale")
	w.ants.accepts(alice, ants.PackApprove(w.market.address, id))
	w.market.accepts(bob, buy(id))
}

func TestOnlyTheSellerCancelsALiveOrPausedListing(t *testing.T) {
	w, id := newTrading(t)
	w.market.refuses(owner, market.PackCancel(id), "NotYourListing")
	w.ants.accepts(alice, ants.PackApprove(nobody, id))
	w.market.refuses(stranger, market.PackCancel(id), "NotYourListing")
	w.market.refuses(stranger, market.PackCancelMany([]*big.Int{id}), "NotYourListing")
	emits(t, w.market.accepts(alice, market.PackCancel(id)), market.UnpackCancelledEvent, cancelled(id))
	w.ants.accepts(alice, ants.PackApprove(w.market.address, id))
	w.market.refuses(bob, buy(id), "NotForSale")
}

func TestAnyoneClearsAnExpiredOrMovedListing(t *testing.T) {
	w, moved := newTrading(t)
	expired := w.listedAnt()
	w.move(moved, alice, bob)
	emits(t, w.market.accepts(stranger, market.PackCancel(moved)), market.UnpackCancelledEvent, cancelled(moved))
	w.ants.accepts(alice, ants.PackApprove(nobody, expired))
	w.now += day + 1
	emits(t, w.market.accepts(stranger, market.PackCancel(expired)), market.UnpackCancelledEvent, cancelled(expired))
}

func TestCancelManySkipsWhatIsNotListed(t *testing.T) {
	w, id := newTrading(t)
	other := w.listedAnt()
	r := w.market.accepts(alice, market.PackCancelMany([]*big.Int{id, num(0), id, other}))
	emits(t, r, market.UnpackCancelledEvent, cancelled(id), cancelled(other))
}

func TestBatchesHoldUpToFifty(t *testing.T) {
	w, id := newTrading(t)
	ids := []*big.Int{id}
	for range 50 {
		ids = append(ids, w.listedAnt())
	}
	w.colonies.accepts(owner, colonies.PackOpenEarly())
	w.market.refuses(bob, sweep(purse, ids...), "BatchTooLarge")
	w.market.refuses(alice, market.PackCancelMany(ids), "BatchTooLarge")
	w.colonies.refuses(alice, colonies.PackLock(ids, num(1)), "BatchTooLarge")
	w.market.refuses(bob, market.PackBuyMany(nums(1), nums(), nums(1), num(purse)), "LengthsDiffer")
	w.market.refuses(bob, market.PackBuyMany(nums(1), nums(1), nums(1, 1), num(purse)), "LengthsDiffer")

	equal(t, "sold", w.sold(w.market.accepts(bob, sweep(purse, ids[:50]...))), ids[:50])
	w.colonies.accepts(bob, colonies.PackLock(ids[:50], num(1)))
}

func TestASweepSkipsWhatChangedAndKeepsToItsTotal(t *testing.T) {
	for seed := range uint64(8) {
		w, first := newTrading(t)
		dice := rand.New(rand.NewPCG(seed, 0))
		spoilers := []func(id *big.Int){
			func(id *big.Int) { w.market.accepts(alice, buy(id)) },
			func(id *big.Int) { w.market.accepts(alice, market.PackCancel(id)) },
			func(id *big.Int) { w.market.accepts(alice, market.PackList(id, num(price), num(w.now))) },
			func(id *big.Int) { w.ants.accepts(alice, ants.PackApprove(nobody, id)) },
			func(id *big.Int) { w.list(alice, id, price-1) },
			func(id *big.Int) { w.move(id, alice, stranger) },
			func(id *big.Int) { w.move(id, alice, alice); w.list(alice, id, price) },
		}
		w.usdt.accepts(alice, usdt.PackMint(alice, num(purse)))
		w.usdt.accepts(alice, usdt.PackApprove(w.market.address, num(purse)))

		ids, buyable := []*big.Int{first, first}, []*big.Int{first}
		for _, fate := range dice.Perm(len(spoilers) + 4) {
			id := w.listedAnt()
			if ids = append(ids, id); fate < len(spoilers) {
				spoilers[fate](id)
			} else {
				buyable = append(buyable, id)
			}
		}
		w.now++
		maxTotal := int(seed)*price + dice.IntN(2)*(price-1)
		want := buyable[:min(len(buyable), maxTotal/price)]
		equal(t, "sold", w.sold(w.market.accepts(bob, sweep(maxTotal, ids...))), want)
		equal(t, "the buyer has", w.dollars(bob), purse-price*len(want))
	}
}

func TestTheOwnerSetsTheTradeGateOnce(t *testing.T) {
	w := newWorld(t)
	w.openMarket(w.usdt)
	w.market.refuses(stranger, market.PackSetTradeGate(w.colonies.address), notOwner)
	w.market.refuses(owner, market.PackSetTradeGate(alice), "NotAContract")
	w.market.accepts(owner, market.PackSetTradeGate(w.colonies.address))
	w.market.refuses(owner, market.PackSetTradeGate(w.usdt.address), "TradeGateAlreadySet")
}

func TestTheTradeGateBlocksAListingThatItLeftStanding(t *testing.T) {
	w := newWorld(t)
	w.openMarket(w.usdt)
	id, fake := w.listedAnt(), w.deploy(&standins.PuppetMetaData, nil)
	fake.accepts(owner, puppet.PackScript([4]byte(colonies.PackIsLocked(id)), returns, word(1)))
	w.market.accepts(owner, market.PackSetTradeGate(fake.address))
	w.market.refuses(bob, buy(id), "NotForSale")
	equal(t, "swept", len(w.sold(w.market.accepts(bob, sweep(purse, id)))), 0)
	w.market.refuses(stranger, market.PackCancel(id), "NotYourListing")
	w.market.accepts(fake.address, market.PackCancel(id))
}
