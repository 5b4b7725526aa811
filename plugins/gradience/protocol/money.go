package main

import (
	"errors"
	"strings"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	usdc         sdk.Asset    = "USDC"
	usdcContract sdk.Contract = "usdc"
	decimals                  = 6

	orchestrator = "orchestrator"
)

func chain() sdk.Chain { return sdk.Chain(sdk.Deployment().Chain) }

// walletOf returns the address of one of the network's own agents.
func walletOf(agent string) sdk.Address { return sdk.Address(sdk.Deployment().Wallets[agent]) }

// USDC is an amount in tokens that has passed a schema.
type USDC string

func (u USDC) units() sdk.Amount {
	amount, _ := sdk.ParseTokens(string(u), decimals)
	return amount
}

// withUnit reads as "0.001 USDC".
func withUnit(amount sdk.Amount) string { return amount.InTokens(decimals) + " USDC" }

// padded has at least four decimals, as in "0.9940", and rounds nothing.
func padded(amount sdk.Amount) string {
	whole, fraction, _ := strings.Cut(amount.InTokens(decimals), ".")
	return whole + "." + fraction + strings.Repeat("0", max(4-len(fraction), 0))
}

// Payment is a transfer that the chain has confirmed.
type Payment struct {
	Step        string `json:"step"`
	From        string `json:"from"`
	To          string `json:"to"`
	Amount      string `json:"amount"`
	TxHash      string `json:"txHash,omitempty"`
	BlockNumber uint64 `json:"blockNumber,omitempty"`
	ExplorerURL string `json:"explorerUrl,omitempty"`
}

func payment(step string, from, to sdk.Address, amount sdk.Amount) *Payment {
	return &Payment{Step: step, From: from.Checksummed(), To: to.Checksummed(), Amount: withUnit(amount)}
}

func (p *Payment) confirm(outcome abi.Outcome) {
	p.TxHash, p.BlockNumber, p.ExplorerURL = outcome.Tx, outcome.Block, params.Explorer+outcome.Tx
}

// payOut sends an account's money to a wallet. The ledger credits the wallet once, however often the transfer is tried.
func payOut(key string, from sdk.Account, sender string, to sdk.Address, amount sdk.Amount, credited *bool, then sdk.Callback) *abi.Denial {
	if !*credited {
		if denial := usdc.Move(key, from, to, amount); denial != nil {
			return denial
		}
		*credited = true
	}
	return usdc.PayFrom(sender, key, to, amount, then)
}

// roomAt returns when a cap that has denied something will have room for it.
func roomAt(cause error) (at time.Time, isCapped bool) {
	if denial, is := errors.AsType[*abi.Denial](cause); is && denial.RetryAt != 0 {
		return time.UnixMilli(denial.RetryAt), true
	}
	return at, false
}
