package gradience

import "list"

// The periods are the customary ones, in hourly closes.
#Params: strategy: {
	rsiPeriod: *14 | #Period
	macd: {fast: *12 | #Period, slow: *26 | #Period, signal: *9 | #Period}

	// The RSI above which a market whose MACD is positive is bullish, and below which one whose MACD is negative is bearish.
	bullishAbove: *55 | number & >=0 & <=100
	bearishBelow: *45 | number & >=0 & <=100
}

#Period: int & >=1 & <=45

rules: strategy: {
	description: "Buy, sell or hold?"
	input: {
		// In dollars, oldest first.
		closes!: [...number & >0] & list.MaxItems(1000)
		riskLevel!: #Risk
	}
	output: {
		action!: "BUY" | "SELL" | "HOLD"

		// As of the last close. One that needs more closes is left out.
		rsi?:        number
		macd?:       number
		macdSignal?: number
	}
	examples: [
		{closes: [], riskLevel: "low"},
		for risk in ["medium", "high"] for slope in [1, 0, -1] {closes: [for hour in list.Range(0, 60, 1) {2000 + slope*hour}], riskLevel: risk},
	]
}
