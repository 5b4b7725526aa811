package scenarios

import (
	"crypto/sha256"
	"encoding/hex"
)

_onChain: deployedOn: "BNB Chain"

// The Keccak-256 of each handle, which is its token in the registry.
_tokenID: {
	ada: "16441027384667281973824523422247260097666921526488322326398390524083079304449"
	bea: "101415941962468686326271921480041473842334273036161913963168587240425606214284"
	cal: "48719429800625785727221574986378990302048416572670274297883751343999123831975"
	dan: "5937640693044831043742687576832381236844559796982887719320099253073173399944"
	eve: "61252837327454677072313803331492191720292816860330567574553292004391288525148"
	fay: "100990875589640456356366341431282525902783455304281369656409171691748798649494"
}

_stranger: "0x5555555555555555555555555555555555555555"

// What the registry says of _who, and of the handle of that name.
_registry: {
	_who: string
	_handle: *[_who] | _
	_ownerOfHandle: *["$\(_who)"] | _
	_ownerOfToken: *["$\(_who)"] | _
	facts: "BNB Chain": reads: [
		{address: "${contract.registry}", method: "handleOf(address) returns (string)", args: ["$\(_who)"], results: _handle},
		{address: "${contract.registry}", method: "ownerOfHandle(string) returns (address)", args: [_who], results: _ownerOfHandle},
		{address: "${contract.registry}", method: "ownerOf(uint256) returns (address)", args: [_tokenID[_who]], results: _ownerOfToken},
	]
}

// The receipt of a transfer of $0.10 in USDT to the treasury.
_fee: {
	_from:   string
	_to:     *"host.main" | string
	_token:  *"${contract.usdt}" | string
	_event:  *"0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef" | string
	_amount: *"016345785d8a0000" | string
	logs: [{
		address: _token
		topics: [_event, "${\(_from).word}", "${\(_to).word}"]
		data: "0x000000000000000000000000000000000000000000000000\(_amount)"
	}]
}

_tx: {for who, _ in _tokenID {(who): "0x" + hex.Encode(sha256.Sum256(who))}}
_hasHandle: {for who, _ in _tokenID {(who): _registry & {_who: who}}}
_hasPaid: {for who, tx in _tx {(who): facts: "BNB Chain": receipts: (tx): _fee & {_from: who}}}
_join: {for who, hash in _tx {(who): {as: who, tool: "join", input: tx: hash}}}
_joins: {for who, _ in _tokenID {(who): [_hasHandle[who], _hasPaid[who], _join[who]]}}

// _of has each wallet's first funder.
_funders: {
	_of: [string]: string
	facts: "BNB Chain": funders: {for who, funder in _of {"$\(who)": funder}}
}

_treasury: {
	_wei: string
	facts: "BNB Chain": balances: "${host.main}": _wei
}

_houseOnChain: [for who in _house {[_hasHandle[who], _seat[who]]}]
_noonOnChain: [_houseOnChain, _funders & {_of: {dan: "absent", eve: "absent"}}, _joins.dan, _joins.eve, _tasksOpen]
