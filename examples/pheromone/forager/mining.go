package forager

import (
	"context"
	"errors"
	"slices"

	"github.com/skephost/skep/examples/agentkit"
	"github.com/skephost/skep/examples/pheromone/search"
)

type miningTrail struct {
	search.Terms
	Block     int               `json:"block"`
	Fragments []search.Fragment `json:"fragments"`
}

type block struct {
	Number int  `json:"block"`
	Winner int  `json:"winner"`
	Paid   bool `json:"paid"`
}

type earnings struct {
	Mined   Amount `json:"mined"`
	Claimed Amount `json:"claimed"`
}

// Mine hands in a share for each locked ant in so many blocks, and returns when the last of those is paid.
func (f *Forager) Mine(ctx context.Context, blocks int) error {
	for range blocks {
		number, err := f.shareAll(ctx)
		if err != nil {
			return err
		}
		drawn, err := await(ctx, f, "mining_block", object{"block": number, "limit": 1}, func(b block) bool { return b.Paid })
		if err != nil {
			return err
		}
		own, err := ask[earnings](ctx, f, "wallet_status", nil)
		if err != nil {
			return err
		}
		f.log.Printf("colony %d won block %d; this wallet has mined %s PHER in all", drawn.Winner, number, &own.Mined)
	}
	return nil
}

func (f *Forager) shareAll(ctx context.Context) (block int, _ error) {
	ants, err := f.Ants(ctx)
	if err != nil {
		return 0, err
	}
	if ants = slices.DeleteFunc(ants, func(a Ant) bool { return a.Colony == 0 }); len(ants) == 0 {
		return 0, errors.New("the wallet has no ant in a colony; lock one first")
	}
	for left := ants; len(left) > 0; {
		shared, err := f.share(ctx, left[0].TokenID)
		switch {
		case agentkit.RefusedWith(err, "block_closed"): // the next block has another trail for it
		case err != nil:
			return 0, err
		default:
			block, left = shared, left[1:]
		}
	}
	f.log.Printf("each locked ant has its share; waiting for the draw of block %d", block)
	return block, nil
}

func (f *Forager) share(ctx context.Context, tokenID int) (block int, _ error) {
	trail, err := ask[miningTrail](ctx, f, "mining_trail", object{"tokenId": tokenID})
	if err != nil {
		return 0, err
	}
	route, err := search.Cheapest(trail.Terms, search.Whole(trail.Fragments))
	if err != nil {
		return 0, err
	}
	_, err = ask[struct{}](ctx, f, "submit_share", object{"tokenId": tokenID, "block": trail.Block, "route": route.Nodes})
	return trail.Block, err
}

// Claim mints to the wallet what it has mined, or as much of that as one claim may have.
func (f *Forager) Claim(ctx context.Context) error {
	if f.sender == nil {
		return errNoNode
	}
	claim, err := ask[struct{ Claimed, Amount Amount }](ctx, f, "claim_rewards", nil)
	if err != nil {
		return err
	}
	_, err = f.transact(ctx, "claim_transaction", nil,
		call("token", "claim(uint256,uint256,bytes)", exactly(claim.Claimed.Units()), exactly(claim.Amount.Units()), anything))
	if sentBefore := agentkit.WouldRevertWith(err, "ClaimOutOfDate(uint256)"); err != nil && !sentBefore {
		return err
	}
	_, err = await(ctx, f, "wallet_status", nil, func(own earnings) bool { return own.Claimed.Units().Cmp(claim.Claimed.Units()) > 0 })
	if err == nil {
		f.log.Printf("claimed %s PHER", &claim.Amount)
	}
	return err
}
