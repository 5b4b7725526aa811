package scenarios

import "list"

scenarios: "a payment passes the nine stages": _story: [
	_store,
	_a.load & {want: {status: "open", agent: "$ari", owner: "$olga", next: "fetch_or_receive_payment_intent"}},
	_a.intent & {input: tenant: id: "shop", want: intent: {
		type:           "sage.payment_intent.v1"
		network:        "ergo-testnet"
		amountErg:      "0.02"
		expiresAt:      "2030-01-01T00:10:00Z"
		deadline:       "+120 blocks"
		verifyEndpoint: "http://localhost/api/sage/verify-payment"
		tenant: id: "shop"
	}, keep: taskHash: "intent.taskHash"},
	_a.action & {want: action: {
		network: "testnet", amount: "0.02", fee: "0.0011", recipient: _seller, reserve: _reserve, expiry_height_delta: 120, task_hash: "$taskHash"
	}},
	_a.verdict & {want: {reserved: true, verdicts: [{allowed: true, reasons: []}]}},
	_a.simulate & {want: simulation: {txId: _txID, noteBoxId: _noteID, amount: "0.02", fee: "0.0011", change: "0.9789", expiryHeight: 1120}},
	_a.clear & {want: cleared: true},
	_a.broadcast,
	{services: node: "/utxo/byId/\(_noteID)": "absent"},
	_a.verify & {refused: "NOTE_NOT_FOUND"},
	{wait: "30m"},
	_mined,
	_a.verify & {want: verification: result: "accepted"},
	_publicReceipt & {want: {completeness: "chain_proof_only", task: null, accord: agreement_json: null, chain: payment_erg: "0.02"}},
	_a.abandon & {as: "olga", refused: "already_verified"},
	_a.retain & {want: {status: "complete", receipt: {url: _receiptURL, completeness: "full_receipt_bundle", bundle: task: question: _question}}},
	_publicReceipt & {want: {completeness: "full_receipt_bundle", public_receipt_url: _receiptURL, task: task_hash: "$taskHash"}},
]

_later: [_a.intent, _a.action, _a.verdict, _a.simulate, _a.clear, _a.broadcast, _a.verify, _a.retain]

scenarios: "no stage can be skipped or repeated": _story: [
	_store, _mined, _a.load,
	for due, stage in _later {[
		for other, step in _later if other != due {step & {refused: "wrong_stage", want: next: stage.tool}},
		stage,
	]},
	for step in _later {step & {refused: "flow_ended"}},
]

scenarios: "only its agent moves a flow, and only its owner sees it too": _story: [
	_store,
	{as: "mallory", tool: "load_policy_profile", input: profile: "$profile", refused: "not_found"},
	{as: "olga", tool: "load_policy_profile", input: profile: "$profile", refused: "not_agent"},
	_a.load,
	_a.intent & {as: "olga", refused: "not_agent"},
	for who in ["bo", "mallory"] for step in [_a.intent, _a.read, _a.abandon] {step & {as: who, refused: "not_found"}},
	for who, count in {ari: 1, olga: 1, bo: 0} {as: who, tool: "list_flows", want: items: length: count},
]

scenarios: "a denial ends the flow with its reasons": _story: [
	_store, _a.load, _a.intent,
	_a.action & {input: fee: "0.002000001"},
	_a.verdict & {want: {status: "denied", reserved: false}},
	_a.simulate & {refused: "flow_ended"},
	_a.confirm & {refused: "flow_ended"},
	_a.read & {want: verdicts: [{reasons: ["fee_exceeds_policy_limit"]}]},
]

scenarios: "the transaction is held to the action": _story: [
	_store, _a.load, _a.intent,
	_a.action & {input: fee: "0.001"},
	_a.verdict,
	_a.simulate & {refused: "FEE_MISMATCH"},
	{as: "ari", tool: "simulate_exact_transaction", input: {flow: "$a", transaction: {}}, refused: "invalid_input"},
	_b.load,
	_b.intent & {input: question: "/code another"},
	_b.action, _b.verdict,
	_b.simulate & {refused: "TASK_HASH_MISMATCH"},
]

scenarios: "only the simulated transaction is cleared and reported, for one flow": _story: [
	_store, _a.simulated, _b.simulated,
	_a.clear & {input: txId: _noteID, refused: "not_the_simulated_transaction"},
	_a.clear,
	_b.clear & {refused: "transaction_taken"},
	_a.broadcast & {input: txId: _noteID, refused: "not_the_simulated_transaction"},
	_mined,
	_quote & {keep: quote: "quote"},
	_verifyPayment & {refused: "NOTE_BELONGS_TO_A_FLOW"},
	_a.broadcast, _a.verify,
]

scenarios: "each stage needs its action in the profile": _story: [
	_store,
	for action, stopped in {
		quote: [_a.load, _a.intent]
		simulate: [_a.judged, _a.simulate]
		broadcast_simulated_transaction: [_a.simulated, _a.clear]
		verify_note: [_a.simulated, _a.clear]
		fetch_receipt: [_a.simulated, _a.clear]
	} {[
		_replace & {input: policy: allowed_actions: [for other in _actions if other != action {other}]},
		stopped[0],
		stopped[1] & {refused: "action_not_allowed_by_policy"},
		_a.abandon,
	]},
]

scenarios: "a quote goes to one flow": _story: [
	_store, _a.load, _b.load,
	_a.intent & {input: question: "What is a box?", refused: "nothing_to_pay"},
	_quote & {keep: id: "quote.quoteId"},
	_a.intent & {input: {quoteId: "$id", question: "/code another"}, refused: "TASK_HASH_MISMATCH"},
	_a.intent & {input: quoteId: "$id", want: intent: quote: quoteId: "$id"},
	_b.intent & {input: quoteId: "$id", refused: "quote_taken"},
]

scenarios: "a receipt that is local only has no URL": _story: [
	_store & {input: policy: receipt_retention: mode: "local_only"},
	_a.verified,
	_publicReceipt & {refused: "not_found"},
	_a.retain & {want: receipt: {url: null, bundle: {public_receipt_url: null, task: question: _question}}},
	_publicReceipt & {refused: "not_found"},
]

scenarios: "a receipt that is public only leaves the flow its URL": _story: [
	_store & {input: policy: receipt_retention: mode: "public_url_only"},
	_a.verified,
	_a.retain & {want: receipt: {url: _receiptURL, bundle: null}},
	_publicReceipt & {want: task: question: _question},
]

scenarios: "which questions cost money": _story: [
	for question, reason in {"/BUILD it": "explicit_command", "Please write code": "code_request", "Say it in detail": "deep_research"} {
		_quote & {input: "question": question, want: {premium: true, "reason": reason}}
	},
	_quote & {input: question: "And then?", want: premium: false},
	_quote & {input: {question: "And then?", history: list.Repeat([{role: "user", content: "Hello"}], 6)}, want: reason: "multi_turn_followup"},
	{wait: "1m"},
	for _ in list.Range(0, 10, 1) {_quote},
	_quote & {refused: "rate_limited"},
]
