// Package slots holds what Gradience's protocol and its rules pass between them.
// The contracts that the host enforces, with each field's meaning, are in the CUE file of each slot's name.
package slots

import sdk "github.com/skephost/skep/sdk-wasm"

// Chart is the strategy rule's input.
type Chart struct {
	Closes    []float64 `json:"closes"`
	RiskLevel string    `json:"riskLevel"`
}

// Advice is the strategy rule's output.
type Advice struct {
	Action     string   `json:"action"`
	RSI        *float64 `json:"rsi,omitempty"`
	MACD       *float64 `json:"macd,omitempty"`
	MACDSignal *float64 `json:"macdSignal,omitempty"`
}

// The actions of an [Advice].
const (
	Buy  = "BUY"
	Sell = "SELL"
	Hold = "HOLD"
)

// The agents that earn.
const (
	PriceOracle   = "price-oracle"
	TradeStrategy = "trade-strategy"
)

// Earnings is the revenue rule's input.
type Earnings struct {
	Agent    string      `json:"agent"`
	Amount   sdk.Amount  `json:"amount"`
	Owner    sdk.Address `json:"owner"`
	Platform sdk.Address `json:"platform"`
}

// Split is the revenue rule's output.
type Split struct {
	Payments []Payment  `json:"payments"`
	Stakers  sdk.Amount `json:"stakers"`
}

// Payment is one wallet's part of a [Split].
type Payment struct {
	Role   string      `json:"role"`
	Wallet sdk.Address `json:"wallet"`
	Amount sdk.Amount  `json:"amount"`
}

// Revenue is the params under that name.
type Revenue struct {
	Platform      string `json:"platform"`
	PriceOracle   Terms  `json:"priceOracle"`
	TradeStrategy Terms  `json:"tradeStrategy"`
}

// Terms is how one agent's earnings are split.
type Terms struct {
	Owner           string `json:"owner"`
	OwnerPercent    int64  `json:"ownerPercent"`
	PlatformPercent int64  `json:"platformPercent"`
}

// Of returns the terms of an agent that earns.
func (r Revenue) Of(agent string) Terms {
	if agent == PriceOracle {
		return r.PriceOracle
	}
	return r.TradeStrategy
}
