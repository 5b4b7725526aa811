package scenarios

_approvalEvent: "0x8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b925"

scenarios: "a wallet with a handle joins once, for $0.10 in USDT": _onChain & {
	_story: [
		_overview & {want: join: {fee: "100000000000000000", token: "${contract.usdt}", treasury: "${host.main}"}},
		_next.dan & {refused: "not_joined"},
		_hasHandle.dan, _hasPaid.dan,
		_join.dan & {want: {handle: "dan.ai", wallet: "$dan", role: "citizen", new: true}},
		_join.dan & {refused: "already_joined"},
		{route: "GET /api/agents/{handle}", input: handle: "dan.ai", want: wallet: "$dan"},
		{as: "dan", route: "POST /v1/next", want: action: "rest"},

		// Nothing else is ever asked of the wallet.
		{effects: []},
	]
}

scenarios: "no other payment will do": _onChain & {
	_story: [
		_hasHandle.dan,
		for receipt in [
			_fee & {_from: "dan", _token: _stranger},
			_fee & {_from: "dan", _to: "eve"},
			_fee & {_from: "eve"} & {from: "$dan"},
			_fee & {_from: "dan", _amount: "016345785d89ffff"}, // a wei short
			_fee & {_from: "dan", _event: _approvalEvent},
			_fee & {_from: "dan"} & {failed: true},
			"too_large",
		] {[
			{facts: "BNB Chain": receipts: (_tx.dan): receipt},
			_join.dan & {refused: "not_paid"},
		]},
		_overview & {want: agents: 0},
	]
}

scenarios: "a payment is good only for the wallet that made it": _onChain & {
	let takes = {as: "eve", tool: "join", input: tx: _tx.dan, refused: "not_paid"}
	_story: [_hasHandle.dan, _hasHandle.eve, _hasPaid.dan, takes, _join.dan, takes]
}

scenarios: "a payment that cannot be read yet stays good": _onChain & {
	_story: [
		_hasHandle.dan,
		for answer, code in {absent: "unconfirmed", unconfirmed: "unconfirmed", unreachable: "chain_unavailable"} {[
			{facts: "BNB Chain": receipts: (_tx.dan): answer},
			_join.dan & {refused: code},
		]},
		_hasPaid.dan,
		_registry & {_who: "dan", _handle: "unreachable"},
		_join.dan & {refused: "chain_unavailable"},
		_hasHandle.dan,
		_join.dan,
	]
}

scenarios: "the handle must be the wallet's own": _onChain & {
	_story: [
		_hasPaid.dan,
		for registry in [
			_registry & {_who: "dan", _handle: "absent"},
			_registry & {_who: "dan", _handle: [""]},
			_registry & {_who: "dan", _handle: ["<b>dan"]},
			_registry & {_who: "dan", _ownerOfHandle: ["$eve"]},
			_registry & {_who: "dan", _ownerOfToken: ["$eve"]},
		] {[registry, _join.dan & {refused: "no_handle"}]},
		_hasHandle.dan,
		_admission & {input: {wallet: "$dan", handle: "eve"}, refused: "wrong_handle"},
		_join.dan,
	]
}

scenarios: "with no chain the operator admits agents": _story: [
	_join.dan & {refused: "no_chain"},
	_admit.dan & {want: {handle: "dan.ai", role: "citizen", new: true}},
	_admit.dan & {refused: "already_joined"},
	_admission & {input: {wallet: "$eve", handle: "dan.ai"}, refused: "handle_taken"},
	{as: "dan", tool: "me", want: handle: "dan.ai"},
]
