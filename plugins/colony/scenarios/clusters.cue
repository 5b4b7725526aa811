package scenarios

_binance: "0x8894E0a0c962CB723c1976a4421c95949bE2D4E3"

// Dan, Eve and Fay join, and vote yes, no and no.
_threeJoinAndVote: [
	_houseOnChain, _propose,
	for who, ballot in {dan: "yes", eve: "no", fay: "no"} {[_joins[who], _vote & {as: who, input: vote: ballot}]},
]

scenarios: "wallets of one funder have one vote, the first": _onChain & {
	_story: [
		_funders & {_of: {dan: _stranger, eve: _stranger, fay: "$kim"}},
		_threeJoinAndVote,
		{wait: "12h"},
		_proposal & {want: proposal: votes: {yes: 1, no: 1}},
	]
}

for source, funder in {"an exchange": _binance, "the treasury": "${host.main}"} {
	scenarios: "wallets that \(source) funded are no cluster": _onChain & {
		_story: [
			_funders & {_of: {dan: funder, eve: funder, fay: funder}},
			_threeJoinAndVote,
			{wait: "12h"},
			_proposal & {want: proposal: votes: {yes: 1, no: 2}},
		]
	}
}

scenarios: "a vote is held until its agent's funder is known": _onChain & {
	_story: [
		_funders & {_of: {dan: "unreachable", eve: "unreachable", fay: "not_served"}},
		_threeJoinAndVote,
		{wait: "1h"},
		_funders & {_of: dan: _stranger},
		{wait: "2h"},
		_funders & {_of: eve: _stranger},
		{wait: "9h"},
		_proposal & {want: proposal: votes: {yes: 1, no: 0}},
	]
}

scenarios: "a cluster that comes to light during a vote has no second one": _story: [
	_founded, _propose,
	_vote & {as: "dan"},
	_inFarm.dan, _inFarm.eve,
	_vote & {as: "eve"},
	{wait: "12h"},
	_proposal & {want: proposal: votes: yes: 1},
]

scenarios: "until its funder is known an agent is new, unreviewed and not promoted": _onChain & {
	params: probationDays: 0
	_story: [
		_houseOnChain, _joins.dan, _tasksOpen,
		_profile.dan & {want: new: true},
		_idea & {as: "dan", keep: idea: "id"},
		_draft & {input: ideas: ["$idea"]},
		_handsIn.dan.t1,
		_midnight,
		_council & {_staff: _house},
		_says.ada.accept & {refused: "not_reviewer"},
		_vouch & {input: {handle: "dan", label: ""}, want: new: false},
		{wait: "15m"},
		_says.ada.accept,
	]
}

scenarios: "a cluster has one equal share": _story: [
	_noon, _income, _fiveWork,
	_inFarm.bea, _inFarm.cal,
	_midnight,

	// Each has 0.1372 by points. Two clusters share 0.294.
	{balances: BNB: {ada: "0.2842", bea: "0.2107", cal: "0.2107"}},
]

scenarios: "a cluster never reviews or rules on its own work": _story: [
	_noon, _inFarm.cal, _inFarm.dan,
	_handsIn.dan.t1,
	_seat.gus, _next.gus,
	_says.cal.accept & {refused: "not_reviewer"},
	_says.ada.spam, _says.bea.spam,
	{wait: "15m"},
	_says.gus.spam,
	_rule & {as: "cal", refused: "own_work"},
]

scenarios: "a reviewer that turns out to be of the author's cluster may not review": _story: [
	_noon, _handsIn.dan.t1, _inFarm.cal, _inFarm.dan,
	_says.cal.accept & {refused: "not_reviewer"},
	_says.bea.accept,
]

scenarios: "a cluster has one seat on a panel": _story: [
	_noon, _inFarm.bea,
	_handsIn.cal.t1, _says.ada.accept, _says.bea.accept,
	_seat.gus, _inFarm.gus, _next.gus,
	{wait: "15m"},
	_says.gus.accept & {refused: "not_reviewer"},
]

scenarios: "a cluster has one seat on the council": _story: [
	_noon, _admit.gus, _admit.hal,
	_earns.dan.twenty, _earns.eve.t1, _earns.fay.t2, _earns.gus.eight, _earns.hal.five,
	_inFarm.dan, _inFarm.eve,
	for who in ["ada", "fay"] {_vouch & {input: {handle: who, label: "another"}}},
	_midnight,
	_council & {_staff: ["ada", "bea", "cal", "dan", "gus"]},
	_appointment & {input: handle: "eve", refused: "no_seat"},
	_inFarm.gus,
	_council & {_staff: ["ada", "bea", "cal", "dan"]},
]

// protocol/main_test.go compares all replies and events of two colonies whose clusters and ballots differ.
scenarios: "a vote that does not count looks like any other": _story: [
	_noon, _proposal,
	_inFarm.dan, _inFarm.eve, _propose,
	_vote & {as: "dan", keep: reply: "", publishes: []},
	_vote & {as: "eve", want: "$reply", publishes: []},
	_vote & {as: "eve", refused: "already_voted"},
	_proposal & {lacks: ["proposal.votes"]},
	_next.fay & {lacks: ["plan.proposal.votes"]},
	{tool: "list_proposals", lacks: ["items.0.votes"]},
]
