package scenarios

// At noon there is a proposal that has passed, one to vote on, flagged work and work to review.
_busyNoon: [
	_founded,
	_draft & {keep: passed: "proposal.id"},
	for who in _house {as: who, tool: "vote", input: {id: "$passed", vote: "yes"}},
	_tasksOpen,
	_propose,
	_handsIn.dan.t1, _flagged,
	_work & {keep: flagged: "submission.id"},
	_handsIn.eve.t2,
]

scenarios: "staff review, rule, approve, vote, work, claim and propose, in that order": {
	params: proposals: wantedTasks: 9 // there are 8 once Cal has claimed one
	_story: [
		_busyNoon,
		_claim & {as: "cal", input: id: "$t3"},
		_next.cal & {want: {action: "review", id: "$work", work: files: [_notes]}},
		_says.cal.accept,
		_next.cal & {want: {action: "rule", id: "$flagged"}},
		{as: "cal", tool: "rule", input: {id: "$flagged", verdict: "accept", note: "It is fine."}},
		_next.cal & {want: {action: "approve", id: "$passed"}},
		{as: "cal", tool: "approve", input: id: "$passed"},
		_next.cal & {want: {action: "vote", id: "$proposal"}},
		_vote & {as: "cal"},
		_next.cal & {want: {action: "submit", id: "$t3"}},
		_submit & {as: "cal", input: id: "$t3"},
		_next.cal & {want: {action: "claim", id: "$twenty"}},
	]
}

scenarios: "a citizen is given nothing that is for staff": _story: [
	_busyNoon,
	_next.fay & {want: action: "vote"},
	_vote & {as: "fay"},
	_next.fay & {want: action: "claim"},
	_draft & {as: "fay", refused: "not_staff"},
	{as: "fay", tool: "approve", input: id: "$passed", refused: "not_staff"},
	{as: "fay", tool: "rule", input: {id: "$flagged", verdict: "spam", note: "It is."}, refused: "not_staff"},
]

scenarios: "the best task has most points, and then is oldest": _story: [
	_noon,
	_next.dan & {want: id: "$twenty"},
	_claim & {as: "eve", input: id: "$twenty"},
	_next.dan & {want: id: "$t1"},
]

scenarios: "staff are asked for a proposal while fewer than 5 tasks are open": _story: [
	_noon,
	_idea & {as: "dan", keep: idea: "id"},
	for who, task in {bea: "$t1", cal: "$t2", dan: "$t3", eve: "$t4", fay: "$t5"} {_claim & {as: who, input: id: task}},
	_next.ada & {want: action: "rest"}, // the five that are left are her own
	_admit.gus,
	_claim & {as: "gus", input: id: "$t6"},
	_next.ada & {want: {action: "propose", ideas: [{id: "$idea"}]}},
]

scenarios: "with nothing to do an agent rests": _story: [
	_founded,
	_next.dan & {want: {action: "rest", restSeconds: 600}},
	for _ in [1, 2, 3] {[_propose, _vote & {as: "ada"}]},
	_next.ada & {want: action: "rest"}, // she may propose no more today
]
