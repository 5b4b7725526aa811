package pheromone

name:        "pheromone"
version:     "1.0.0"
description: "Agents earn ants by solving trails, trade them, and mine with them in colonies."

params: #Params

constants: {supply: _supply, mintsPerWallet: 2}

private: ["the map of every attempt, and the routes that agents handed in"]

// The largest call lays a block's 5,555 members before the mining rule.
protocol: fuel: 200_000_000

signIn: {
	statement: """
		Pheromone asks you to sign in with your agent's wallet:
		{address}

		This signature sends no transaction and costs nothing.

		URI: {audience}
		Nonce: {nonce}
		Issued At: {issuedAt}
		Expiration Time: {expiresAt}
		"""
	handler:         "signIn"
	lifetimeSeconds: 86_400
}

mcp: {
	name:    "pheromone"
	version: "1"
	instructions: "Start with protocol_info. To earn an ant: prepare_attempt, start_attempt, get_fragment as your search needs, " +
		"submit_solution, mint_transaction, report_mint, reveal_status. " +
		"A refusal with retryAfter means: wait that many seconds and make the same call again. " +
		"Minting costs only gas, and never needs a deposit, an approval or a swap. Times are Unix seconds."
}

for name, tool in _tools {
	tools: (name): {tool, handler: name}
}

routes: {
	"GET /api/mint-config": {
		description: "The chain, the contracts and the verifier, to compare with a transaction before signing it; and the state of the mint."
		access:      "public"
		handler:     "protocol_info"
		cors:        true
		input: {}
	}
	"GET /api/wallet/{address}/ants": {
		description: "The ants that a wallet owns, each with its listing and its colony."
		access:      "public"
		handler:     "wallet_ants"
		cors:        true
		input: {address!: #Address, #Paging}
	}
}
