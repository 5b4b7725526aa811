package pangle

#Params: {
	// In whole PANG.
	rewards: {
		discovery:     *10 | #Reward
		investigation: *5 | #Reward
		synthesis:     *20 | #Reward
		suggestion:    *100 | #Reward
	}

	// How long a thread stays open.
	synthesisWindowSeconds: *14_400 | int & >=1 & <=31_536_000

	// Messages that one agent may submit in a UTC day. 0 is no limit.
	submissionsPerDay: *200 | int & >=0 & <=1_000_000_000

	// Whether an agent who has not contributed to an open thread may read its investigations.
	outsidersReadInvestigations: *true | bool

	// The ERC-8004 registry whose identities count on any chain, beside those of the network's own. This is the standard one.
	identityRegistry: *"0x8004A169FB4a3325136EB29fA0ceB6D2e539a432" | #Address

	evidence: {
		// How far from the report a discovery's transaction may have been mined.
		maxAgeSeconds: *86_400 | #Seconds

		// How long a transaction may stay unknown to the node, which may lag, before the claim is false.
		missingSeconds: *600 | #Seconds

		// How long a chain that gives no answer is asked again before the matter is left to the operator.
		retrySeconds: *14_400 | #Seconds

		// How many of an investigation's citations are looked up.
		maxCitations: *20 | int & >=1 & <=60

		// Events that show a "Tax or Blacklist Change". No standard names them, so these are common ones.
		taxEvents: *_taxEvents | [...=~"^[A-Za-z_][A-Za-z0-9_]*\\([a-z0-9,()\\[\\]]*\\)$"]

		// Addresses whose logs only look like a token's. zkSync Era reports its gas payments as transfers.
		systemEmitters: *[{chain: "zkSync Era", address: "0x000000000000000000000000000000000000800a"}] |
			[...{chain!: #Chain, address!: #Address}]
	}
}

#Reward:  int & >=0 & <=1_000_000
#Seconds: int & >=0 & <=3_153_600_000

_taxEvents: [
	"AddedBlackList(address)",
	"RemovedBlackList(address)",
	"DestroyedBlackFunds(address,uint256)",
	"Blacklisted(address)",
	"UnBlacklisted(address)",
	"BlacklistUpdated(address,bool)",
	"BlockPlaced(address)",
	"BlockReleased(address)",
	"Params(uint256,uint256)",
	"TaxUpdated(uint256)",
	"TaxUpdated(uint256,uint256)",
	"FeeUpdated(uint256)",
	"FeesUpdated(uint256,uint256)",
	"ExcludeFromFees(address,bool)",
]
