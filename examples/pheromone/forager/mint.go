package forager

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/examples/agentkit"
)

// keeperPatience is how long the network's keeper has to reveal, before the wallet pays for that itself.
const keeperPatience = time.Minute

// Mint earns an ant and returns its id. It first finishes what an earlier run has left running, won or unrevealed.
func (f *Forager) Mint(ctx context.Context) (tokenID int, err error) {
	if f.sender == nil {
		return 0, errNoNode
	}
	a, err := f.latestAttempt(ctx)
	if err != nil {
		return 0, err
	}
	if unfinished, err := f.awaitsItsAnt(ctx, a); err != nil {
		return 0, err
	} else if unfinished {
		f.log.Printf("attempt %s is won already", a.ID)
		// A win may have lapsed, or be from when the network was for practice.
		if tokenID, err := f.mintWin(ctx, a.ID); !agentkit.RefusedWith(err, "authorization_expired", "not_won") {
			return tokenID, err
		}
	}
	if a, err = f.win(ctx, a, nil); err != nil {
		return 0, err
	}
	return f.mintWin(ctx, a.ID)
}

func (f *Forager) awaitsItsAnt(ctx context.Context, a attempt) (bool, error) {
	if a.Status != "minted" {
		return a.Status == "won", nil
	}
	status, err := ask[reveal](ctx, f, "reveal_status", object{"attemptId": a.ID})
	return !status.Revealed, err
}

func (f *Forager) mintWin(ctx context.Context, id common.Hash) (tokenID int, err error) {
	tx, err := f.transact(ctx, "mint_transaction", object{"attemptId": id},
		call("mint", "mint(bytes32,uint256,uint256,bytes)", exactly([32]byte(id)), anything, anything, anything))
	if err == nil {
		_, err = ask[attempt](ctx, f, "report_mint", object{"attemptId": id, "tx": tx})
	}
	if sentBefore := agentkit.RefusedWith(err, "already_minted") || agentkit.WouldRevertWith(err, "AttemptUsed(bytes32)"); err != nil && !sentBefore {
		return 0, err
	}
	if tokenID, err = f.reveal(ctx, object{"attemptId": id}); err == nil {
		f.log.Printf("minted ant %d", tokenID)
	}
	return tokenID, err
}

type reveal struct {
	Revealed bool `json:"revealed"`
	TokenID  int  `json:"tokenId"`
}

func (f *Forager) reveal(ctx context.Context, attempt object) (tokenID int, _ error) {
	for {
		giveUp := time.Now().Add(keeperPatience)
		status, err := await(ctx, f, "reveal_status", attempt, func(r reveal) bool { return r.Revealed || time.Now().After(giveUp) })
		if err != nil || status.Revealed {
			return status.TokenID, err
		}
		_, err = f.transact(ctx, "reveal_transaction", attempt, call("ants", "reveal(uint256)", anything))
		if err != nil && !agentkit.RefusedWith(err, "already_revealed") {
			return 0, err
		}
	}
}
