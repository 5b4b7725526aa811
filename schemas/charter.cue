package schemas

// The operator's limits on a network. They are kept outside the bundle, so new
// code cannot loosen them. An empty charter spends nothing and reaches nothing.
#Charter: {
	// Who may sign a change. At the first install, left out, it is the data directory's operator key.
	signers: [...#Address]
	threshold: *1 | int & >=1
	timelock:  *"0s" | #Duration

	// The chains that the network may read.
	chains: [...string]

	assets: [=~"^[A-Za-z][A-Za-z0-9]{0,15}$"]: {
		decimals!: int & >=0 & <=36

		// Whether the network may create it.
		issuable: *false | bool

		// What wallets may be paid in any stretch of time as long as the window.
		caps: [...{
			window!:    #Duration
			total?:     #Tokens
			perWallet?: #Tokens
		}]
	}

	// For a rule slot, CUE that `input` and `output` must satisfy on every run.
	guards: [#Identifier]: string
}

#Address: =~"^0[xX][0-9a-fA-F]{40}$"

// Such as "90s", "15m" or "24h".
#Duration: =~"^([0-9]+(\\.[0-9]+)?(ms|s|m|h))+$"

// Whole tokens in decimal, such as "200" or "0.0005". A string, so that it stays exact.
#Tokens: =~"^[0-9]+(\\.[0-9]+)?$"
