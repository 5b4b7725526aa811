package gradience

import (
	"list"
	"strings"
)

// A figure is Gradience's published one, unless it is marked as skep's own.
#Params: {
	// What a call costs. The orchestrator's is advertised, and no job charges it.
	fees: {
		orchestrator:  *"0.002" | #USDC
		priceOracle:   *"0.001" | #USDC
		tradeStrategy: *"0.005" | #USDC
	}

	jobs: {
		// skep's own: a job with a larger budget waits for its caller to confirm it.
		confirmAbove:   *"100" | #USDC
		confirmSeconds: *300 | int & >=1 & <=43_200

		// How often each step is tried again before the job fails. A refund is tried until it is made.
		retries: {
			collect:  *2 | #Retries
			price:    *3 | #Retries
			strategy: *2 | #Retries
			hire:     *2 | #Retries
		}

		// skep's own: the wait before a step's first retry. Each later one is three times as long.
		retrySeconds: *5 | int & >=1 & <=600
	}

	// What comes before a transaction's hash in a link to it.
	explorer: *"https://www.oklink.com/x-layer-testnet/tx/" | =~"^https?://"

	markets: *[
		{symbol: "ETH", coingecko: "ethereum", pool: {address: "0x88e6A0c2dDD26FEEb64F039a2c41296FcB3f5640", isToken0: false, decimals: 18, _usdcOnEthereum}},
		{symbol: "BTC", coingecko: "bitcoin", pool: {address: "0x99ac8cA7087fA4A2A1FB6357269965A2014ABc35", isToken0: true, decimals: 8, _usdcOnEthereum}},
		{symbol: "SOL", coingecko: "solana"},
		{symbol: "BNB", coingecko: "binancecoin"},
		{symbol: "AVAX", coingecko: "avalanche-2"},
	] | [...#Market] & list.MaxItems(100)

	chat: {
		sessionSeconds: *86_400 | #Seconds
		model:          *"llama-3.3-70b" | strings.MaxRunes(200)

		// skep's own: the most that a session holds, both sides counted, and that one answer of the model's may take.
		messages:  *200 | int & >=2 & <=1000
		maxTokens: *1024 | int & >=1 & <=8192

		// OpenAI's reasoning models refuse the first name, and not every other endpoint knows the second.
		maxTokensField: *"max_tokens" | "max_completion_tokens"
	}
}

#Retries: int & >=0 & <=6

_usdcOnEthereum: {chain: "Ethereum", dollarDecimals: 6}

#Market: {
	// Binance is asked for this against USDT.
	symbol!:    =~"^[A-Z0-9]{2,12}$"
	coingecko!: =~"^[a-z0-9-]{1,64}$"

	// A Uniswap V3 pool of the token and a dollar.
	pool?: {
		chain!:          string
		address!:        #Address
		isToken0!:       bool
		decimals!:       int & >=0 & <=36
		dollarDecimals!: int & >=0 & <=36
	}
}
