package pangle

import "strings"

rules: detector: {
	description: "Does this receipt show this anomaly on this subject?"
	input:       #Claim
	output:      #Finding
	examples: [
		// A discovery that holds, one that shows another anomaly, and one whose event has no standard.
		{_subject, anomalyType: "Large Token Transfer", receipt: _transfer},
		{_subject, anomalyType: "Liquidity Removal", wallet: _sender, receipt: _transfer},
		{_subject, anomalyType: "Tax or Blacklist Change", receipt: _transfer},

		// An investigation's citation.
		{_subject, wallet: _sender, receipt: _transfer},

		// A transaction that failed, and a deployment whose log has no topics.
		{_subject, anomalyType: "Suspicious Approval", receipt: {_mined, failed: true, to: _token, logs: []}},
		{_subject, anomalyType: "Ownership / Admin Change", receipt: {
			_mined
			failed:  false
			created: _token
			logs: [{address: _token, topics: [], data: "0x"}]
		}},

		// What the protocol remembers of a receipt: only the logs that have earned.
		{_subject, anomalyType: "Large Token Transfer", receipt: {
			tx:        _mined.tx
			block:     0
			blockHash: ""
			blockTime: _mined.blockTime
			failed:    false
			logs:      _transfer.logs
		}},
	]
}

#Claim: {
	chain!:    #Chain
	contract!: #Address
	wallet?:   #Address

	// Left out for an investigation's citation, which need only involve the contract or the wallet.
	anomalyType?: #AnomalyType

	// Unix seconds at which the host took the report.
	reportedAt!: int

	receipt!: {
		tx?:        string
		block?:     int & >=0
		blockHash?: string
		blockTime!: int
		failed!:    bool
		from?:      string
		to?:        string
		created?:   string
		logs!: [...{address!: string, topics!: [...string], data!: string}]
	}
}

#Finding: {
	// An inconclusive discovery waits for the operator.
	verdict!: "confirmed" | "refuted" | "inconclusive"

	// Positions in the receipt of the logs that show the anomaly, best first. Each log earns once.
	logs!: [...int & >=0 & <=1_000_000]
	reason!: string
}

rules: scoring: {
	description: "What does this useful work earn?"
	input:       #Work
	output:      #Worth
	pays: {asset: "PANG", agent: "input.author", amount: "output.amount"}
	examples: [
		{_firstWork, _onAnomaly, kind: "discovery"},
		{_onAnomaly, kind: "discovery", repeat: true, nthToday: 2, reputation: 10},
		{_onAnomaly, kind: "investigation", repeat: false, nthToday: 200, reputation: 1_000_000},
		{_firstWork, _onAnomaly, kind: "synthesis", conclusion: "High Risk"},
		{_firstWork, _onAnomaly, kind: "synthesis", conclusion: "Requires Further Investigation"},
		{_firstWork, _onRequest, kind: "bounty", bounty: {offered: _bountyMax, asRequested: true, ownRequest: false}},
		{_firstWork, _onRequest, kind: "bounty", bounty: {offered: 1, asRequested: false, ownRequest: true}},
		{_firstWork, kind: "suggestion"},
	]
}

#Work: {
	kind!: "discovery" | "investigation" | "bounty" | "synthesis" | "suggestion"

	// Whether another message was first to this event, this log or this type of investigation.
	repeat?: bool

	// 1 for the author's first message of this type in its UTC day, 2 for the second, and so on.
	nthToday?: int & >=1

	// The wallet that is paid, in lower case.
	author?: #Address

	// The author's, in whole PANG.
	reputation?: int

	// The thread's.
	chain?:       #Chain
	anomalyType?: string

	// For a synthesis.
	conclusion?: #Conclusion

	// For a bounty.
	bounty?: {
		offered!: int & >=1 & <=_bountyMax

		// Whether the investigation is of the type that was asked for.
		asRequested!: bool
		ownRequest!:  bool
	}
}

#Worth: {
	// In base units: 10^18 make one PANG.
	amount!: =~"^(0|[1-9][0-9]{0,29})$"
}

// Parts of the examples, all made up.

_firstWork: {repeat: false, nthToday: 1, reputation: 0}
_onAnomaly: {chain: "Ethereum", anomalyType: "Large Token Transfer"}
_onRequest: {chain: "Base", anomalyType: "Request · Smart Money Tracking"}

_token:  "0x" + strings.Repeat("c0", 20)
_sender: "0x" + strings.Repeat("a1", 20)
_subject: {chain: "Ethereum", contract: _token, reportedAt: _mined.blockTime + 60}

_mined: {
	tx:        "0x" + strings.Repeat("7e", 32)
	block:     21_000_000
	blockHash: "0x" + strings.Repeat("b1", 32)
	blockTime: 1_790_000_000
	from:      _sender
}

_transfer: {
	_mined
	failed: false
	to:     _token
	logs: [{
		address: _token
		topics: [
			"0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef", // Transfer(address,address,uint256)
			"0x000000000000000000000000" + strings.TrimPrefix(_sender, "0x"),
			"0x000000000000000000000000" + strings.Repeat("b2", 20),
		]
		data: "0x00000000000000000000000000000000000000000000d3c21bcecceda1000000" // a million tokens
	}]
}
