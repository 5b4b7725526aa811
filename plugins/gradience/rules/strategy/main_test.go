package main

import (
	"fmt"
	"testing"

	"github.com/skephost/skep/plugins/gradience/slots"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

// The worked examples are from the tests of github.com/anandanand84/technicalindicators (MIT).
var (
	rsiCloses  = []float64{44.34, 44.09, 44.15, 43.61, 44.33, 44.83, 45.10, 45.42, 45.84, 46.08, 45.89, 46.03, 45.61, 46.28, 46.28, 46.00, 46.03, 46.41, 46.22, 45.64}
	macdCloses = []float64{127.75, 129.02, 132.75, 145.40, 148.98, 137.52, 147.38, 139.05, 137.23, 149.30, 162.45, 178.95}
)

const examplesParams = `{"strategy": {"rsiPeriod": 14, "macd": {"fast": 5, "slow": 8, "signal": 3}, "bullishAbove": 55, "bearishBelow": 45}}`

func adviceOn(t *testing.T, closes []float64, risk string) slots.Advice {
	return sdktest.Rule[slots.Advice](t, examplesParams, slots.Chart{Closes: closes, RiskLevel: risk})
}

func TestTheIndicatorsMatchTheWorkedExamples(t *testing.T) {
	for _, c := range []struct {
		closes       []float64
		indicator    func(slots.Advice) *float64
		format, want string
	}{
		{rsiCloses, func(a slots.Advice) *float64 { return a.RSI }, "%.2f", "[70.46 66.25 66.48 69.35 66.29 57.92]"},
		{macdCloses, func(a slots.Advice) *float64 { return a.MACD }, "%.4f", "[1.5206 0.8747 1.8161 3.6308 6.1362]"},
		{macdCloses, func(a slots.Advice) *float64 { return a.MACDSignal }, "%.4f", "[1.4038 2.5173 4.3268]"},
	} {
		var series []float64
		for length := range len(c.closes) + 1 {
			if value := c.indicator(adviceOn(t, c.closes[:length], "low")); value != nil {
				series = append(series, *value)
			}
		}
		if got := fmt.Sprintf(c.format, series); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestTheActionFollowsFromBothIndicatorsAndTheRisk(t *testing.T) {
	// Each moves by a step an hour, and then makes a last move.
	for name, c := range map[string]struct {
		hours      int
		step, last float64
		want       string // at low, medium and high risk
	}{
		"rising":                        {30, 1, 1, "[BUY BUY HOLD]"},
		"falling":                       {30, -1, -1, "[HOLD HOLD SELL]"},
		"flat":                          {30, 0, 0, "[HOLD HOLD HOLD]"},
		"too short for an RSI":          {10, 1, 1, "[HOLD HOLD HOLD]"},
		"a positive MACD, an RSI of 54": {30, 1, -11, "[HOLD HOLD HOLD]"},
		"a negative MACD, an RSI of 46": {30, -1, 11, "[HOLD HOLD HOLD]"},
		"a positive MACD, an RSI of 57": {30, 1, -10, "[BUY BUY HOLD]"},
	} {
		var closes []float64
		for hour := range c.hours {
			closes = append(closes, 100+c.step*float64(hour))
		}
		closes = append(closes, closes[c.hours-1]+c.last)
		if got := actionsOn(t, closes); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAnRSIThatTheMACDContradictsHolds(t *testing.T) {
	for _, way := range []float64{1, -1} {
		closes := []float64{100} // a leap, and then a slow drift back
		for hour := range 30 {
			closes = append(closes, 100+way*(50-float64(hour)/10))
		}
		if advice := adviceOn(t, closes, "low"); way*(*advice.RSI-50) < 5 || actionsOn(t, closes) != "[HOLD HOLD HOLD]" {
			t.Errorf("an RSI of %.0f and a MACD of %.2f give %s", *advice.RSI, *advice.MACD, actionsOn(t, closes))
		}
	}
}

func actionsOn(t *testing.T, closes []float64) string {
	return fmt.Sprint([]string{adviceOn(t, closes, "low").Action, adviceOn(t, closes, "medium").Action, adviceOn(t, closes, "high").Action})
}
