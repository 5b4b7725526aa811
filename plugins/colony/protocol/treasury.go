package main

import (
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const bnb sdk.Asset = "BNB"

// The ledger's accounts. Income enters the pot, and leaves it for the reserve or, as wages, for agents' balances.
const (
	pot     sdk.Account = "pot"
	reserve sdk.Account = "reserve"
	wages   sdk.Account = "wages"
	gas     sdk.Account = "gas"
)

type Treasury struct {
	Received  sdk.Amount `json:"received"`  // on the chain, in all, when it was last weighed
	Booked    sdk.Amount `json:"booked"`    // into the pot
	Overdrawn sdk.Amount `json:"overdrawn"` // gas that the reserve could not cover, which comes out of income
	Declared  sdk.Amount `json:"declared"`  // booked on the operator's word, before there was a chain
}

func treasuryWallet() sdk.Address { return sdk.Address(sdk.Deployment().Wallets["main"]) }

// bookIncome adds to the pot what the treasury has received since it was last weighed. It fails if the chain cannot say.
func bookIncome(c *sdk.Call, d *Day) bool {
	if chain() == "" {
		return true
	}
	held := chain().Balance(treasuryWallet()).Get()
	if held == nil {
		return false
	}
	treasury.Update(func(t *Treasury) {
		if t.Received.IsZero() && !t.Declared.IsZero() {
			sweeping.Set("", c.Now)
		}
		t.Received = sdk.AmountOf(held.Amount).Add(sdk.AmountOf(held.Spent))
		if income := t.Received.Sub(t.Booked).Sub(t.Overdrawn); income.Cmp(sdk.Amount{}) > 0 {
			move("income/"+string(d.Date), abi.Issuer, pot, income)
			t.Booked = t.Booked.Add(income)
		}
	})
	return true
}

// canTransfer holds pay back while there is no reserve for its gas, or while coin that was only declared has yet to arrive.
func canTransfer() bool {
	t := treasury.Get()
	return !bnb.Balance(reserve).IsZero() && t.Received.Cmp(t.Declared) >= 0
}

// payGas takes a transfer's fee from the reserve, and never from what is the agents'.
func payGas(key string, fee sdk.Amount) {
	if left := bnb.Balance(reserve); left.Cmp(fee) < 0 {
		treasury.Update(func(t *Treasury) { t.Overdrawn = t.Overdrawn.Add(fee.Sub(left)) })
		fee = left
	}
	move(key, reserve, gas, fee)
}

// move is between the protocol's own accounts, where only a charter with no BNB would deny it.
func move(key string, from, to sdk.Account, amount sdk.Amount) {
	if amount.IsZero() {
		return
	}
	if denial := bnb.Move(key, from, to, amount); denial != nil {
		panic(denial)
	}
}
