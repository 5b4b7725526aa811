package scenarios

_lock: {_ada, tool: "colony_lock_transaction", input: {tokenIds: [1], colony: 7}}
_unlock: {_ada, tool: "colony_unlock_transaction", input: tokenIds: [1]}
_mining: tool: "mining_status"
_trail: {_ada, tool: "mining_trail", input: tokenId: 1}

scenarios: {
	"colonies open when the mint has sold out": _onChain & {_story: [
		_transfer,
		_committed & {_args: ticket: "5554"},
		_lock & {refused: "mining_not_open"},
		_mining & {want: {open: false, colonies: []}},
		_committed & {_args: ticket: "5555"},
		_lock & {as: "bea", refused: "not_owner"},
		_lock & {want: transactions: [{to: "${contract.colonies}", method: "lock(uint256[],uint256)"}]},
		_mining & {want: {open: true, supply: "21000000000000000000000000", allotted: "0", block: {block: 1, reward: "1000000000000000000000"}}},
	]}

	"only a locked ant has a trail, and it earns nothing by idling": _onChain & {_story: [
		_transfer,
		_trail & {refused: "not_locked"},
		_unlock & {refused: "not_locked"},
		_locked,
		_unlock & {want: transactions: [{to: "${contract.colonies}", method: "unlock(uint256[])"}]},
		_trail & {as: "bea", refused: "not_owner"},
		_trail & {want: {block: 1, colony: 7, fragments: length: 1}},
		{as: "ada", tool: "submit_share", input: {tokenId: 1, block: 1, route: []}, refused: "wrong_route", want: reason: "bad_start"},
		{wait: "24h"},
		_mining & {want: {allotted: "0", colonies: [{colony: 7, ants: 1}]}},
		{as: "ada", tool: "claim_rewards", refused: "nothing_to_claim"},
	]}
}
