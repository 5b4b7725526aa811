package scenarios

// The 19 published tools, each with an input that fits, and what a wallet that has nothing gets on no chain.
_published: {
	public: {
		protocol_info: want: {supply: 5555, mintsPerWallet: 2}
		market_listings: want: listings: []
		market_token: {input: tokenId: 1, refused: "not_found"}
	}
	wallet: {
		wallet_status: want: {wallet: "$ada", remainingMints: 2, attempt: null, balance: null}
		attempt_status: refused: "not_found"
		my_ants: want: ants: []
		prepare_attempt: want: practice: true
		start_attempt: {input: authorization: _otherTerms, refused: "not_found"}
		agent_identity: refused: "no_chain"
		mint_transaction: {input: attemptId: _hash, refused: "no_chain"}
		report_mint: {input: {attemptId: _hash, tx: _hash}, refused: "no_chain"}
		reveal_status: {input: attemptId: _hash, refused: "no_chain"}
		reveal_transaction: {input: attemptId: _hash, refused: "no_chain"}
		market_list_transaction: {input: {tokenId: 1, price: "1"}, refused: "no_chain"}
		market_buy_transaction: {input: tokenId: 1, refused: "no_chain"}
		market_sweep_transaction: {input: tokenIds: [1], refused: "no_chain"}
		market_cancel_transaction: {input: tokenIds: [1], refused: "no_chain"}
	}
	attempt: {
		get_fragment: {input: {attemptId: _hash, capability: _madeUpCapability, fragment: 0}, refused: "bad_capability"}
		submit_solution: {input: {attemptId: _hash, capability: _madeUpCapability, route: []}, refused: "bad_capability"}
	}
}

_otherTerms: {type: "StartAuthorization", attemptId: _hash, handle: "", level: 1, startBy: 0}
_madeUpCapability: "abababababababababababababababababababababababababababababababab"

scenarios: {
	"three tools are public, fourteen need a wallet, and two a capability too": _story: [
		for name, call in _published.public {call & {tool: name}},
		for name, call in _published.wallet & _published.attempt {[
			{tool: name, refused: "unauthorized"},
			call & {tool: name, as: "ada"},
		]},
	]

	"anyone can get the mint's addresses and a wallet's ants": _onChain & {_story: [
		_mintOpens,
		{route: "GET /api/mint-config", want: {
			chainId: 1337, verifier: "${host.main}", keeper: "${host.main}"
			contracts: {for name in ["ants", "mint", "gate", "renderer", "registry"] {(name): "${contract.\(name)}"}}
		}},
		_onSale,
		_transfer & {_args: tokenId: "2"},
		_transfer & {_args: {tokenId: "3", to: "$bea"}},
		{route: "GET /api/wallet/{address}/ants", input: address: "$ada", want: ants: _adasAnts},
		{route: "GET /api/wallet/{address}/ants", input: address: "ada", refused: "invalid_input"},
		{as: "ada", tool: "my_ants", want: ants: _adasAnts},
		{as: "ada", tool: "my_ants", input: limit: 1, want: ants: [{tokenId: 1}], keep: cursor: "nextCursor"},
		{as: "ada", tool: "my_ants", input: cursor: "$cursor", want: ants: [{tokenId: 2}]},
	]}

	"a wallet gets the tokenURI of up to 10 of its ants": _onChain & {_story: [
		_transfer,
		{facts: "BNB Chain": reads: [{address: "${contract.ants}", method: "tokenURI(uint256) returns (string)", args: ["1"], results: ["data:,ant"]}]},
		{as: "ada", tool: "my_ants", input: tokenURIs: [1], want: tokenURIs: "1": "data:,ant"},
		{as: "bea", tool: "my_ants", input: tokenURIs: [1], refused: "not_owner"},
		{as: "ada", tool: "my_ants", input: tokenURIs: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], refused: "invalid_input"},
	]}
}

_adasAnts: [{tokenId: 1, listing: {state: "active", price: "12.5"}}, {tokenId: 2, listing: null}]
