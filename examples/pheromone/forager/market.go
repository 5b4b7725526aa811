package forager

import "context"

// List offers an ant for as long as the market allows, in place of any earlier offer.
func (f *Forager) List(ctx context.Context, tokenID int, price *Amount) error {
	_, err := f.transact(ctx, "market_list_transaction", object{"tokenId": tokenID, "price": price.String()}, f.deployment.listing(tokenID, price)...)
	if err != nil {
		return err
	}
	return f.awaitAnts(ctx, func(a Ant) bool {
		soldAtOnce := a.Owner != f.network.Key.Address
		return soldAtOnce || a.isForSale() && a.Listing.Price.Units().Cmp(price.Units()) == 0
	}, tokenID)
}

func (d Deployment) listing(tokenID int, price *Amount) []step {
	return []step{
		call("market", "cancel(uint256)", exactly(tokenID)).ifNeeded(),
		call("ants", "approve(address,uint256)", exactly(d.Contracts["market"]), exactly(tokenID)),
		call("market", "list(uint256,uint256,uint256)", exactly(tokenID), exactly(price.Units()), anything),
	}
}

// Cancel withdraws the offers of some ants.
func (f *Forager) Cancel(ctx context.Context, tokenIDs ...int) error {
	tokenIDs = distinct(tokenIDs)
	_, err := f.transact(ctx, "market_cancel_transaction", object{"tokenIds": tokenIDs}, call("market", "cancelMany(uint256[])", exactly(tokenIDs)))
	if err != nil {
		return err
	}
	return f.awaitAnts(ctx, func(a Ant) bool { return a.Listing == nil }, tokenIDs...)
}

// Buy pays an ant's price, unless that is more than maxPrice.
func (f *Forager) Buy(ctx context.Context, tokenID int, maxPrice *Amount) error {
	_, err := f.transact(ctx, "market_buy_transaction", object{"tokenId": tokenID, "maxPrice": maxPrice.String()}, f.deployment.purchase(tokenID, maxPrice)...)
	if err != nil {
		return err
	}
	return f.awaitAnts(ctx, func(a Ant) bool { return a.Owner == f.network.Key.Address }, tokenID)
}

func (d Deployment) purchase(tokenID int, maxPrice *Amount) []step {
	return []step{
		call("usdt", "approve(address,uint256)", exactly(d.Contracts["market"]), atMost(maxPrice.Units())),
		call("market", "buy(uint256,uint256,uint256)", exactly(tokenID), atMost(maxPrice.Units()), anything),
	}
}
