package scenarios

import "list"

// A scenario's _story is its steps, any of which may be a list of steps.
scenarios: [string]: {
	_story: [...]
	steps: list.FlattenN(_story, -1)
	wallets: ["alice", "bob", "carol", "mallory"]
}

_onChain: deployedOn: "X Layer"

// Prices. The market has risen by a dollar an hour.

_ticker:      "/api/v3/ticker/price?symbol=ETHUSDT"
_klines:      "/api/v3/klines?symbol=ETHUSDT&interval=1h&limit=100"
_simplePrice: "/api/v3/simple/price?ids=ethereum&vs_currencies=usd"
_marketChart: "/api/v3/coins/ethereum/market_chart?vs_currency=usd&days=4"

_hours: list.Range(0, 35, 1)
_rising: [for hour in _hours {[hour, "9", "9", "9", "\(2100+hour).00", "9"]}]
_priceIsUp: services: binance: (_ticker): {symbol: "ETHUSDT", price: "2167.42000000"}
_historyIsUp: services: binance: (_klines): _rising
_binanceIsUp: [_priceIsUp, _historyIsUp]

// What a caller holds and has approved, in base units.
_funds: {
	_who:      *"alice" | string
	_holds:    *"1000000000" | string
	_approved: *"1000000000" | string
	facts: "X Layer": reads: [
		{address: "${contract.usdc}", method: "balanceOf(address) returns (uint256)", args: ["$\(_who)"], results: [_holds]},
		{address: "${contract.usdc}", method: "allowance(address,address) returns (uint256)", args: ["$\(_who)", "${host.orchestrator}"], results: [_approved]},
	]
}

// Jobs. These are about the one that a step has kept as $job.

_order: {as: *"alice" | string, route: "POST /api/a2a", input: callerAddress: *"$\(as)" | string}
_start: _order & {keep: job: "jobId"}
_alert: _start & {input: {budget: *1.0 | number, type: "price_alert"}}
_job: {route: "GET /api/a2a/{jobId}", input: jobId: "$job"}
_simulate: route: "POST /api/a2a/simulate"

_done: outcome:     "done"
_reverted: outcome: "reverted"
_nothingWaits: effects: []

// The transfers, by step.
_collect: effect: {key: "${job}/collect", kind: "collect", wallet: "$alice"}
_priceFee: effect: {key: "${job}/price_query", kind: "pass", account: "earned:price-oracle", tokens: "0.001"}
_strategyFee: effect: {key: "${job}/strategy", kind: "pass", account: "earned:trade-strategy", tokens: "0.005"}
_refund: effect: {key: "${job}/refund", kind: "pay", sender: "orchestrator", wallet: "$alice"}

_collected: _collect & _done
_oraclePaid: [_collected, _priceFee & _done]
_bothPaid: [_oraclePaid, _strategyFee & _done]
_refunded: _refund & _done & {_usdc: string, effect: tokens: _usdc}
_wholeJob: [_alert, _bothPaid, _refunded & {_usdc: "0.994"}]

// The waits before a step's retries.
_retry: [{wait: "5s"}, {wait: "15s"}, {wait: "45s"}, {wait: "135s"}]
