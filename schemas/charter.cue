package schemas

// The operator's limits on a network. They are kept outside the bundle, so new
// code cannot loosen them. An empty charter spends nothing and reaches nothing.
#Charter: {
	// Who may sign a change. At the first install, left out, it is the data directory's operator key.
	signers: [...#Address]

	// How many of them a change needs. Any one can cancel it.
	threshold: *1 | int & >=1

	// How long a change is pending, in public, before it takes effect. At most a year.
	timelock: #Duration & (*"0s" | string)

	// How long a migration may hold commands back before it is undone.
	maxMigration: #Duration & (*"10m" | string)

	// The chains that the network may read.
	chains: [...string]

	assets: [=~"^[A-Za-z][A-Za-z0-9]{0,15}$"]: {
		decimals!: int & >=0 & <=36

		// Whether the network may create it.
		issuable: *false | bool

		// What wallets may be paid in any stretch of time as long as the window.
		caps: [...#Cap]

		// How a wallet's balance reaches it on the chain. Without this, the asset stays in the ledger.
		onChain?: {
			#Sender

			// An ERC-20's mint(address,uint256) or transfer, or the chain's own coin.
			by!:       "mint" | "transfer" | "coin"
			contract?: #Identifier

			// Wallets of the host's to which it may be passed, and which may then pay it out.
			otherWallets: [...#Wallet]

			// Lets the network pull the token with transferFrom.
			collect?: {
				// Handler → the field of its input in which a wallet says how many tokens it agrees to.
				agreedIn: [#Handler]: string

				// What a call agrees to that leaves its field out.
				ifUnstated: *"0" | #Tokens
				caps!: [#Cap, ...#Cap]
			}
		}
	}

	// What else the network may do with the contracts of its manifest.
	contracts: [#Identifier]: {
		// If given, the config can name no other.
		address?: #Address

		// Keyed by declaration, as in "reveal(uint256 ticket)".
		calls: [string]: #Leave

		// EIP-712 structs, likewise. Their domain has the chain and the contract's address too.
		signs: [string]: #Leave
		domain?: {name!: string & !="", version!: string & !=""}
	}

	// The HTTP services that the network may use. One is reached only if it has a URL, here or in the config.
	services?: [#Identifier]: {
		// What paths are appended to. If given, the config can name no other.
		url?: string & !=""

		// Of a response's body, and for the whole of a request. The longest timeout is 2m.
		maxBytes: *262_144 | int & >=1 & <=3_145_728
		timeout:  #Duration & (*"10s" | string)

		// How long the answer to one GET may serve others.
		cache: #Duration & (*"0s" | string)

		// How many posts it may be sent in any stretch of time as long as the window. Without this, it is read-only.
		posts?: [#PostCap, ...#PostCap]
	}

	// Transactions, signatures and posts of every kind in any 24 hours. It bounds what can be spent on gas.
	effectsPerDay: *10_000 | int & >=0 & <=1_000_000_000

	// Lets the network commit to its site. A commit counts with its files, the listings of their directories and its message.
	site?: maxBytesPerDay!: int & >=0 & <=1_000_000_000_000

	// For a rule slot, CUE that `input` and `output` must satisfy on every run.
	guards: [#Identifier]: string
}

#Cap: {
	window!:    #Duration
	total?:     #Tokens
	perWallet?: #Tokens
}

#PostCap: {
	window!: #Duration
	total!:  =~"^[0-9]+$"
}

#Sender: {
	// Which of the config's wallets signs.
	wallet: *"main" | #Wallet

	// What would take more gas than this is not sent.
	maxGas: *1_000_000 | int & >=21_000 & <=1_000_000_000_000
}

#Leave: {
	#Sender

	// The address field that says who gains. That wallet's caps and suspension then apply.
	recipient?: string

	// The uint field that the caps add up. Without one, they count effects.
	amount?:  string
	decimals: *0 | int & >=0 & <=36
	caps!: [#Cap, ...#Cap]
}

#Address: =~"^0[xX][0-9a-fA-F]{40}$"

// Such as "90s", "15m" or "24h".
#Duration: =~"^([0-9]+(\\.[0-9]+)?(ms|s|m|h))+$" | error("must be a length of time in ms, s, m or h; for a day, use \"24h\"")

// Whole tokens in decimal, such as "200" or "0.0005". A string, so that it stays exact.
#Tokens: =~"^[0-9]+(\\.[0-9]+)?$"
