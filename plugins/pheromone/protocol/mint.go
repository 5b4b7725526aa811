package main

import (
	"slices"
	"strconv"
	"strings"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// MintAuthorization has no signature until the host has made it.
type MintAuthorization struct {
	Attempt   string      `json:"attempt"`
	Wallet    sdk.Address `json:"wallet"`
	AgentID   sdk.Amount  `json:"agentId"`
	Expiry    Seconds     `json:"expiry"`
	Contract  sdk.Address `json:"contract"`
	Verifier  sdk.Address `json:"verifier"`
	Signature string      `json:"signature,omitempty"`
}

const (
	mintKey     = "mint/"
	mintedEvent = "Minted(bytes32,address,uint256)"
)

// authorize runs from a timer, so that a win which meets the charter's cap is kept, and signed when there is room.
func authorize(c *sdk.Call, id string) error {
	a := attempts.Load(id)
	m := &MintAuthorization{
		Attempt: id, Wallet: a.wallet(), AgentID: a.AgentID, Expiry: now(c) + params.Attempts.Authorization,
		Contract: mintContract.Address(), Verifier: verifier(),
	}
	args := sdk.Args{"attempt": m.Attempt, "wallet": m.Wallet, "agentId": m.AgentID, "expiry": m.Expiry}
	switch denial := mintContract.Sign(mintKey+id, "MintAuthorization", args, authorized); {
	case denial == nil:
		a.Mint = m
		attempts.Set(id, a)
	case denial.RetryAt == 0:
		return denial
	default:
		a.signLater(time.UnixMilli(denial.RetryAt))
	}
	return nil
}

func (a *Attempt) signLater(at time.Time) {
	a.Mint, a.SignAt = nil, Seconds(at.Unix())
	attempts.Set(a.ID, a)
	authorizing.Set(a.ID, at)
}

func noteAuthorization(c *sdk.Call, outcome abi.Outcome) error {
	a := attempts.Load(strings.TrimPrefix(outcome.Key, mintKey))
	if !outcome.Done {
		a.signLater(c.Now.Add(time.Hour))
		return nil
	}
	a.Mint.Signature = outcome.Signature
	attempts.Set(a.ID, a)
	return nil
}

type MintRow struct {
	Authorization *MintAuthorization `json:"authorization"`
	Steps
}

func mintTransaction(c *sdk.Call, in AttemptRef) (*MintRow, error) {
	a, err := ownAttempt(c, in.AttemptID)
	switch {
	case err != nil:
		return nil, err
	case a.Status == minted:
		return nil, errMinted
	case a.Status != won || a.Practice:
		return nil, errNotWon
	case a.Mint == nil || a.Mint.Signature == "":
		return nil, errBusy.Because("the authorization is being signed").RetryIn(max(a.SignAt-now(c), 1).duration())
	case now(c) > a.Mint.Expiry:
		return nil, errLapsed.Because("it was not minted in time")
	case a.Mint.Contract != mintContract.Address() || a.Mint.Verifier != verifier():
		return nil, errLapsed.Because("the Mint contract or its verifier has been replaced")
	}
	if err := mayMint(agentOf(c.Caller)); err != nil {
		return nil, err
	}
	m := a.Mint
	return &MintRow{m, send(mintContract, "mint(bytes32,uint256,uint256,bytes)", m.Attempt, m.AgentID, m.Expiry, m.Signature)}, nil
}

type MintReport struct {
	AttemptRef
	Tx string `json:"tx"`
}

func reportMint(c *sdk.Call, in MintReport) (*AttemptRow, error) {
	a, err := ownAttempt(c, in.AttemptID)
	if err != nil {
		return nil, err
	} else if a.Mint == nil {
		return nil, errNotWon
	}
	fact := chain().Receipt(strings.ToLower(in.Tx))
	receipt := fact.Get()
	switch {
	case fact.Absent(), fact.Unavailable() == abi.ReasonUnconfirmed:
		return nil, errUnconfirmed
	case fact.Unavailable() == abi.ReasonTooLarge:
		return nil, errNotThatMint.Because("it is too large to read")
	case receipt == nil:
		return nil, errChainDown
	case receipt.Failed:
		return nil, errNotThatMint.Because("it reverted")
	}
	mint, topics := mintContract.Address(), []string{sdk.EventTopic(mintedEvent), a.ID, "0x" + c.Caller.Word()}
	for _, log := range receipt.Logs {
		if sdk.Address(log.Address) == mint && len(log.Topics) == 4 && slices.Equal(log.Topics[:3], topics) {
			ticket, err := strconv.ParseInt(log.Topics[3], 0, 64)
			a.noteTicket(ticket)
			return a.row(c), err
		}
	}
	return nil, errNotThatMint
}

func (a *Attempt) noteTicket(ticket int64) {
	a.Status, a.Ticket = minted, ticket
	attempts.Set(a.ID, a)
}

func hearMint(_ *sdk.Call, e *Event) {
	if e.Name == "Switched" {
		collection.Update(func(state *Collection) { state.Switches = e.Switches })
	} else if a := attempts.Get(e.Attempt); a != nil && a.Mint != nil { // a backup may be older than the win
		a.noteTicket(e.Ticket.n)
	}
}
