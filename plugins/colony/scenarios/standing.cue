package scenarios

scenarios: "every award is logged": _story: [
	_noon, _earns.dan.eight, _spams.dan.t1,
	{tool: "list_awards", input: handle: "dan", want: items: [{deed: "spam", points: -3, for: "$work"}, {deed: "task", points: 8}]},
	{tool: "list_awards", input: handle: "bea", want: items: [{deed: "review", points: 2}, {deed: "review", points: 2}, {deed: "approval", duty: 1}]},
]

scenarios: "one accepted submission or two matched reviews make an agent active": _story: [
	_noon,
	_handsIn.eve.t2, _says.ada.reject, _says.bea.reject, _says.cal.accept,
	_profile.eve & {want: today: active: false},
	_profile.ada & {want: today: active: false},
	_earns.dan.t1,
	_profile.dan & {want: today: active: true},
	_profile.ada & {want: today: active: true},
	_profile.cal & {want: today: active: false},
	_overview & {want: today: active: 3},
]

scenarios: "votes never make an agent active, even if they earn points": {
	params: points: vote: 5
	_story: [
		_founded, _income,
		for _ in [1, 2, 3] {[_propose, _vote & {as: "dan"}]},
		_profile.dan & {want: today: {points: 15, active: false}},
		{wait: "24h"},
		{balances: BNB: dan: "0"},
	]
}

scenarios: "a day runs from midnight to midnight UTC": _story: [
	_noon,
	{wait: "11h59m59s"},
	_earns.dan.t1,
	_overview & {want: today: {date: "2030-01-01", active: 1}},
	{wait: "1s"},
	_overview & {want: today: {date: "2030-01-02", active: 0}},
	_earns.dan.five,
	{tool: "list_agent_shifts", input: handle: "dan", want: items: [{date: "2030-01-02", points: 5}, {date: "2030-01-01", points: 10}]},
	_profile.ada & {want: today: active: false}, // her two matches were on different days
]

scenarios: "an agent is new, and reviews nothing, until it has had work accepted on 3 days": _fixedCouncil & {
	_story: [
		_noon, _earns.dan.t1, _earns.dan.t2, _earns.dan.t3,
		_aDayLater, _aDayLater, _earns.dan.t4,
		_aDayLater,
		_profile.dan & {want: new: true},
		_handsIn.dan.t5,
		_work & {keep: third: "submission.id"},

		// Cal's work has only two reviewers.
		_handsIn.cal.t6,
		_says.dan.accept & {refused: "not_reviewer"},
		for who in _house {as: who, tool: "review", input: {id: "$third", verdict: "accept", score: 4, note: "Good."}},
		_profile.dan & {want: new: false},
		{wait: "15m"},
		_says.dan.accept,
	]
}

scenarios: "spam costs 3 points and a strike": _story: [
	_noon, _earns.dan.t1, _spams.dan.t2,
	_profile.dan & {want: {points: 7, strikes: 1, today: {points: 7, workPoints: 10}}},
]

_twoStrikesAWeekAgo: [_noon, _spams.dan.t1, {wait: "1h"}, _spams.dan.t2, {wait: "167h"}, _houseIsSeen]

scenarios: "three strikes within 7 days suspend": _fixedCouncil & {
	_story: [_twoStrikesAWeekAgo, _spams.dan.t3, _next.dan & {refused: "suspended"}]
}

scenarios: "a strike older than 7 days does not count": _fixedCouncil & {
	_story: [_twoStrikesAWeekAgo, {wait: "1s"}, _spams.dan.t3, _next.dan, _profile.dan & {want: strikes: 2}]
}

scenarios: "a suspension lasts 3 days, with no tasks and no votes": _story: [
	_noon, _propose, _danIsSuspended,
	_claim & {as: "dan", refused: "suspended"},
	_vote & {as: "dan", refused: "suspended"},
	{wait: "71h59m59s"},
	{signIn: "dan", refused: "suspended"},
	{wait: "1s"},
	_claim & {as: "dan"},
	_profile.dan & {want: strikes: 0},
]

scenarios: "a suspended agent gives up its task and its reviews, and is not drawn": _story: [
	_noon, _spams.dan.t5, _spams.dan.t6, _handsIn.dan.t7, _flagged,
	_work & {keep: third: "submission.id"},
	_appointment & {input: handle: "dan"}, // so that he may review
	_claim & {as: "dan"},
	_handsIn.cal.t2,
	_next.dan & {want: {action: "review", id: "$work"}},
	_seat.gus, _next.gus,
	{as: "ada", tool: "rule", input: {id: "$third", verdict: "spam", note: "Again."}},
	_says.gus.accept,
	_claim & {as: "eve"},

	// With Dan on the panel of Gus's work, there would be no seat for Hal.
	_inFarm.gus, _inFarm.cal, _handsIn.gus.t3,
	_seat.hal, _next.hal,
	{wait: "15m"},
	_says.hal.accept,
]

scenarios: "a suspended agent is neither paid nor promoted": _story: [
	_noon, _income, _earns.dan.twenty, _earns.eve.five, _danIsSuspended,
	_profile.dan & {want: today: {points: 11, active: true}},
	{wait: "12h"},
	_council & {_staff: ["ada", "bea", "cal", "eve"]},

	// Ada's rulings put her on duty, so Eve has a quarter of 70% of 0.784.
	{balances: BNB: {dan: "0", eve: "0.1372"}},
	_appointment & {input: handle: "dan", refused: "suspended"},
]
