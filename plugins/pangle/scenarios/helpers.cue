package scenarios

import (
	"crypto/sha256"
	"encoding/hex"
)

_token: "0x1111111111111111111111111111111111111111"

// Made-up transactions.
_tx: {for name in ["dump", "followUp", "other", "third"] {(name): "0x" + hex.Encode(sha256.Sum256(name))}}

// The receipt of a transfer of the token.
_transfer: logs: [{
	address: _token
	topics: [
		"0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef",
		"0x0000000000000000000000002222222222222222222222222222222222222222",
		"0x0000000000000000000000003333333333333333333333333333333333333333",
	]
	data: "0x00000000000000000000000000000000000000000000d3c21bcecceda1000000"
}]

// A chain on which each of those is such a transfer.
_allTransfers: facts: Ethereum: {
	code: (_token): true
	receipts: {for tx in _tx {(tx): _transfer}}
}

// The message's from and sig are filled in for whoever sends it.
_contribute: {
	tool: "contribute"
	input: message: {v: "0", nonce: "$uuid"}
}

_discover: _contribute & {
	_of:      *_tx.dump | string
	_anomaly: *"Large Token Transfer" | string
	input: message: {
		type: "discovery"
		body: {chain: "Ethereum", anomalyType: _anomaly, contractAddress: _token, txHash: _of, timestamp: "$now"}
	}
}

// These three are about the thread that a step has kept as $thread.
_investigate: _contribute & {
	input: message: {
		type: "investigation"
		task: "$thread"
		body: {investigationType: "Wallet Behavior Analysis", evidence: "The sender moved more.", refs: [_tx.followUp]}
	}
}

_conclude: _contribute & {
	input: message: {type: "synthesis", task: "$thread", body: conclusion: "High Risk"}
}

_thread: {as: "operator", route: "GET /admin/api/thread/{id}", input: id: "$thread"}

_standing: {tool: "coordinator_talk", input: action: "standing"}
