package main

import (
	"time"

	"github.com/skephost/skep/plugins/gradience/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// The bundle's CUE says what each of these means.
var (
	params = sdk.Params[struct {
		Fees struct {
			Orchestrator  USDC `json:"orchestrator"`
			PriceOracle   USDC `json:"priceOracle"`
			TradeStrategy USDC `json:"tradeStrategy"`
		} `json:"fees"`
		Jobs struct {
			ConfirmAbove USDC           `json:"confirmAbove"`
			Confirm      Seconds        `json:"confirmSeconds"`
			Retries      map[string]int `json:"retries"`
			Retry        Seconds        `json:"retrySeconds"`
		} `json:"jobs"`
		Explorer string   `json:"explorer"`
		Markets  []Market `json:"markets"`
		Chat     struct {
			Session        Seconds `json:"sessionSeconds"`
			Model          string  `json:"model"`
			Messages       int     `json:"messages"`
			MaxTokens      int     `json:"maxTokens"`
			MaxTokensField string  `json:"maxTokensField"`
		} `json:"chat"`
		Revenue slots.Revenue `json:"revenue"`
	}]()

	constants = sdk.Constants[struct {
		Release       string `json:"release"`
		DefaultBudget USDC   `json:"defaultBudget"`
	}]()
)

type Seconds int64

func (s Seconds) duration() time.Duration { return time.Duration(s) * time.Second }

// retryAt returns when to try again after so many failures.
func retryAt(c *sdk.Call, failures int) time.Time {
	const longest = 6 * time.Hour
	wait := params.Jobs.Retry.duration()
	for ; failures > 1 && wait < longest; failures-- {
		wait *= 3
	}
	return c.Now.Add(min(wait, longest))
}
