package scenarios

// In base units, as the rule gives it.
_pang: "000000000000000000"

scenarios: "each kind of work has its reward": steps: [
	for work, reward in {discovery: 10, investigation: 5, synthesis: 20, suggestion: 100} {
		{rule: "scoring", input: kind: work, want: amount: "\(reward)\(_pang)"}
	},
]

scenarios: "a repeat and a non-conclusion earn nothing": steps: [
	{rule: "scoring", input: {kind: "discovery", repeat: true}, want: amount: "0"},
	{rule: "scoring", input: {kind: "synthesis", conclusion: "Requires Further Investigation"}, want: amount: "0"},
]

_bounty: {rule: "scoring", input: {kind: "bounty", bounty: offered: 15}}

scenarios: "a bounty is for another agent's answer of the right type": steps: [
	_bounty & {input: bounty: {asRequested: true, ownRequest: false}, want: amount: "15\(_pang)"},
	_bounty & {input: bounty: {asRequested: true, ownRequest: true}, want: amount: "0"},
	_bounty & {input: bounty: {asRequested: false, ownRequest: false}, want: amount: "0"},
]

_token:    "0x1111111111111111111111111111111111111111"
_tx:       "0xaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
_transfer: "0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef"

scenarios: "a true discovery is paid what the params say": {
	params: rewards: discovery: 7
	wallets: ["whale", "exchange"]
	steps: [
		{facts: Ethereum: {
			code: (_token): true
			receipts: (_tx): logs: [{address: _token, topics: [_transfer, "${whale.word}", "${exchange.word}"]}]
		}},
		{as: "alice", tool: "contribute", input: message: {
			v:     "0"
			nonce: "$uuid"
			type:  "discovery"
			body: {chain: "Ethereum", anomalyType: "Large Token Transfer", contractAddress: _token, txHash: _tx, timestamp: "$now"}
		}},
		{balances: PANG: alice: "7"},
	]
}
