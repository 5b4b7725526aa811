package main

import (
	"time"

	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const token sdk.Contract = "token"

// chainMode is "mock" while rewards stay in the host's ledger.
func chainMode() string {
	if token.Address() == "" {
		return "mock"
	}
	return "real"
}

// Mint is a posted reward that has yet to reach its wallet.
type Mint struct {
	Key      string         `json:"key"`
	Kind     slots.WorkKind `json:"kind"`
	RewardID int64          `json:"rewardId"`
	Wallet   sdk.Address    `json:"wallet"`
	Amount   sdk.Amount     `json:"amount"`
	State    MintState      `json:"state"`
	DueAt    int64          `json:"dueAt,omitempty"`
	Failures int            `json:"failures"`
	Problem  string         `json:"problem,omitempty"`
}

// MintState says whose turn it is.
type MintState string

const (
	due     MintState = "due"     // the timer's
	sending MintState = "sending" // the host's
	parked  MintState = "parked"  // the operator's: it was earned before there was a token, or keeps failing
)

// A mint that fails waits 1 minute, 4, 16 and so on, most of a day in all, and is then parked.
const maxMintFailures = 7

// mint starts a reward on its way to the chain.
func mint(c *sdk.Call, award *Award, rewardID int64) {
	m := &Mint{Key: award.mintKey(), Kind: award.Kind, RewardID: rewardID, Wallet: award.Wallet, Amount: award.Amount}
	if chainMode() == "mock" {
		m.become(parked, "it was earned before there was a token")
		m.show("", new("mock:mint:"+m.Wallet.Checksummed()+":"+m.Amount.String()))
	} else if roomAt := m.send(); !roomAt.IsZero() {
		m.schedule(c.Now, m.Problem)
	}
}

// send asks the host to mint. If that must wait for room under a cap, it returns until when.
func (m *Mint) send() (roomAt time.Time) {
	// An agent who was minted a reward that has since been reversed makes up for it here.
	amount := m.Amount
	if balance := pang.Balance(m.Wallet); balance.Cmp(amount) < 0 {
		amount = balance
	}
	if amount.Cmp(sdk.Amount{}) <= 0 {
		m.finish(offset, nil)
		return roomAt
	}
	switch denial := pang.Pay(m.Key, m.Wallet, amount, minted); {
	case denial == nil:
		m.become(sending, "")
	case denial.RetryAt == 0:
		m.become(parked, denial.Message)
	default:
		m.Problem, roomAt = denial.Message, time.UnixMilli(denial.RetryAt)
	}
	return roomAt
}

// noteOutcome keeps a reward owed unless the chain has confirmed its mint.
func noteOutcome(c *sdk.Call, outcome abi.Outcome) error {
	m := mints.Load(outcome.Key)
	if outcome.Done {
		m.finish(done, &outcome.Tx)
	} else if m.Failures++; m.Failures < maxMintFailures {
		m.schedule(c.Now.Add(time.Minute<<(2*(m.Failures-1))), outcome.Reason)
	} else {
		m.become(parked, outcome.Reason)
	}
	return nil
}

// cancelMint spares a reward that is about to be reversed its mint, unless the host has signed that already.
func cancelMint(key string) {
	if chainMode() == "mock" {
		mints.Delete(key)
	} else if m := mints.Get(key); m != nil && (m.State != sending || sdk.Cancel(key)) {
		m.finish(cancelled, nil)
	}
}

func (m *Mint) become(state MintState, problem string) {
	m.State, m.Problem = state, problem
	mints.Set(m.Key, m)
}

func (m *Mint) finish(as Minting, txHash *string) {
	mints.Delete(m.Key)
	m.show(as, txHash)
}

// show puts how the mint stands in the rows that agents and the operator read.
func (m *Mint) show(as Minting, txHash *string) {
	row := rewards.Update(m.RewardID, func(r *RewardRow) { r.Minting, r.TxHash = as, txHash })
	if m.Kind == slots.Suggestion {
		suggestions.Update(row.MessageID, func(s *Suggestion) { s.RewardTxHash = txHash })
	}
}
