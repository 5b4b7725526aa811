package main

import (
	"slices"
	"testing"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

// list gives a wallet new ants, and has it offer each for an hour at its price.
func (h *anthill) list(seller sdk.Address, firstID int64, prices ...int64) {
	transfers, listings := []abi.Event{event("ApprovalForAll", object{"owner": seller, "operator": at("market"), "approved": true})}, []abi.Event{}
	for i, price := range prices {
		id := firstID + int64(i)
		transfers = append(transfers, transfer(id, seller))
		listings = append(listings, event("Listed", object{"tokenId": id, "seller": seller, "price": price, "expiry": h.Now().Unix() + 3600, "transferCount": "1"}))
	}
	h.Deliver("ants", transfers...)
	h.Deliver("market", listings...)
}

func (h *anthill) revokeAll(owner sdk.Address) {
	h.Deliver("ants", event("ApprovalForAll", object{"owner": owner, "operator": at("market"), "approved": false}))
}

// browse returns the ants on each page.
func (h *anthill) browse(sort string, limit int) (pages [][]int64) {
	for cursor := ""; ; {
		page := sdktest.As[ListingsRow](h.Public().Call("market_listings", Browsing{sort, sdk.Paging{Limit: limit, Cursor: cursor}}))
		pages = append(pages, sdk.Each(page.Listings, func(l *ListingRow) int64 { return l.TokenID }))
		if cursor = page.NextCursor; cursor == "" {
			return pages
		}
	}
}

func TestListingsComeByPriceOrNewestFirstInFullPages(t *testing.T) {
	h := startAnthill(t)
	h.list(h.alice.Address, 1, 1000, 9, 256)
	h.list(h.bob.Address, 4, 10, 11, 12)
	h.list(h.alice.Address, 7, 9, 255)
	h.revokeAll(h.bob.Address)
	equal(t, h.browse("", 3), [][]int64{{2, 7, 8}, {3, 1}})
	equal(t, h.browse("recent", 3), [][]int64{{8, 7, 3}, {2, 1}})
	h.Public().Try("market_listings", `{"cursor": "?"}`).Refused("invalid_input")
}

func TestOneCallPassesOverOnlySoManyUnapprovedListings(t *testing.T) {
	h := startAnthill(t)
	h.list(h.bob.Address, 1, slices.Repeat([]int64{1}, listingsPerCall)...)
	h.list(h.alice.Address, 5555, 2)
	h.revokeAll(h.bob.Address)
	equal(t, h.browse("price", 500), [][]int64{{}, {5555}})
}

func TestAListingHoldsThroughItsLastSecond(t *testing.T) {
	h := startAnthill(t)
	h.list(h.alice.Address, 1, 5)
	h.Advance(time.Hour)
	equal(t, h.browse("", 0), [][]int64{{1}})
	h.Advance(time.Second)
	equal(t, h.browse("", 0), [][]int64{{}})
}

func TestAListingThatIsAheadOfItsAntsTransfersWaitsForThem(t *testing.T) {
	h := startAnthill(t)
	h.list(h.alice.Address, 1, 5)
	h.Deliver("market", event("Listed", object{"tokenId": "1", "seller": at("carol"), "price": "9", "expiry": h.Now().Unix(), "transferCount": "2"}))
	h.Public().Call("market_token", AntRef{1}).Has(object{"owner": h.alice.Address, "listing": nil})
	h.bob.Try("market_buy_transaction", AntRef{1}).Refused("not_listed")
}

func TestAnAntKeepsItsLatestActivityOnly(t *testing.T) {
	h := startAnthill(t)
	for price := range int64(activityKept + 1) {
		h.list(h.alice.Address, 1, price+1)
	}
	shown := sdktest.As[TokenRow](h.Public().Call("market_token", AntRef{1})).Activity
	equal(t, len(shown), activityKept)
	equal(t, shown[0].Price, "0.000000000000000021")
}
