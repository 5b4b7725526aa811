package main

import (
	"cmp"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// Listing is one that the market contract holds, whether or not it would honour it.
type Listing struct {
	Seller    sdk.Address `json:"seller"`
	Price     sdk.Amount  `json:"price"`
	Expiry    Seconds     `json:"expiry"`
	Transfers int64       `json:"transfers"`
	Number    int64       `json:"number"` // in the order of listing
	Expired   bool        `json:"expired,omitempty"`
}

// What a listing is in: only an active one can be bought.
const (
	active     = "active"
	unapproved = "unapproved" // it comes back with the approval
	antLocked  = "locked"
	antMoved   = "moved"
	lapsed     = "expired"
)

// Activity is something that happened to an ant on the market.
type Activity struct {
	Event  string      `json:"event"`
	Seller sdk.Address `json:"seller"`
	Buyer  sdk.Address `json:"buyer,omitempty"`
	Price  string      `json:"price,omitempty"`
	Block  uint64      `json:"block"`
	Tx     string      `json:"tx"`
}

const activityKept = 20

var (
	listingNumbers = sdk.NewSequence("listings")
	activity       = sdk.NewMap[int64, []Activity]("activity")

	// These leave approvals to the reader, as one event can change that of every ant of a wallet.
	byPrice  = sdk.NewOrder(ants, "price", func(a *Ant) (bool, sdk.Amount) { return a.isOffered(), orZero(a.Listing).Price })
	byRecent = sdk.NewOrder(ants, "recent", func(a *Ant) (bool, int64) { return a.isOffered(), -orZero(a.Listing).Number })
)

func (a *Ant) isOffered() bool {
	return a.Listing != nil && a.Listing.Transfers == a.Transfers && !a.Listing.Expired && a.colony() == 0
}

// listingState is "" if there is no listing, or one that is ahead of the transfers heard so far.
func (a *Ant) listingState(c *sdk.Call) string {
	switch l := a.Listing; {
	case l == nil || l.Transfers > a.Transfers:
		return ""
	case l.Transfers < a.Transfers:
		return antMoved
	case now(c) > l.Expiry:
		return lapsed
	case a.colony() != 0:
		return antLocked
	case !a.Approved && !approvers.Has(a.Owner):
		return unapproved
	}
	return active
}

func hearMarket(_ *sdk.Call, e *Event) {
	id, happened := e.TokenID.n, Activity{Event: e.Name, Seller: e.Seller, Buyer: e.Buyer, Block: e.Block, Tx: e.Tx}
	var listing *Listing
	if e.Name == "Listed" {
		listing = &Listing{Seller: e.Seller, Price: e.Price, Expiry: Seconds(e.Expiry.n), Transfers: e.TransferCount.n, Number: listingNumbers.Next()}
		listingEnds.Set(keyOf(id), (listing.Expiry + 1).time())
	} else {
		listingEnds.Cancel(keyOf(id))
	}
	changeAnt(id, func(a *Ant) { a.Listing = listing })

	if !e.Price.IsZero() {
		happened.Price = e.Price.InTokens(decimals)
	}
	latest := append([]Activity{happened}, *orZero(activity.Get(id))...)
	activity.Set(id, new(latest[:min(len(latest), activityKept)]))
}

func endListing(_ *sdk.Call, id int64) error {
	changeAnt(id, func(a *Ant) { a.Listing.Expired = true })
	return nil
}

type ListingRow struct {
	TokenID    int64       `json:"tokenId"`
	State      string      `json:"state"`
	Seller     sdk.Address `json:"seller"`
	Price      string      `json:"price"` // in USDT
	PriceUnits sdk.Amount  `json:"priceUnits"`
	Expiry     Seconds     `json:"expiry"`
}

func (a *Ant) listingRow(c *sdk.Call) *ListingRow {
	state, l := a.listingState(c), a.Listing
	if state == "" {
		return nil
	}
	return &ListingRow{a.ID, state, l.Seller, l.Price.InTokens(decimals), l.Price, l.Expiry}
}

type Browsing struct {
	Sort string `json:"sort"`
	sdk.Paging
}

type ListingsRow struct {
	Listings   []*ListingRow `json:"listings"`
	NextCursor string        `json:"nextCursor,omitempty"`
}

// Unapproved listings are passed over one by one, and a single wallet can have thousands.
const listingsPerCall = 1000

func marketListings(c *sdk.Call, in Browsing) (ListingsRow, error) {
	order, row := byPrice, ListingsRow{Listings: []*ListingRow{}, NextCursor: in.Cursor}
	if in.Sort == "recent" {
		order = byRecent
	}
	for wanted, seen := cmp.Or(in.Limit, sdk.DefaultPageSize), 0; ; {
		page, err := order.All().Page(sdk.Paging{Limit: wanted - len(row.Listings), Cursor: row.NextCursor})
		for _, ant := range page.Items {
			if listing := ant.listingRow(c); listing.State == active {
				row.Listings = append(row.Listings, listing)
			}
		}
		row.NextCursor, seen = page.NextCursor, seen+len(page.Items)
		if row.NextCursor == "" || len(row.Listings) == wanted || seen >= listingsPerCall {
			return row, err
		}
	}
}

type TokenRow struct {
	AntRow
	Activity []Activity `json:"activity"` // newest first
}

func marketToken(c *sdk.Call, in AntRef) (*TokenRow, error) {
	ant, err := antOf(in.TokenID)
	if err != nil {
		return nil, err
	}
	return &TokenRow{ant.row(c), append([]Activity{}, *orZero(activity.Get(ant.ID))...)}, nil
}
