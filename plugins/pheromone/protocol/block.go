package main

import (
	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// BlockRow is a block of mining. It begins with its first share, so one in which nobody works takes nothing of the supply.
type BlockRow struct {
	Number   int64      `json:"block"`
	Reward   sdk.Amount `json:"reward"`
	ClosesAt Seconds    `json:"closesAt,omitempty"`

	// The seed is the chain's first block of a later second than SeedAfter.
	SeedAfter Seconds    `json:"seedAfter,omitempty"`
	Seed      *abi.Block `json:"seed,omitempty"`
	Winner    int64      `json:"winner,omitempty"`
	Paid      bool       `json:"paid"`
}

type Block struct {
	BlockRow
	Version sdk.Version `json:"version"` // so that no change can follow the seed
	Salt    string      `json:"salt"`    // of its trails
	Batches int         `json:"batches"` // of payments, that are still owed
}

// Mine is how far mining has come.
type Mine struct {
	Latest   int64      `json:"latest"`   // block
	Allotted sdk.Amount `json:"allotted"` // the rewards of all blocks so far
	NextSalt string     `json:"nextSalt"`
}

// Member is one wallet's work for one colony in a block.
type Member struct {
	Block int64 `json:"block"`
	slots.Member
	Pay sdk.Amount `json:"pay"`
}

type memberKey struct {
	Block, Colony int64
	Wallet        sdk.Address
}

const pher sdk.Asset = "PHER"

var (
	tokenSupply = sdk.Tokens(21_000_000, decimals)

	mine    = sdk.NewItem[Mine]("mine")
	blocks  = sdk.NewMap[int64, Block]("blocks")
	members = sdk.NewMap[memberKey, Member]("members")
	byBlock = sdk.NewIndex(members, "block", func(m *Member) ([]int64, int64) { return []int64{m.Block}, m.Colony })
)

// openBlock returns the block that takes shares. If that has not begun, it has no ClosesAt and is not stored.
func openBlock(c *sdk.Call) (*Block, error) {
	state := mine.Get()
	if latest := blocks.Get(state.Latest); latest != nil && now(c) < latest.ClosesAt {
		return latest, nil
	}
	reward := params.Mining.Reward
	if left := tokenSupply.Sub(state.Allotted); left.IsZero() {
		return nil, errMinedOut
	} else if left.Cmp(reward) < 0 {
		reward = left
	}
	return &Block{BlockRow: BlockRow{Number: state.Latest + 1, Reward: reward}, Version: c.Version, Salt: state.NextSalt}, nil
}

func (b *Block) begin(c *sdk.Call) {
	b.ClosesAt = now(c) + params.Mining.Block
	blocks.Insert(b.Number, b)
	mine.Update(func(m *Mine) { *m = Mine{b.Number, m.Allotted.Add(b.Reward), c.NewID("")} })
	closing.Set(keyOf(b.Number), b.ClosesAt.time())
}

type MiningRow struct {
	Open         bool       `json:"open"`
	Block        *BlockRow  `json:"block"`
	BlockSeconds Seconds    `json:"blockSeconds"`
	Supply       sdk.Amount `json:"supply"`
	Allotted     sdk.Amount `json:"allotted"`
	Colonies     []*Colony  `json:"colonies"`
	NextCursor   string     `json:"nextCursor,omitempty"`
}

func miningStatus(c *sdk.Call, in sdk.Paging) (MiningRow, error) {
	page, err := bySize.All().Page(in)
	row := MiningRow{BlockSeconds: params.Mining.Block, Supply: tokenSupply, Allotted: mine.Get().Allotted, Colonies: page.Items, NextCursor: page.NextCursor}
	if block, _ := openBlock(c); block != nil && coloniesAreOpen() {
		row.Open, row.Block = true, &block.BlockRow
	}
	return row, err
}

type BlockRef struct {
	Block int64 `json:"block"`
	sdk.Paging
}

type MembersRow struct {
	BlockRow
	Members    []*Member `json:"members"`
	NextCursor string    `json:"nextCursor,omitempty"`
}

func miningBlock(_ *sdk.Call, in BlockRef) (*MembersRow, error) {
	block := blocks.Get(in.Block)
	if block == nil {
		return nil, errNoBlock
	}
	page, err := byBlock.In(in.Block).Page(in.Paging)
	return &MembersRow{block.BlockRow, page.Items, page.NextCursor}, err
}
