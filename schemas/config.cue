package schemas

// What belongs to one machine. None of it is journaled, but for the params and charter of a first install.
#Config: {
	data:   *"data" | string
	listen: *"127.0.0.1:8920" | string

	// The origin at which agents reach the host, if not http://LISTEN. Tokens are bound to it.
	publicURL?: #Origin

	// Addresses or CIDR ranges of the reverse proxies whose X-Forwarded-For is believed.
	proxies: [...string]

	chains: [string]: {
		// In order of preference. --rpc adds to them.
		rpc?: string | [string, ...string]

		// Needed only for a chain that skep does not know by name.
		id?:            int & >0
		confirmations?: int & >=0
		timeout?:       #Duration

		// The most to pay for a unit of gas. Above it, payments wait.
		maxFeeGwei?: number & >=0.000000001 & <=1_000_000_000_000

		// How often to look while waiting for the chain, and how long a transaction may stay unmined before its fees are raised.
		poll?:       #Duration
		stuckAfter?: #Duration

		// An Etherscan-style API, which tells who first funded a wallet.
		explorer?: {
			url!: string

			// The environment variable that holds its key, if it needs one.
			keyEnv?: string

			// How many requests it is sent in a second, at most. The default is 2.
			perSecond?: number & >0
		}
	}

	limits: {
		// Requests with no valid token, from one network address.
		address: #Rate & {burst: *200 | _, perSecond: *20 | _}

		// Requests by one wallet.
		wallet: #Rate & {burst: *200 | _, perSecond: *20 | _}

		// Requests by all the wallets at one network address.
		walletsAtAddress: #Rate & {burst: *2000 | _, perSecond: *200 | _}
	}

	// The files that networks commit are strangers' code, and are served from an origin of their own.
	sites: {
		listen: *"127.0.0.1:0" | string

		// If not http://LISTEN. Browsers run the files only over https, or from their own machine.
		publicURL?: #Origin

		// Requests from one network address. A clone makes one for each git object.
		limit: #Rate & {burst: *2000 | _, perSecond: *200 | _}
	}

	networks: [#Name]: {
		// Puts the network on a chain. `skep deploy` prints this.
		settlement?: {
			chain!: string

			// The manifest's, by name. A watcher starts from the block, or without one from when the address is first seen.
			contracts: [#Identifier]: {
				address!: #Address
				block?:   int & >=0
			}

			// The charter's, by name. A key is in a go-ethereum keystore file, or as hex in an environment variable.
			// One that the manifest derives needs neither.
			wallets: [#Wallet]: {
				keystore?: string
				env?:      string

				// How many transactions the key had sent before it first paid for this network.
				nonce: *0 | int & >=0
			}
		}

		// The variable that holds the text from which the manifest's derived wallets follow. Without it, one is made in the data directory.
		masterKeyEnv?: string

		// The charter's, by name.
		services?: [#Identifier]: {
			// Needed unless the charter gives it.
			url?: string & !=""

			// Credentials, each in an environment variable, as in Authorization: {env: "API_KEY", prefix: "Bearer "}.
			headers?: [string]: {env!: string, prefix?: string}

			// How many requests it is sent in a second, at most. The default is 50.
			perSecond?: number & >0
		}

		// The chain on which smart wallets are asked about their signatures (ERC-1271). Without it, only keys sign in.
		smartWallets?: =~"^[^:/?@]+$"

		// Used at a network's first install, over the bundle's own values. Structs merge; lists replace.
		params: {...}
		charter: {...}
	}
}

#Origin: =~"^https?://[^/?#@ ]+/?$"

// A token bucket.
#Rate: {
	burst:     int & >=1
	perSecond: number & >0
}
