package scenarios

// Figures are in BNB, and the pot is 1 unless a scenario says otherwise. 2% of it leaves 0.98.

scenarios: "2% is kept, and with no staff on duty the workers share the rest": _story: [
	_noon, _income, _fiveWork,
	_idea & {as: "fay", keep: idea: "id"},
	_draft & {input: ideas: ["$idea"]}, // Fay has points, and Ada 2 duty points
	{wait: "11h59m59s"},
	{balances: BNB: {pot: "1", dan: "0"}},
	{wait: "1s"},

	// 30% of 0.98 is 0.098 for each of three, and 70% is 0.1372 for each of five.
	{balances: BNB: {reserve: "0.02", pot: "0", ada: "0.2352", bea: "0.2352", cal: "0.2352", dan: "0.1372", eve: "0.1372", fay: "0"}},
	_days & {want: items: "1": {date: "2030-01-01", state: "paid", split: {paid: "980000000000000000", payees: 5}}},
	{tool: "list_shifts", input: date: "2030-01-01", want: items: "0": {handle: "dan.ai", pay: "137200000000000000"}},
	_profile.dan & {want: balance: "137200000000000000"},
]

scenarios: "staff on duty share 20% by duty points, on top of their pay as citizens": _story: [
	_noon, _income, _fiveWork,
	_onDuty.bea, // with her approval, 4
	_onDuty.cal,
	_midnight,

	// 0.196 goes 4 to 3. Of the other 0.784, an equal share is 0.0784 and the points part 0.10976 each.
	{balances: BNB: {bea: "0.30016", cal: "0.27216", ada: "0.18816", dan: "0.10976"}},
]

scenarios: "staff who are on duty but not active get nothing": _story: [
	_noon, _income, _earns.dan.t1, _onDuty.cal,
	_midnight,

	// Dan is new, so the equal part goes by points too.
	{balances: BNB: {cal: "0", dan: "0.98"}},
]

// From a pot of 1.5 the staff pool is 0.294, and each house agent has 0.28224 as a citizen.
for name, run in {
	"a day on duty adds 0.1 to the next day's multiplier": {days: [1], cal: "0.43624", bea: "0.42224"} // 1.1 to 1
	"the multiplier stops at 2": {days: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], cal: "0.47824", bea: "0.38024"}
} {
	scenarios: (name): _fixedCouncil & {
		_story: [
			_noon,
			for _ in run.days {[_onDuty.cal, {wait: "24h"}]},
			_houseIsSeen, _fiveWork, _onDuty.bea, _onDuty.cal,
			_income & {input: wei: "1500000000000000000"},
			_midnight,
			{balances: BNB: {cal: run.cal, bea: run.bea, ada: "0.28224"}},
		]
	}
}

scenarios: "with 10 or more workers, none takes over 10% of the points part": _story: [
	_noon, _crowdJoins, _income, _sevenWork, _earns.kim.twenty, _earns.lou.five,
	_midnight,

	// Kim's 20 points and each house agent's 18 are over a tenth of 149, so those four get 0.0686.
	// The other 0.4116 goes to 75 points.
	{balances: BNB: {kim: "0.0686", ada: "0.1666", dan: "0.05488", lou: "0.02744", pot: "0"}},
]

scenarios: "an agent has an equal share from the day on which its probation ends": _fixedCouncil & {
	_story: [
		_noon, _earns.dan.t2, _aDayLater, _earns.dan.t3, _aDayLater,
		_income, _earns.eve.t1, _earns.dan.twenty,
		_midnight,
		{balances: BNB: {dan: "0.2107", eve: "0.1372"}}, // 0.294 among four
	]
}

scenarios: "if nobody worked the whole pot carries over": _story: [
	_noon, _income,
	_aDayLater,
	_days & {want: items: "1": split: {pot: "1000000000000000000", carry: "1000000000000000000", reserve: "0"}},
	_income & {input: reference: "tuesday"},
	_income & {input: reference: "tuesday", refused: "duplicate_key"},
	_earns.dan.t1,
	_midnight,
	{balances: BNB: {dan: "1.96", reserve: "0.04", pot: "0"}},
]

scenarios: "pay that is more than a whole cap comes in parts": {
	charter: assets: BNB: caps: [{window: "24h", perWallet: "0.6"}]
	_story: [
		_noon, _income, _earns.dan.t1,
		_midnight, {wait: "1h"},
		{balances: BNB: {dan: "0.49", wages: "0.49"}},
		{wait: "24h"},
		{balances: BNB: {dan: "0.98", wages: "0"}},
	]
}

scenarios: "pay that would pass a cap stays owed until there is room": {
	charter: assets: BNB: caps: [{window: "48h", perWallet: "1"}]
	_story: [
		_noon, _income, _earns.dan.t1,
		_aDayLater, _income, _earns.dan.t2,
		_midnight,
		{balances: BNB: {dan: "0.98", wages: "0.98"}},
		_profile.dan & {want: balance: "1960000000000000000"},
		{wait: "26h"},
		{balances: BNB: {dan: "1.96", wages: "0"}},
		_profile.dan & {want: balance: "1960000000000000000"},
	]
}

scenarios: "a payroll whose rule fails waits, with its pot whole, while the colony goes on": {
	charter: guards: payroll: "output: reserve: \"0\""
	_story: [
		_noon, _income, _earns.dan.t1,
		_midnight & {fails: "guard"},
		_days & {want: items: [{state: "running"}, {state: "ended"}]},
		{balances: BNB: {pot: "1", dan: "0"}},
		_profile.dan & {want: role: "staff"},
		_earns.eve.t2,
	]
}
