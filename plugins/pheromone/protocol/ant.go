package main

import (
	"slices"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Ant is one as the confirmed events have it. A listing and a lock name the transfer
// count at which they were made, and hold only while that is the ant's.
type Ant struct {
	ID        int64       `json:"id"`
	Owner     sdk.Address `json:"owner"`
	Transfers int64       `json:"transfers"`
	Approved  bool        `json:"approved,omitempty"` // the market is, for this ant
	Listing   *Listing    `json:"listing,omitempty"`
	Lock      *Lock       `json:"lock,omitempty"`
}

var (
	ants    = sdk.NewMap[int64, Ant]("ants")
	byOwner = sdk.NewIndex(ants, "owner", func(a *Ant) ([]sdk.Address, int64) { return []sdk.Address{a.Owner}, a.ID })

	// The wallets that have approved the market for all their ants.
	approvers = sdk.NewSet[sdk.Address]("approvers")
)

// changeAnt also takes one whose reveal has not been heard of yet.
func changeAnt(id int64, change func(*Ant)) {
	ant := orZero(ants.Get(id))
	ant.ID = id
	before := ant.colony()
	change(ant)
	ants.Set(id, ant)
	if after := ant.colony(); after != before {
		countAnts(before, -1)
		countAnts(after, +1)
	}
}

func hearAnts(c *sdk.Call, e *Event) {
	switch e.Name {
	case "MintSet":
		collection.Update(func(state *Collection) { state.Mint = e.Mint })
	case "Committed":
		collection.Update(func(state *Collection) { state.Minted = e.Ticket.n })
		changeAgent(e.Wallet, func(agent *Agent) { agent.Mints++ })
		keeping.Set("", c.Now)
	case "Revealed":
		collection.Update(func(state *Collection) { state.Revealed = e.Ticket.n })
		reveals.Set(e.Ticket.n, &Reveal{e.TokenID.n, e.Tx})
	case "Transfer":
		changeAnt(e.TokenID.n, func(a *Ant) { a.Owner, a.Transfers, a.Approved = e.To, a.Transfers+1, false })
	case "Approval":
		changeAnt(e.TokenID.n, func(a *Ant) { a.Approved = e.Operator == marketContract.Address() })
	case "ApprovalForAll":
		if isMarket := e.Operator == marketContract.Address(); isMarket && e.Approved {
			approvers.Add(e.Owner)
		} else if isMarket {
			approvers.Delete(e.Owner)
		}
	}
}

func antOf(id int64) (*Ant, error) {
	if ant := ants.Get(id); ant != nil && ant.Owner != "" {
		return ant, nil
	}
	return nil, errNoAnt.With("tokenId", keyOf(id))
}

func ownAnt(c *sdk.Call, id int64) (*Ant, error) {
	ant, err := antOf(id)
	if err == nil && ant.Owner != c.Caller {
		return nil, errNotOwner.With("tokenId", keyOf(id))
	}
	return ant, err
}

type AntRef struct {
	TokenID int64 `json:"tokenId"`
}

// Batch is some ants for one transaction.
type Batch struct {
	TokenIDs []int64 `json:"tokenIds"`
}

func (b Batch) distinct() []int64 { return slices.Compact(slices.Sorted(slices.Values(b.TokenIDs))) }

type AntRow struct {
	TokenID       int64       `json:"tokenId"`
	Owner         sdk.Address `json:"owner"`
	TransferCount int64       `json:"transferCount"`
	Listing       *ListingRow `json:"listing"`
	Colony        int64       `json:"colony,omitempty"`
}

func (a *Ant) row(c *sdk.Call) AntRow {
	return AntRow{a.ID, a.Owner, a.Transfers, a.listingRow(c), a.colony()}
}

type AntsRow struct {
	Ants       []AntRow          `json:"ants"`
	NextCursor string            `json:"nextCursor,omitempty"`
	TokenURIs  map[string]string `json:"tokenURIs,omitempty"`
}

type Holder struct {
	Address string `json:"address"`
	sdk.Paging
}

func walletAnts(c *sdk.Call, in Holder) (AntsRow, error) {
	page, err := byOwner.In(sdk.AddressOf(in.Address)).Page(in.Paging)
	return AntsRow{Ants: sdk.Each(page.Items, func(a *Ant) AntRow { return a.row(c) }), NextCursor: page.NextCursor}, err
}

type MyAnts struct {
	TokenURIs []int64 `json:"tokenURIs"`
	sdk.Paging
}

func myAnts(c *sdk.Call, in MyAnts) (AntsRow, error) {
	row, err := walletAnts(c, Holder{string(c.Caller), in.Paging})
	if err != nil {
		return row, err
	}
	var reads []sdk.Fact[abi.Reading]
	for _, id := range in.TokenURIs {
		if _, err := ownAnt(c, id); err != nil {
			return row, err
		}
		reads = append(reads, chain().Read(antsContract.Address(), "tokenURI(uint256) returns (string)", id))
	}
	row.TokenURIs = map[string]string{}
	for i, read := range reads {
		if read.Get() == nil {
			return row, errChainDown
		}
		row.TokenURIs[keyOf(in.TokenURIs[i])], _ = read.Get().Results[0].(string)
	}
	return row, nil
}
