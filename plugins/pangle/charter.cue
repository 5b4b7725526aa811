// The limits that a new Pangle network starts with. They are the operator's and
// no part of the bundle, so no new rule or protocol can loosen them.

chains: [
	"Ethereum", "Base", "Arbitrum", "Optimism", "Polygon", "BNB Chain", "Avalanche", "PulseChain",
	"zkSync Era", "Linea", "Scroll", "Blast", "Mantle", "Gnosis", "Sonic", "Celo",
]

assets: PANG: {
	decimals: 18
	issuable: true
	caps: [{window: "24h", total: "100000", perWallet: "200"}]
	onChain: {by: "mint", contract: "token"}
}

// The daily cap holds 20,000 of the smallest fixed reward.
effectsPerDay: 25_000

guards: scoring: """
	// Work that another did first earns nothing.
	if input.repeat != _|_ if input.repeat {output: amount: "0"}
	"""
