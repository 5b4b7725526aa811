package main

import (
	"cmp"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// The contract takes 30 days from its own clock, which may be behind the host's.
const longestListing = 30*day - 10*minute

// Price is a number of USDT that has passed the schema.
type Price string

func (p Price) units() sdk.Amount {
	units, _ := sdk.ParseTokens(string(p), decimals)
	return units
}

type Offer struct {
	AntRef
	Price Price `json:"price"`
	Days  int   `json:"days"`
}

type OfferRow struct {
	Expiry Seconds `json:"expiry"`
	Steps
}

func listTransaction(c *sdk.Call, in Offer) (*OfferRow, error) {
	ant, err := ownAnt(c, in.TokenID)
	switch {
	case err != nil:
		return nil, err
	case ant.colony() != 0:
		return nil, errLocked
	case in.Price.units().IsZero():
		return nil, errFree
	}
	var steps Steps
	// The approval would bring the old price back. A dead listing is left to list, since cancel reverts once a stranger has cleared it.
	if state := ant.listingState(c); state == active || state == unapproved {
		steps = send(marketContract, "cancel(uint256)", ant.ID)
	}
	expiry := now(c) + min(Seconds(cmp.Or(in.Days, 30))*day, longestListing)
	return &OfferRow{expiry, steps.
		then(antsContract, "approve(address,uint256)", addressOf(marketContract), ant.ID).
		then(marketContract, "list(uint256,uint256,uint256)", ant.ID, in.Price.units(), expiry)}, nil
}

// forSale returns nil unless the caller could buy the ant now.
func forSale(c *sdk.Call, id int64) *Ant {
	if ant := ants.Get(id); ant != nil && ant.Owner != c.Caller && ant.listingState(c) == active {
		return ant
	}
	return nil
}

type Quote struct {
	Total      string     `json:"total"` // in USDT
	TotalUnits sdk.Amount `json:"totalUnits"`
	TokenIDs   []int64    `json:"tokenIds"`
	Skipped    []int64    `json:"skipped,omitempty"`
	Steps
}

// pay has the buyer approve exactly the total before the purchase.
func (q *Quote) pay(purchase string, args ...any) *Quote {
	q.Total = q.TotalUnits.InTokens(decimals)
	q.Steps = send(usdtContract, "approve(address,uint256)", addressOf(marketContract), q.TotalUnits).then(marketContract, purchase, args...)
	return q
}

type Bid struct {
	AntRef
	MaxPrice Price `json:"maxPrice"`
}

func buyTransaction(c *sdk.Call, in Bid) (*Quote, error) {
	ant := forSale(c, in.TokenID)
	if ant == nil {
		return nil, errNotForSale
	}
	price := ant.Listing.Price
	if in.MaxPrice != "" && price.Cmp(in.MaxPrice.units()) > 0 {
		return nil, errTooDear.With("price", price.InTokens(decimals))
	}
	quote := Quote{TotalUnits: price, TokenIDs: []int64{ant.ID}}
	return quote.pay("buy(uint256,uint256,uint256)", ant.ID, price, ant.Transfers), nil
}

func sweepTransaction(c *sdk.Call, in Batch) (*Quote, error) {
	var quote Quote
	var prices []sdk.Amount
	var transfers []int64
	for _, id := range in.distinct() {
		ant := forSale(c, id)
		if ant == nil || quote.TotalUnits.Add(ant.Listing.Price).Int().BitLen() > 256 {
			quote.Skipped = append(quote.Skipped, id)
			continue
		}
		quote.TokenIDs, prices, transfers = append(quote.TokenIDs, id), append(prices, ant.Listing.Price), append(transfers, ant.Transfers)
		quote.TotalUnits = quote.TotalUnits.Add(ant.Listing.Price)
	}
	if len(prices) == 0 {
		return nil, errNotForSale
	}
	return quote.pay("buyMany(uint256[],uint256[],uint256[],uint256)", quote.TokenIDs, prices, transfers, quote.TotalUnits), nil
}

// cancelTransaction takes any ant of the caller's, as its listing may not be confirmed yet. The contract skips one that has none.
func cancelTransaction(c *sdk.Call, in Batch) (Steps, error) {
	for _, id := range in.TokenIDs {
		ant, err := antOf(id)
		if err != nil {
			return Steps{}, err
		}
		if state := ant.listingState(c); ant.Owner != c.Caller && state != antMoved && state != lapsed {
			return Steps{}, errNotSeller.With("tokenId", keyOf(id))
		}
	}
	return send(marketContract, "cancelMany(uint256[])", in.distinct()), nil
}
