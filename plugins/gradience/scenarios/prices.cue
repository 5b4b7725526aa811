package scenarios

import "list"

_pool: {
	_address:   *"0x88e6A0c2dDD26FEEb64F039a2c41296FcB3f5640" | string
	_root:      *"1771595571142957102961017161607260" | string // √(10¹² / 2000) × 2⁹⁶
	_liquidity: *"1000" | string
	facts: Ethereum: reads: [
		{address: _address, method: "slot0() returns (uint160, int24, uint16, uint16, uint16, uint32, bool)", results: [_root, "0", "0", "1", "1", "0", true]},
		{address: _address, method: "liquidity() returns (uint128)", results: [_liquidity]},
	]
}

scenarios: "a price is Binance's, or else CoinGecko's, or else a Uniswap pool's": _story: [
	_pool,
	_simulate & {want: {currentPrice: 2000, priceSource: "uniswap"}},
	_pool & {_address: "0x99ac8cA7087fA4A2A1FB6357269965A2014ABc35", _root: "1980704062856608439838598758400"}, // 25 × 2⁹⁶
	_simulate & {input: symbol: "BTC", want: {currentPrice: 62500, priceSource: "uniswap"}},
	{services: coingecko: (_simplePrice): ethereum: usd: 2166.5},
	_simulate & {want: {currentPrice: 2166.5, priceSource: "coingecko"}},
	_priceIsUp,
	_simulate & {want: {currentPrice: 2167.42, priceSource: "binance"}},
]

let noPrice = _simulate & {refused: "no_price"}

scenarios: "a price that is missing, zero or no number is no price": _story: [
	for body in ["unreachable", "absent", "<html>", {code: -1121, msg: "Invalid symbol."}, for bad in ["0.00000000", "-1", "NaN", "Inf", "", null] {price: bad}] {[
		{services: binance: (_ticker): body}, noPrice,
	]},
	for body in [{}, {ethereum: {}}, {ethereum: usd: 0}, {ethereum: usd: null}, {bitcoin: usd: 5}] {[
		{services: coingecko: (_simplePrice): body}, noPrice,
	]},
	_pool & {_liquidity: "0"}, noPrice,
	_pool & {_root: "0"}, noPrice,
]

scenarios: "a history that is short or has a gap gives way to CoinGecko's": _story: [
	_priceIsUp,
	{services: coingecko: (_marketChart): prices: [for hour in _hours {[hour, 2200 - hour]}]},
	for body in ["unreachable", _rising[1:], list.Concat([_rising, [[35]]]), list.Concat([_rising, [[35, "9", "9", "9", "0"]]])] {[
		{services: binance: (_klines): body},
		_simulate & {input: {type: "price_alert", riskLevel: "high"}, want: {action: "SELL", analysis: rsi: 0}},
	]},
]
