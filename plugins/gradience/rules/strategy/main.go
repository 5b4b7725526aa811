// The strategy rule calls a market bullish or bearish when its RSI and its MACD agree.
// Low and medium risk buy a bullish one, high risk sells a bearish one, and all else holds.
package main

import (
	"github.com/skephost/skep/plugins/gradience/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(advise) }
func main() {}

type params struct {
	Strategy struct {
		RSIPeriod int `json:"rsiPeriod"`
		MACD      struct {
			Fast   int `json:"fast"`
			Slow   int `json:"slow"`
			Signal int `json:"signal"`
		} `json:"macd"`
		BullishAbove float64 `json:"bullishAbove"`
		BearishBelow float64 `json:"bearishBelow"`
	} `json:"strategy"`
}

func advise(p *params, in *slots.Chart) slots.Advice {
	s := p.Strategy
	line := macd(in.Closes, s.MACD.Fast, s.MACD.Slow)
	advice := slots.Advice{Action: slots.Hold, RSI: last(rsi(in.Closes, s.RSIPeriod)), MACD: last(line), MACDSignal: last(ema(line, s.MACD.Signal))}
	switch highRisk := in.RiskLevel == "high"; {
	case advice.RSI == nil || advice.MACD == nil:
	case !highRisk && *advice.RSI > s.BullishAbove && *advice.MACD > 0:
		advice.Action = slots.Buy
	case highRisk && *advice.RSI < s.BearishBelow && *advice.MACD < 0:
		advice.Action = slots.Sell
	}
	return advice
}

func last(series []float64) *float64 {
	if len(series) == 0 {
		return nil
	}
	return &series[len(series)-1]
}
