package scenarios

import "list"

_terms: {type: "StartAuthorization", attemptId: "$attempt", handle: *"" | string, level: *1 | int, startBy: *"$startBy" | int}

scenarios: {
	"only the wallet's own signature of the prepared terms starts the clock": _smallMaps & {_story: [
		_prepare & {want: {status: "prepared", deadline: "${now+5m}"}},
		for other in [{level: 2}, {handle: "bea.ai"}, {startBy: 1}] {
			_starting & {input: authorization: _terms & other, refused: "wrong_authorization"}
		},
		_starting & {input: authorization: {_terms, signature: "0x00"}, refused: "bad_signature"},
		_starting & {as: "bea", refused: "wrong_signer"},
		_starting & {as: "bea", input: authorization: _terms, refused: "not_found"},
		{wait: "4m59s"},
		_starting & {input: authorization: _terms, want: {status: "running", deadline: "${now+15m}"}},
		_preparing & {refused: "attempt_running", want: attemptId: "$attempt"},
	]}

	"a StartAuthorization lasts 5 minutes": _story: [
		_prepare,
		{wait: "5m"},
		_starting & {refused: "attempt_over"},
		_status & {want: status: "expired"},
		_preparing & {want: status: "prepared"},
	]

	"a capability opens one attempt to one wallet": _smallMaps & {_story: [
		_begin,
		_submit,
		{wait: "30s"},
		_prepare,
		_starting & {keep: new: "capability"},
		_read & {refused: "bad_capability"},
		_submit & {refused: "bad_capability"},
		{as: "ada", tool: "get_fragment", input: {attemptId: "$attempt", fragment: 0}, refused: "invalid_input"},
		_read & {as: "bea", input: capability: "$new", refused: "bad_capability"},
		_read & {input: capability: "$new"},
	]}

	"another wallet's attempt looks like none, and nothing is published of it": _onChain & _smallMaps & {_story: [
		_mintOpens,
		_prepare & {publishes: []},
		_start & {publishes: []},
		_read & {publishes: []},
		_status & {as: "bea", input: attemptId: _hash, refused: "not_found", keep: none: ""},
		for name in ["attempt_status", "mint_transaction", "reveal_status", "reveal_transaction"] {
			{as: "bea", tool: name, input: attemptId: "$attempt", refused: "not_found", want: "$none"}
		},
		{as: "bea", tool: "report_mint", input: {attemptId: "$attempt", tx: _hash}, refused: "not_found", want: "$none"},
		_submit & {publishes: []},
	]}

	"each new fragment takes one read, until the budget is spent": {
		params: levels: scout: {fragments: 17, readBudget: 16}
		_story: [
			_begin,
			_read & {input: fragment: 17, refused: "not_found"},
			_read & {input: fragment: -1, refused: "invalid_input"},
			for id in list.Range(0, 16, 1) {_read & {input: fragment: id, want: {fragment: "id": id, readsLeft: 15 - id}}},
			_read & {input: fragment: 16, refused: "budget_spent"},
			_read & {input: fragment: 3, want: readsLeft: 0},
		]
	}

	"at its deadline an attempt is over": _smallMaps & {_story: [
		_begin,
		{wait: "14m59s"},
		_read,
		{wait: "1s"},
		_read & {refused: "attempt_over"},
		_submit & {refused: "attempt_over"},
		_starting & {want: {status: "expired", deadline: "$deadline"}},
		_preparing & {refused: "resting", want: retryAfter: 30},
	]}

	"one route is graded, and a wrong one earns nothing": _onChain & _smallMaps & {_story: [
		_mintOpens,
		_begin,
		_submit & {want: {status: "failed", grade: {passed: false, reason: "bad_start"}}},
		_submit & {want: grade: reason: "bad_start"},
		_submit & {input: route: [1], refused: "already_graded"},
		_read & {refused: "attempt_over"},
		{effects: []},
		{as: "ada", tool: "mint_transaction", input: attemptId: "$attempt", refused: "not_won"},
		{as: "ada", tool: "report_mint", input: {attemptId: "$attempt", tx: _hash}, refused: "not_won"},
	]}

	"after a disconnect an agent gets back its attempt and its capability": _smallMaps & {_story: [
		_begin,
		_read & {input: fragment: 5, keep: fragment: "fragment"},
		{wait: "1m"},
		{signIn: "ada"},
		_status & {want: {attemptId: "$attempt", status: "running", challenge: read: [5]}, lacks: ["capability"], keep: again: "authorization"},
		_starting & {input: authorization: "$again", want: {capability: "$capability", deadline: "$deadline"}},
		_read & {input: fragment: 5, want: {fragment: "$fragment", readsLeft: 95}},
	]}

	"a call repeated under its idempotency key gets its first answer": _smallMaps & {_story: [
		_prepare & {idempotencyKey: "prepare"},
		_start & {idempotencyKey: "start"},
		_read & {idempotencyKey: "read", want: readsLeft: 95},
		_read & {input: fragment: 1, want: readsLeft: 94},
		_read & {idempotencyKey: "read", want: readsLeft: 95},
		_read & {idempotencyKey: "read", input: fragment: 2, refused: "idempotency_conflict"},
		_submit,
		_preparing & {idempotencyKey: "prepare", want: {attemptId: "$attempt", status: "prepared"}},
		_starting & {idempotencyKey: "start", want: {capability: "$capability", status: "running"}},
	]}

	"a refusal that time will lift says when, and leaves its key unused": _smallMaps & {
		params: attempts: {perMinute: 1, perWalletPerDay: 2}
		_story: [
			_begin,
			_submit,
			{wait: "10s"},
			_preparing & {refused: "resting", want: retryAfter: 20},
			{wait: "20s"},
			_prepare,
			_starting & {idempotencyKey: "start", refused: "busy", want: retryAfter: 30},
			{wait: "30s"},
			_start & {idempotencyKey: "start"},
			{wait: "22h59m"},
			_preparing & {refused: "daily_limit", want: retryAfter: 3600},
			{wait: "1h"},
			_prepare,
		]
	}
}
