package scenarios

_token: "0x1111111111111111111111111111111111111111"
_other: "0x9999999999999999999999999999999999999999"

// A million tokens of 18 decimals.
_transfer: {
	address: *_token | string
	topics: [
		"0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef",
		"0x0000000000000000000000002222222222222222222222222222222222222222",
		"0x0000000000000000000000003333333333333333333333333333333333333333",
	]
	data: "0x00000000000000000000000000000000000000000000d3c21bcecceda1000000"
}

// A true claim, until a step changes a part of it.
_claim: {
	rule: "detector"
	input: {
		chain:       "Ethereum"
		contract:    _token
		anomalyType: *"Large Token Transfer" | string
		reportedAt:  "$now"
		receipt: {blockTime: *"$now" | string, failed: *false | bool, logs: *[_transfer] | [_, ...]}
	}
}

scenarios: "the contract's own transfer confirms a claim": steps: [
	_claim & {input: receipt: logs: [_transfer & {address: _other}, _transfer], want: {verdict: "confirmed", logs: [1]}},
]

scenarios: "a log of another kind, or a failed transaction, refutes it": steps: [
	_claim & {input: anomalyType: "Liquidity Removal", want: verdict: "refuted"},
	_claim & {input: receipt: failed: true, want: verdict: "refuted"},
]

scenarios: "the transaction must be recent": {
	params: evidence: maxAgeSeconds: 3600
	steps: [
		_claim & {input: receipt: blockTime: "${now-1h}", want: verdict: "confirmed"},
		_claim & {input: receipt: blockTime: "${now-1h1s}", want: verdict: "refuted"},
	]
}

scenarios: "a tax change with no known event is left to the operator": steps: [
	_claim & {input: anomalyType: "Tax or Blacklist Change", want: verdict: "inconclusive"},
]
