// The limits that a new Gradience network starts with. They are the operator's and
// no part of the bundle, so no new rule or protocol can loosen them.

// For the Uniswap pools.
chains: ["Ethereum"]

assets: USDC: {
	decimals: 6

	// Refunds count too, so these are above what may be collected. What would pass them waits.
	caps: [{window: "24h", total: "110000", perWallet: "11000"}]
	onChain: {
		by:       "transfer"
		contract: "usdc"
		wallet:   "orchestrator"
		maxGas:   200_000
		otherWallets: ["price-oracle", "trade-strategy"]
		collect: {
			agreedIn: {start_job: "budget", hire_agent: "budget"}
			ifUnstated: "0.01"
			caps: [{window: "24h", total: "100000", perWallet: "10000"}]
		}
	}
}

// The config says where these are. To let an outside agent be hired, add its endpoint, as in
//   sentiment: {url: "https://sentiment.example", posts: [{window: "24h", total: "1000"}]}
services: {
	binance: cache:   "2s"
	coingecko: cache: "10s"
	model: {timeout: "45s", posts: [{window: "1h", total: "200"}, {window: "24h", total: "2000"}]}
}

effectsPerDay: 50_000
