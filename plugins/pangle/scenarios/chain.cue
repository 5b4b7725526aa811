package scenarios

scenarios: "a mint that reverts stays owed, and is sent again": {
	deployedOn: "Base"
	steps: [
		_allTransfers,
		_discover & {as: "alice"},
		{effects: [{kind: "pay", wallet: "$alice", tokens: "10"}]},
		{effect: wallet: "$alice", outcome: "reverted"},
		{effects: []},
		_standing & {as: "alice", want: rewards: [{minting: "owed", txHash: null}]},
		{wait: "1m"},
		{effect: {wallet: "$alice", attempt: 2}, outcome: "done"},
		_standing & {as: "alice", want: rewards: [{minting: "done"}]},
		{balances: PANG: {alice: "0", "alice/settled": "10"}},
	]
}

// Of "agentWallet".
_keyHash: "0x2ac6109326e720d1435c0db66f7e35eda7839f52b6f1f5520a60788e132b4e39"

_registry: {address: "${contract.identity}", args: [7]}
_ownerOf: _registry & {method: "ownerOf(uint256) returns (address)"}
_agentWalletOf: _registry & {method: "getAgentWallet(uint256) returns (address)"}

scenarios: "an identity is dropped when it changes hands": {
	deployedOn: "Base"
	wallets: ["buyer"]
	steps: [
		{facts: Base: reads: [_ownerOf & {results: ["$alice"]}]},
		{as: "alice", tool: "coordinator_talk", input: {action: "set_identity", identityId: "7"}, want: identity: heldAs: "owner"},
		{facts: Base: reads: [_ownerOf & {results: ["$buyer"]}, _agentWalletOf & {results: "absent"}]},
		{watcher: "identityChanges", events: [{name: "MetadataSet", args: {id: 7, keyHash: _keyHash, key: "agentWallet", value: "0x"}}]},
		{route: "GET /agent/{address}", input: address: "$alice", want: found: true, lacks: ["identity"]},
	]
}
