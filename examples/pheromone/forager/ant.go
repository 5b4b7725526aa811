package forager

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// Ant is one as the network has it.
type Ant struct {
	TokenID int            `json:"tokenId"`
	Owner   common.Address `json:"owner"`
	Colony  int            `json:"colony"` // 0 for none
	Listing *struct {
		State string `json:"state"`
		Price Amount `json:"priceUnits"`
	} `json:"listing"`
}

func (a Ant) isForSale() bool { return a.Listing != nil && a.Listing.State == "active" }

func (a Ant) String() string {
	switch {
	case a.Colony != 0:
		return fmt.Sprintf("ant %d is in colony %d", a.TokenID, a.Colony)
	case a.isForSale():
		return fmt.Sprintf("ant %d is for sale at %s USDT", a.TokenID, &a.Listing.Price)
	}
	return fmt.Sprintf("ant %d is idle", a.TokenID)
}

// Ants returns the wallet's.
func (f *Forager) Ants(ctx context.Context) (ants []Ant, _ error) {
	for paging := (object{}); ; {
		page, err := ask[struct {
			Ants       []Ant
			NextCursor string
		}](ctx, f, "my_ants", paging)
		if ants = append(ants, page.Ants...); err != nil || page.NextCursor == "" {
			return ants, err
		}
		paging["cursor"] = page.NextCursor
	}
}

// awaitAnts waits until the network has heard of a transaction, which is when that has its confirmations.
func (f *Forager) awaitAnts(ctx context.Context, changed func(Ant) bool, tokenIDs ...int) error {
	for _, id := range tokenIDs {
		ant, err := await(ctx, f, "market_token", object{"tokenId": id}, changed)
		if err != nil {
			return err
		}
		f.log.Print(ant)
	}
	return nil
}

// distinct puts ids as the tools put them in calldata.
func distinct(tokenIDs []int) []int { return slices.Compact(slices.Sorted(slices.Values(tokenIDs))) }
