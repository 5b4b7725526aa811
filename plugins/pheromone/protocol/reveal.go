package main

import (
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Reveal is what became of a ticket.
type Reveal struct {
	TokenID int64  `json:"tokenId"`
	Tx      string `json:"tx"`
}

// Keeper has one transaction under way at a time. The contract reveals all tickets up to the one that it is given.
type Keeper struct {
	Asked    int64 `json:"asked"` // the last ticket of that transaction, or 0
	Done     int64 `json:"done"`
	Failures int   `json:"failures"`
}

var (
	reveals = sdk.NewMap[int64, Reveal]("reveals")
	keeper  = sdk.NewItem[Keeper]("keeper")
)

const ticketsPerReveal = 20 // within the charter's maxGas

// nextReveal returns the furthest ticket on the way to a goal that one transaction should reach.
func nextReveal(goal int64) (ticket int64, needed bool) {
	done := max(keeper.Get().Done, collection.Get().Revealed)
	return min(goal, done+ticketsPerReveal), done < goal
}

func keep(_ *sdk.Call, _ string) error {
	ticket, needed := nextReveal(collection.Get().Minted)
	if !needed || keeper.Get().Asked != 0 {
		return nil
	}
	if denial := antsContract.Call("reveal/"+keyOf(ticket), "reveal", sdk.Args{"ticket": ticket}, revealed); denial != nil {
		return waitOut(denial, keeping, "")
	}
	keeper.Update(func(k *Keeper) { k.Asked = ticket })
	return nil
}

// noteReveal tries again soon at first, since most failures are for want of the block after the commit.
func noteReveal(c *sdk.Call, outcome abi.Outcome) error {
	k, wait := keeper.Get(), time.Duration(0)
	if outcome.Done {
		k.Done, k.Failures = k.Asked, 0
	} else {
		wait = min(time.Second<<min(k.Failures, 10), time.Minute)
		k.Failures++
	}
	k.Asked = 0
	keeper.Set(k)
	keeping.Set("", c.Now.Add(wait))
	return nil
}

func ticketOf(c *sdk.Call, in AttemptRef) (int64, error) {
	switch a, err := ownAttempt(c, in.AttemptID); {
	case err != nil:
		return 0, err
	case a.Status == minted:
		return a.Ticket, nil
	case a.Status == won && !a.Practice:
		return 0, errNoTicket
	}
	return 0, errNotWon
}

type RevealRow struct {
	Ticket   int64  `json:"ticket"`
	Revealed bool   `json:"revealed"`
	TokenID  int64  `json:"tokenId,omitempty"`
	Tx       string `json:"tx,omitempty"`
}

func revealStatus(c *sdk.Call, in AttemptRef) (RevealRow, error) {
	ticket, err := ticketOf(c, in)
	reveal := orZero(reveals.Get(ticket))
	return RevealRow{ticket, reveal.TokenID != 0, reveal.TokenID, reveal.Tx}, err
}

// revealTransaction has to reveal the earlier tickets too, and so may take several turns.
func revealTransaction(c *sdk.Call, in AttemptRef) (Steps, error) {
	ticket, err := ticketOf(c, in)
	if err != nil {
		return Steps{}, err
	}
	next, needed := nextReveal(ticket)
	if !needed {
		return Steps{}, errRevealedSince
	}
	return send(antsContract, "reveal(uint256)", next), nil
}
