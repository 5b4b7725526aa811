package scenarios

import "list"

// A scenario's _story is its steps, any of which may be a list of steps. It starts at midnight on 1 January.
// Olga owns the profile, and Ari and Bo are its agents. A question costs 0.02 ERG.
scenarios: [string]: {
	_story: [...]
	steps: list.FlattenN([{services: node: "/info": fullHeight: 1000}, _story], -1)
	wallets: ["olga", "ari", "bo", "mallory"]
	params: seller: {address: _seller, reserveBoxId: _reserve, price: "0.02"}
}

_question: "/code a note"

// Its daily cap holds two payments.
_mandate: {
	agents: *["$ari", "$bo"] | [...]
	payerAddresses: *[_payer] | [...]
	policy: {
		type:                              "ergo.agent_economy.wallet_agent_policy_profile.v0"
		version:                           "v0"
		agent_id:                          "ari-and-bo"
		network:                           *"testnet" | string
		daily_spend_cap:                   *"0.04" | string
		per_action_spend_cap:              "0.03"
		max_fee:                           "0.002"
		requires_human_confirmation_above: *"0.02" | string
		allowed_recipients: *[_seller] | [...]
		allowed_reserves: [_reserve]
		allowed_actions: *_actions | [...]
		expiry_height_limit: 720
		receipt_retention: {required: true, mode: *"local_plus_public_url" | string}
	}
}

_actions: ["quote", "simulate", "sign_specific_transaction", "broadcast_simulated_transaction", "verify_note", "fetch_receipt"]

_storing: {as: "olga", tool: "store_profile", input: _mandate}
_store: _storing & {keep: profile: "id"}
_replace: {as: *"olga" | string, tool: "replace_profile", input: _mandate & {profile: "$profile"}}
_spent: {as: "olga", tool: "read_profile", input: profile: "$profile"}

// The steps of three flows, as in _a.verdict. Flows a and c are Ari's, and b is Bo's.
_a: _flows.a
_b: _flows.b
_c: _flows.c
_flows: {for name, agent in {a: "ari", b: "bo", c: "ari"} {
	let byAgent = {as: *agent | string, input: flow: "$\(name)"}
	let byOwner = {as: *"olga" | string, input: flow: "$\(name)"}
	(name): {
		load: {as: agent, tool: "load_policy_profile", input: profile: "$profile", keep: (name): "id"}
		intent: byAgent & {tool: "fetch_or_receive_payment_intent", input: question: *_question | string}
		action: byAgent & {tool: "normalize_proposed_action", input: fee: *"0.0011" | string}
		verdict: byAgent & {tool: "request_policy_verdict"}
		simulate: byAgent & {tool: "simulate_exact_transaction", input: transaction: _transaction}
		clear: byAgent & {tool: "ask_host_wallet_to_sign", input: txId: *_txID | string}
		broadcast: byAgent & {tool: "broadcast_simulated_transaction", input: txId: *_txID | string}
		verify: byAgent & {tool: "verify_note_or_receipt"}
		retain: byAgent & {tool: "retain_receipt_bundle"}

		abandon: byAgent & {tool: "abandon_flow"}
		confirm: byOwner & {tool: "confirm_payment"}
		read: byOwner & {tool: "read_flow"}

		prepared: [load, intent, action]
		judged: [prepared, verdict]
		simulated: [judged, simulate]
		cleared: [simulated, clear]
		verified: [cleared, broadcast, _mined, verify]
	}
}}

_mined: services: node: {"/utxo/byId/\(_noteID)": _note, "/blockchain/box/byId/\(_noteID)": _note}
_note: {_transaction.outputs[0], boxId: _noteID, transactionId: _txID, index: 0}

_quote: {tool: "quote", input: question: *_question | string}
_verifyPayment: {tool: "verify_payment", input: {quote: "$quote", question: _question, noteBoxId: _noteID}}
_publicReceipt: {tool: "fetch_receipt", input: receiptId: _noteID}
_receiptURL: "http://localhost/api/sage/receipt/\(_noteID)"
