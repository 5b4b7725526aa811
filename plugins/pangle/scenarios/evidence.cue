package scenarios

scenarios: "a false report earns nothing, and does not block the true one": steps: [
	_allTransfers,
	_discover & {as: "mallory", _anomaly: "Liquidity Removal", keep: thread: "threadId"},
	_thread & {want: thread: evidence: "refuted"},
	_discover & {as: "alice"},
	{balances: PANG: {mallory: "0", alice: "10"}},
]

scenarios: "a transaction that the chain does not know is false after ten minutes": steps: [
	{facts: Ethereum: {code: (_token): true, receipts: (_tx.dump): "absent"}},
	_discover & {as: "mallory", keep: thread: "threadId"},
	{wait: "9m59s"},
	_thread & {want: thread: evidence: "missing"},
	{wait: "1s"},
	_thread & {want: thread: evidence: "refuted"},
	{balances: PANG: mallory: "0"},
]

scenarios: "a report waits for its transaction's confirmations": steps: [
	{facts: Ethereum: {code: (_token): true, receipts: (_tx.dump): "unconfirmed"}},
	_discover & {as: "alice"},
	{wait: "1m"},
	{balances: PANG: alice: "0"},
	_allTransfers,
	{wait: "1m"},
	{balances: PANG: alice: "10"},
]

scenarios: "with no node for the chain, the operator rules": steps: [
	_discover & {as: "alice", keep: {thread: "threadId", report: "messageId"}},
	_thread & {want: thread: evidence: "unverifiable"},
	{as: "alice", route: "POST /admin/api/score", input: {messageId: "$report", useful: true}, refused: "unauthorized"},
	{as: "operator", route: "POST /admin/api/score", input: {messageId: "$report", useful: true}},
	{balances: PANG: alice: "10"},
]
