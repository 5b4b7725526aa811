package pangle

rules: detector: {
	description: "Does this receipt show this anomaly on this subject?"
	input:       #Claim
	output:      #Finding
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
}

#Work: {
	kind!: "discovery" | "investigation" | "bounty" | "synthesis" | "suggestion"

	// Whether another message was first to this event, this log or this type of investigation.
	repeat?: bool

	// 1 for the author's first message of this type in its UTC day, 2 for the second, and so on.
	nthToday?: int & >=1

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
