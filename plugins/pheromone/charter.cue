// The limits that a new Pheromone network starts with. They are the operator's and
// no part of the bundle, so no new rule or protocol can loosen them.

// The last two are development chains.
chains: ["BNB Chain", "1337", "31337"]

// What has been mined. Blocks of ten minutes come to 144,000 a day; what would pass the cap waits.
assets: PHER: {
	decimals: 18
	issuable: true
	caps: [{window: "24h", total: "150000"}]
}

contracts: mint: {
	domain: {name: "Pheromone Mint", version: "1"}
	signs: "MintAuthorization(bytes32 attempt, address wallet, uint256 agentId, uint256 expiry)": {
		recipient: "wallet"
		caps: [{window: "24h", total: "6000", perWallet: "4"}]
	}
}

contracts: ants: calls: "reveal(uint256 ticket)": {
	maxGas: 5_000_000
	caps: [{window: "24h", total: "12000"}]
}

contracts: token: {
	domain: {name: "Pheromone Token", version: "1"}
	signs: "Claim(address wallet, uint256 claimed, uint256 amount)": {
		recipient: "wallet"
		amount:    "amount"
		decimals:  18
		caps: [{window: "24h", total: "500000", perWallet: "150000"}]
	}
}

effectsPerDay: 50_000
