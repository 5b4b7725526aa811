// The limits that a new COLONY network starts with. They are the operator's and
// no part of the bundle, so no new rule or protocol can loosen them.

chains: ["BNB Chain"]

assets: BNB: {
	decimals: 18

	// The ledger's BNB stands for what the treasury has received.
	issuable: true

	// Pay that would pass a cap stays owed until there is room.
	caps: [{window: "24h", total: "100", perWallet: "10"}]
	onChain: {by: "coin", maxGas: 100_000}
}

effectsPerDay: 20_000

// Some 3,000 submissions of the largest size.
site: maxBytesPerDay: 1_000_000_000
