package scenarios

scenarios: "the network says that it is up, and lists its agents": _onChain & {_story: [
	for call in [{route: "GET /health"}, {tool: "health"}] {call & {want: {status: "ok", version: "1.0.0", gateway: "skep", contracts: usdc: "${contract.usdc}"}}},
	for call in [{route: "GET /api/agents"}, {tool: "list_agents"}] {call & {want: {
		orchestrator: {address: "${host.orchestrator}", fee: "0.002 USDC", capabilities: ["a2a_payment", "hire_agent", "coordinate_workflow", "settle_payments"]}
		"price-oracle": {address: "${host.price-oracle}", fee: "0.001 USDC", capabilities: ["fetch_price", "multi_token_price", "price_history"]}
		"trade-strategy": {address: "${host.trade-strategy}", fee: "0.005 USDC", capabilities: ["analyze_strategy", "evaluate_risk", "technical_analysis", "condition_check"]}
	}}},
]}

scenarios: "a budget of 1.0 pays two agents 0.0060, and 0.9940 comes back": _onChain & {_story: [
	_binanceIsUp, _funds,
	{as: "alice", tool: "start_job", input: {callerAddress: "$alice", budget: 1.0, type: "auto_trade"}, want: status: "running", keep: job: "jobId"},
	_bothPaid,
	_job & {want: {status: "running", step: "refund", result: refunded: "0.0000"}},
	_refunded & {_usdc: "0.994"},
	{tool: "read_job", input: jobId: "$job", keep: tx: "result.payments.3.txHash", want: {status: "completed", result: {
		symbol: "ETH", currentPrice: 2167.42, priceSource: "binance", action: "BUY", conditionMet: true, totalSpent: "0.0060", refunded: "0.9940"
		payments: [
			{step: "collect", from: "$alice", to: "${host.orchestrator}", amount: "1 USDC"},
			{step: "price_query", from: "${host.orchestrator}", to: "${host.price-oracle}", amount: "0.001 USDC"},
			{step: "strategy", from: "${host.orchestrator}", to: "${host.trade-strategy}", amount: "0.005 USDC"},
			{step: "refund", from: "${host.orchestrator}", to: "$alice", amount: "0.994 USDC"},
		]
	}}},
	for call in [{route: "GET /api/a2a"}, {tool: "list_jobs"}] {[
		call & {as: "alice", want: jobs: [{jobId: "$job", result: payments: "3": explorerUrl: "https://www.oklink.com/x-layer-testnet/tx/${tx}"}]},
		call & {as: "bob", want: jobs: []},
	]},
]}

let bought = {conditionMet: true, action: "BUY", totalSpent: "0.0060", refunded: "0.0040"}
let priced = {totalSpent: "0.0010", refunded: "0.0090"}

scenarios: "the type and the threshold decide what is bought, and a simulation agrees": _onChain & {_story: [
	_binanceIsUp, _funds,
	for row in [
		{order: {type: "price_alert"}, result: bought},
		{order: {type: "auto_trade", threshold: 2167.41, riskLevel: "low", symbol: "eth"}, result: bought},
		{order: {type: "price_alert", threshold: -1, riskLevel: "high"}, result: {conditionMet: true, action: "HOLD", totalSpent: "0.0060"}},
		{order: {type: "price_alert", threshold: 2167.42}, result: {priced, conditionMet: false}, lacks: ["result.action"]},
		{order: {type: "auto_trade", threshold: 3000}, result: {priced, conditionMet: false}, lacks: ["result.action"]},
		{order: {type: "price_only", threshold: 1}, result: priced, lacks: ["result.action", "result.conditionMet"]},
		{order: {}, result: {priced, symbol: "ETH"}, lacks: ["result.action", "result.conditionMet"]},
	] {[
		_simulate & {input: row.order, want: {row.result, status: "simulated", currentPrice: 2167.42, if row.lacks != _|_ {action: "HOLD"}}},
		_nothingWaits,
		_start & {input: row.order},
		if row.lacks == _|_ {_bothPaid},
		if row.lacks != _|_ {_oraclePaid},
		_refund & _done,
		_job & {want: {status: "completed", budget: "0.0100", result: row.result}, if row.lacks != _|_ {lacks: row.lacks}},
	]},
	{tool: "simulate_job", input: type: "auto_trade", want: simulatedPayments: [{step: "price_query", amount: "0.001 USDC"}, {step: "strategy", amount: "0.005 USDC"}]},
]}

scenarios: "a budget is exact, and no refund of nothing is sent": _onChain & {_story: [
	_binanceIsUp, _funds,
	_start & {input: budget: 0.001}, _oraclePaid, _nothingWaits,
	_job & {want: {status: "completed", result: {refunded: "0.0000", payments: length: 2}}},
	_start & {input: budget: "8.200001"}, _oraclePaid, _refunded & {_usdc: "8.199001"},
	_job & {want: result: refunded: "8.199001"},
]}

scenarios: "an order that is unsound is refused": _onChain & {_story: [
	{as: "alice", route: "POST /api/a2a", refused: "invalid_input"},
	for order in [{budget: 0}, {budget: -1}, {budget: 0.0010001}, {type: "buy"}, {riskLevel: "wild"}, {symbol: "ETH&x=1"}] {_order & {input: order, refused: "invalid_input"}},
	_order & {input: symbol: "DOGE", refused: "unknown_symbol"},
	_order & {input: {type: "price_alert", budget: 0.005999}, refused: "budget_too_small"},
	_order & {input: budget: 10001, refused: "over_cap"},
	{tool: "read_job", input: jobId: "a2a_1_00000000", refused: "not_found"},
	_nothingWaits,
]}

scenarios: "with no chain there are simulations and no jobs": _story: [
	_binanceIsUp,
	_simulate & {want: currentPrice: 2167.42},
	_order & {refused: "no_chain"},
]

scenarios: "nobody starts a job against another's allowance": _onChain & {_story: [
	_funds,
	_order & {as: "mallory", input: callerAddress: "$alice", refused: "not_caller"},
	_order & {as: "anyone", input: callerAddress: "$alice", refused: "unauthorized"},
	_nothingWaits,
]}

scenarios: "a refund is of its own job's remainder": _onChain & {_story: [
	_binanceIsUp, _funds, _funds & {_who: "bob"},
	_order & {as: "bob", input: budget: 50, keep: bobs: "jobId"},
	_done & {effect: {kind: "collect", wallet: "$bob"}},
	_wholeJob,
	_done & {effect: key: "${bobs}/price_query"},
	_done & {effect: {kind: "pay", wallet: "$bob", tokens: "49.999"}},
	_nothingWaits,
]}

// Confirmation.

_confirm: {as: *"alice" | string, route: "POST /tasks/{taskId}/confirm", input: taskId: "$job"}
_approve: _confirm & {input: approved: true}
_reject: _confirm & {input: approved: false}
_largeJob: [_binanceIsUp, _funds, _start & {input: budget: 100.000001, want: status: "pending_confirmation"}, _nothingWaits]

scenarios: "a large job waits for its caller's yes": _onChain & {_story: [
	_largeJob,
	{wait: "299s"},
	_approve & {want: {status: "confirmed", taskId: "$job"}},
	{as: "alice", tool: "confirm_task", input: {taskId: "$job", approved: true}, want: status: "confirmed"},
	_reject & {refused: "not_pending"},
	{wait: "10m"},
	_oraclePaid, _refunded & {_usdc: "99.999001"}, _nothingWaits,
	_job & {want: status: "completed"},
	_start & {input: budget: 100, want: status: "running"},
]}

scenarios: "no stranger confirms a job, and no empty or broken body does": _onChain & {_story: [
	_largeJob,
	_approve & {as: "mallory", refused: "not_caller"},
	_approve & {as: "anyone", refused: "unauthorized"},
	for body in [{}, {approved: null}, {approved: "true"}, {approved: 1}] {_confirm & {input: body, refused: "invalid_input"}},
	_job & {want: status: "pending_confirmation"},
	_nothingWaits,
]}

scenarios: "a job that is rejected, or not confirmed in five minutes, pulls nothing": _onChain & {_story: [
	for ending in [{step: _reject & {want: status: "rejected"}, error: "its caller rejected it"}, {step: wait: "300s", error: "its caller did not confirm it in time"}] {[
		_largeJob,
		ending.step,
		_approve & {refused: "not_pending"},
		_job & {want: {status: "failed", error: ending.error, result: payments: []}},
		_nothingWaits,
	]},
]}
