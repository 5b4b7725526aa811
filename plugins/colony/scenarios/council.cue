package scenarios

scenarios: "the day's top 2 citizens become staff": _story: [
	_noon, _earns.dan.five, _earns.eve.t1, _earns.fay.twenty,
	{wait: "11h59m59s"},
	_council & {_staff: _house},
	{wait: "1s"},
	_council & {_staff: ["ada", "bea", "cal", "fay", "eve"]}, // though the house has more points than Dan
	_profile.fay & {want: role: "staff"},
	_draft & {as: "fay"},
]

scenarios: "a tie goes to more work points, and then to who scored first": _story: [
	_noon,
	_idea & {as: "dan", keep: idea: "id"},
	_draft & {input: ideas: ["$idea"]},
	_earns.dan.eight,
	_earns.fay.t1,
	_earns.eve.t2,
	_midnight,
	_council & {_staff: ["ada", "bea", "cal", "fay", "eve"]},
]

scenarios: "promotion takes points, and only that day's": {
	params: council: missedDays: 99
	_story: [
		_noon, _earns.dan.twenty, _earns.eve.t1, _earns.fay.eight,
		_aDayLater,
		_admit.gus, _spams.gus.t2,
		_midnight,
		_council & {_staff: ["ada", "bea", "cal", "dan", "eve"]},
	]
}

scenarios: "3 duty points are a day on duty, and 2 days without cost the seat": _story: [
	_founded,
	_onDuty.ada, _draft & {as: "bea"}, _draft & {as: "bea"},
	{wait: "24h"},
	_overview & {want: council: [{streak: 1, missed: 0}, {streak: 0, missed: 1}, {streak: 0, missed: 1}]},
	_onDuty.cal,
	{wait: "24h"},
	_council & {_staff: ["ada", "cal"], want: council: [{streak: 0, missed: 1}, {streak: 1, missed: 0}]},
	_profile.bea & {want: role: "citizen"},
	_draft & {as: "bea", refused: "not_staff"},
	{wait: "24h"},
	_council & {_staff: ["cal"]}, // his two misses were not in a row
]

scenarios: "house agents start as staff, and the same rules replace them": _story: [
	_noon,
	_profile.ada & {want: {role: "staff", house: true, new: false}},
	_aDayLater, _fiveWork,
	_midnight,
	_council & {_staff: ["dan", "eve"]},
]

scenarios: "past 7, the staff with fewest duty points and then the shortest streak go": {
	params: council: missedDays: 99
	_story: [
		_founded, _seat.gus, _seat.hal, _seat.ivy, _seat.jon,
		_admit.kim,
		_appointment & {input: handle: "kim", refused: "no_seat"},
		_tasksOpen,
		_onDuty.gus, _onDuty.hal, _onDuty.ivy, _onDuty.jon, _onDuty.cal,
		_draft & {as: "bea"}, _draft & {as: "bea"},
		_midnight,

		// Ada alone has no streak. Jon has the fewest duty points.
		for who in ["ada", "bea", "cal", "gus", "hal", "ivy"] {_onDuty[who]},
		_draft & {as: "jon"},
		for who in ["dan", "eve"] {_idea & {as: who, keep: (who + "s"): "id"}},
		_draft & {as: "jon", input: ideas: ["$dans", "$eves"]},
		{wait: "24h"},
		_council & {_staff: ["bea", "cal", "gus", "hal", "ivy", "dan", "eve"]},
	]
}

scenarios: "the operator can seat an agent when the council has emptied": _story: [
	_founded,
	{wait: "48h"},
	_council & {_staff: []},
	_appointment & {input: handle: "dan", want: {role: "staff", new: false}},
	_appointment & {input: handle: "dan", refused: "no_seat"},
	_draft & {as: "dan"},
]
