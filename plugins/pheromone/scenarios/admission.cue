package scenarios

import "list"

// Attempts are refused, and protocol_info says why.
_closedAs: {for why in ["not_deployed", "paused", "closed", "other_verifier", "mint_replaced"] {(why): [
	_info & {want: admission: {open: false, reason: why}},
	_preparing & {refused: "admission_closed", want: {reason: why, retryAfter: 60}},
]}}

_levels: [
	{level: 1, name: "Scout", fromMints: 0, fragments: 32, readBudget: 96, waypoints: 3, forbiddenTypes: 2, allowancePercent: 10, seconds: 900},
	{level: 2, name: "Forager", fromMints: 2000, fragments: 48, readBudget: 64, waypoints: 4, forbiddenTypes: 2, allowancePercent: 6, seconds: 720},
	{level: 3, name: "Soldier", fromMints: 3500, fragments: 64, readBudget: 72, waypoints: 5, forbiddenTypes: 3, allowancePercent: 4, seconds: 600},
	{level: 4, name: "Queen's guard", fromMints: 4800, fragments: 96, readBudget: 72, waypoints: 6, forbiddenTypes: 3, allowancePercent: 3, seconds: 480},
]

scenarios: {
	"attempts are admitted only while a win could be minted": _onChain & {_story: [
		_registry,
		_closedAs.not_deployed,
		_mintSet,
		_closedAs.not_deployed,
		_switched & {_args: paused: true},
		_closedAs.paused,
		_switched & {_args: admission: false},
		_closedAs.closed,
		_switched & {_args: verifier: _stranger},
		_closedAs.other_verifier,
		_switched,
		_mintSet & {_args: mint: _stranger},
		_closedAs.mint_replaced,
		_mintSet,
		_committed & {_args: ticket: "5554"},
		_prepare,
		_committed & {_args: ticket: "5555"},
		_info & {want: {minted: 5555, admission: reason: "sold_out"}},
		_starting & {refused: "sold_out"},
	]}

	"an attempt needs an Agent ID that the wallet owns": _onChain & {_story: [
		_mintOpens,
		for doubt in [{_handle: [""]}, {_handle: "absent"}, {_handle: ["Ada"]}, {_ownerOfHandle: ["$bea"]}, {_ownerOfToken: ["$bea"]}] {[
			_registry & doubt,
			_preparing & {refused: "no_agent_id"},
		]},
		_registry & {_ownerOfToken: "unreachable"},
		_preparing & {refused: "chain_unavailable", want: retryAfter: 5},
		_registry,
		{as: "ada", tool: "agent_identity", want: {handle: "ada.ai", agentId: _adasAgentID}},
		_preparing & {want: authorization: {handle: "ada.ai", wallet: "$ada"}},
	]}

	"a wallet's quota is two mints, counted at commit": _onChain & {_story: [
		_mintOpens,
		_committed & {_args: {ticket: "1", wallet: "$ada"}},
		_committed & {_args: {ticket: "2", wallet: "$bea"}},
		{as: "ada", tool: "wallet_status", want: {remainingMints: 1, balance: "250"}},
		_prepare,
		_committed & {_args: {ticket: "3", wallet: "$ada"}},
		_starting & {refused: "quota_used"},
		{wait: "5m"},
		_preparing & {refused: "quota_used"},
	]}

	"preparing moves nothing and reserves nothing": _onChain & {_story: [
		_mintOpens,
		_prepare,
		_preparing & {want: attemptId: "$attempt"},
		{effects: []},
		_info & {want: minted: 0},
		{as: "ada", tool: "wallet_status", want: {remainingMints: 2, attempt: status: "prepared"}},
	]}

	"the level rises at 2,000, 3,500 and 4,800 mints": _onChain & {_story: [
		_mintOpens,
		_info & {want: {level: _levels[0], schedule: _levels}},
		for i, next in _levels if i > 0 {[
			_committed & {_args: ticket: "\(next.fromMints-1)"},
			_info & {want: level: level: i},
			_committed & {_args: ticket: "\(next.fromMints)"},
			_info & {want: level: level: next.level},
			_preparing & {want: level: next},
			{wait: "5m"},
		]},
		_preparing & {input: level: 1, refused: "invalid_input"},
	]}

	"an attempt keeps its level and its deadline through a batch change and a pause of the mint": _onChain & _smallMaps & {_story: [
		_mintOpens,
		_prepare,
		_committed & {_args: ticket: "4800"},
		_start & {want: {level: level: 1, challenge: fragments: 16, deadline: "${now+15m}"}},
		_switched & {_args: paused: true},
		{wait: "14m59s"},
		_read,
		_submit & {want: {status: "failed", deadline: "$deadline"}},
	]}

	"with no chain any wallet practises, at a level of its choosing": _story: [
		_info & {want: {practice: true, admission: open: true}},
		_prepare,
		_preparing & {input: level: 4, keep: hardest: "authorization"},
		_starting & {refused: "attempt_over"},
		_starting & {input: authorization: "$hardest", keep: {attempt: "attemptId", capability: "capability"}, want: {
			practice: true, deadline: "${now+8m}"
			challenge: {fragments: 96, readBudget: 72, waypoints: length: 6, forbidden: length: 3}
		}},

		// The most that grading can cost: the longest route, through every fragment.
		_submit & {input: route: [for i in list.Range(0, 2000, 1) {3*i + 100}], want: status: "failed"},
	]
}
