package scenarios

scenarios: "a collection is tried three times": _onChain & {_story: [
	_binanceIsUp, _funds,
	_alert, for i in [0, 1] {[_collect & _reverted, _nothingWaits, _retry[i]]},
	_bothPaid, _refunded & {_usdc: "0.994"},
	_alert, for i in [0, 1, 2] {[_collect & _reverted, _retry[i]]},
	_job & {want: {status: "failed", result: payments: []}},
	_nothingWaits,
]}

scenarios: "nothing is pulled from a caller who lacks the money or the allowance": _onChain & {_story: [
	_funds & {_holds: "999999"}, _alert,
	_job & {want: problem: "the caller holds 0.999999 USDC, which is less than the budget"},
	_funds & {_approved: "0"}, {wait: "20s"},
	_job & {want: {status: "failed", error: "collect: the caller has approved the orchestrator for 0 USDC, which is less than the budget"}},
	_nothingWaits,
]}

scenarios: "a fee that reverts is sent again, and in the end refunded": _onChain & {_story: [
	_binanceIsUp, _funds, _alert, _collected,
	for i in [0, 1, 2] {[_priceFee & _reverted, _retry[i]]},
	_priceFee & _done,
	for i in [0, 1, 2] {[_strategyFee & _reverted, _retry[i]]},
	_refunded & {_usdc: "0.999"},
	_job & {want: {status: "failed", result: {totalSpent: "0.0010", payments: length: 3}}},
	{balances: USDC: "earned:price-oracle": "0.001"},
]}

scenarios: "a fetch that is tried again pays no second fee": _onChain & {_story: [
	_funds, _alert, _oraclePaid,
	for i in [0, 1] {[_retry[i], _nothingWaits]},
	_job & {want: {step: "fetch_price", problem: "no source has an answer now: the price of ETH"}},
	_priceIsUp, _retry[2],
	_strategyFee & _done,
	_retry[0], _nothingWaits,
	_historyIsUp, _retry[1],
	_refunded & {_usdc: "0.994"},
	_job & {want: {status: "completed", result: {action: "BUY", payments: length: 4}}},
]}

scenarios: "a job with no price, or no history, fails and is refunded": _onChain & {_story: [
	_funds, _alert, _oraclePaid, {wait: "65s"},
	_refunded & {_usdc: "0.999"},
	_job & {want: {status: "failed", error: "fetch_price: no source has an answer now: the price of ETH", result: refunded: "0.9990"}},
	_priceIsUp, _alert, _bothPaid, {wait: "20s"},
	_refunded & {_usdc: "0.994"},
	_job & {want: {status: "failed", error: "analyze: no source has an answer now: the price history of ETH"}},
]}

scenarios: "a job whose strategy rule fails is refunded": _onChain & {
	charter: guards: strategy: #"output: action: "HOLD""#
	_story: [
		_binanceIsUp, _funds, _alert, _oraclePaid,
		_strategyFee & _done & {fails: "strategy"},
		{wait: "2m", fails: "strategy"},
		_refunded & {_usdc: "0.994"},
		_job & {want: {status: "failed", error: "analyze: the network's own code failed"}},
		{wait: "24h"}, _nothingWaits,
	]
}

scenarios: "a refund is tried until it is made, and is made once": _onChain & {_story: [
	_binanceIsUp, _funds, _alert, _bothPaid,
	for _ in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] {[_refund & _reverted, {wait: "6h"}]},
	_refunded & {_usdc: "0.994"},
	_job & {want: status: "completed"},
	{balances: USDC: {alice: "0", "alice/settled": "0.994", "job:${job}": "0"}},
]}

scenarios: "a refund that would pass a cap waits for room": _onChain & {
	charter: assets: USDC: caps: [{window: "24h", perWallet: "1"}]
	_story: [
		_binanceIsUp, _funds, _wholeJob,
		_alert, _bothPaid, {wait: "23h"}, _nothingWaits,
		{wait: "2h"}, _refunded & {_usdc: "0.994"},
	]
}
