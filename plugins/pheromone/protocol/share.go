package main

import (
	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// lastShares has, for each ant, the latest block in which it has its share, whoever owned it then.
var lastShares = sdk.NewMap[int64, int64]("lastShares")

// trailOf is worked out anew each time, and never stored.
func (b *Block) trailOf(ant *Ant) *slots.Map {
	seed := sdk.Keccak256([]byte(b.Salt + "/" + keyOf(b.Number) + "/" + keyOf(ant.ID)))
	return trailRule.At(b.Version).Run(slots.Order{Seed: hexOf(seed), Small: true, Packed: true})
}

// Shift is an ant's place in a block.
type Shift struct {
	TokenID  int64   `json:"tokenId"`
	Colony   int64   `json:"colony"`
	Block    int64   `json:"block"`
	ClosesAt Seconds `json:"closesAt,omitempty"`
	Shared   bool    `json:"shared"`
}

func shiftOf(ant *Ant, b *Block) Shift {
	return Shift{ant.ID, ant.colony(), b.Number, b.ClosesAt, *orZero(lastShares.Get(ant.ID)) == b.Number}
}

func antAtWork(c *sdk.Call, id int64) (*Ant, *Block, error) {
	ant, err := ownLockedAnt(c, id)
	if err != nil {
		return nil, nil, err
	}
	block, err := openBlock(c)
	return ant, block, err
}

type MiningTrailRow struct {
	Shift
	slots.Terms
	Fragments []slots.Fragment `json:"fragments"`
}

func miningTrail(c *sdk.Call, in AntRef) (*MiningTrailRow, error) {
	ant, block, err := antAtWork(c, in.TokenID)
	if err != nil {
		return nil, err
	}
	trail := block.trailOf(ant)
	return &MiningTrailRow{shiftOf(ant, block), trail.Terms, sdk.Each(trail.Fragments, slots.Fragment.Unpack)}, nil
}

type Share struct {
	AntRef
	Block int64 `json:"block"`
	Route []int `json:"route"`
}

func submitShare(c *sdk.Call, in Share) (Shift, error) {
	ant, block, err := antAtWork(c, in.TokenID)
	if err != nil {
		return Shift{}, err
	} else if in.Block != block.Number {
		return Shift{}, errOtherBlock
	} else if shift := shiftOf(ant, block); shift.Shared {
		return shift, nil
	}
	trail := block.trailOf(ant)
	verdict := grade(block.Version, trail.Terms, in.Route, func(id int) *slots.Fragment {
		if id >= len(trail.Fragments) {
			return nil
		}
		return &trail.Fragments[id]
	})
	if !verdict.Passed {
		return Shift{}, errWrongRoute.Because(verdict.Detail).With("reason", verdict.Reason)
	}

	if block.ClosesAt == 0 {
		block.begin(c)
	}
	key := memberKey{block.Number, ant.colony(), c.Caller}
	shares := orZero(members.Get(key)).Shares + 1
	members.Set(key, &Member{Block: key.Block, Member: slots.Member{Wallet: key.Wallet, Colony: key.Colony, Shares: shares}})
	lastShares.Set(ant.ID, &block.Number)
	return shiftOf(ant, block), nil
}
