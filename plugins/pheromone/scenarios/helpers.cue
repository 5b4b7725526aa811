package scenarios

import (
	"list"
	"strings"
)

// A scenario's _story is its steps, any of which may be a list of steps. None can solve a trail, so wins are left to Go tests.
scenarios: [string]: {
	_story: [...]
	steps: list.FlattenN(_story, -1)
	wallets: ["ada", "bea"]
}

_nobody:   "0x0000000000000000000000000000000000000000"
_stranger: "0x5555555555555555555555555555555555555555"
_hash:     "0x" + strings.Repeat("ab", 32)

// Attempts. These are about the one that a step has kept as $attempt, which is Ada's unless they say otherwise.

_ada: as: *"ada" | string

// The smallest that there are, for stories that are not about the levels.
_smallMaps: params: levels: scout: fragments: 16

_info: tool: "protocol_info"
_preparing: {_ada, tool: "prepare_attempt"}
_prepare: _preparing & {keep: {attempt: "attemptId", terms: "authorization", startBy: "deadline"}}
_starting: {_ada, tool: "start_attempt", input: authorization: *"$terms" | _}
_start: _starting & {keep: {capability: "capability", deadline: "deadline"}}
_begin: [_prepare, _start]

_inAttempt: {attemptId: "$attempt", capability: *"$capability" | string}
_read: {_ada, tool: "get_fragment", input: {_inAttempt, fragment: *0 | int}}
_submit: {_ada, tool: "submit_solution", input: {_inAttempt, route: *[] | [...int]}}
_status: {_ada, tool: "attempt_status"}

// The chain.

_onChain: deployedOn: "BNB Chain"

// One event, from the contract that the watcher is named for.
_event: {
	_name: string
	_args: {...}
	watcher: string
	events: [{name: _name, args: _args}]
}
_ofAnts: _event & {watcher: "ants"}
_ofMarket: _event & {watcher: "market"}
_ofColonies: _event & {watcher: "colonies"}

_mintSet: _ofAnts & {_name: "MintSet", _args: mint: *"${contract.mint}" | string}
_switched: _event & {
	watcher: "mint"
	_name:   "Switched"
	_args: {paused: *false | bool, admission: *true | bool, verifier: *"${host.main}" | string, guardian: _nobody, keeper: "${host.main}"}
}
_committed: _ofAnts & {_name: "Committed", _args: {ticket: string, wallet: *_stranger | string}}

// The Keccak-256 of the handle, which is its token in the registry.
_adasAgentID: "16441027384667281973824523422247260097666921526488322326398390524083079304449"

// What the registry says of Ada.
_registry: {
	_handle: *["ada"] | _
	_ownerOfHandle: *["$ada"] | _
	_ownerOfToken: *["$ada"] | _
	facts: "BNB Chain": {
		balances: "$ada": "250"
		reads: [
			{address: "${contract.registry}", method: "handleOf(address) returns (string)", args: ["$ada"], results: _handle},
			{address: "${contract.registry}", method: "ownerOfHandle(string) returns (address)", args: ["ada"], results: _ownerOfHandle},
			{address: "${contract.registry}", method: "ownerOf(uint256) returns (address)", args: [_adasAgentID], results: _ownerOfToken},
		]
	}
}

_mintOpens: [_mintSet, _switched, _registry]

// Ants. These are about ant 1 and Ada unless they say otherwise.

_ant: tokenId: *"1" | string
_transfer: _ofAnts & {_name: "Transfer", _args: {_ant, from: _nobody, to: *"$ada" | string}}
_approval: _ofAnts & {_name: "Approval", _args: {_ant, owner: "$ada", operator: *"${contract.market}" | string}}
_approvalForAll: _ofAnts & {_name: "ApprovalForAll", _args: {owner: "$ada", operator: *"${contract.market}" | string, approved: bool}}
_listed: _ofMarket & {_name: "Listed", _args: {_ant, seller: "$ada", price: *"12500000000000000000" | string, expiry: "${now+1h}", transferCount: "1"}}
_locked: _ofColonies & {_name: "Locked", _args: {_ant, owner: "$ada", colony: *"7" | string, transferCount: "1"}}

// For 12.5 USDT, and for an hour.
_onSale: [_transfer, _approval, _listed]
