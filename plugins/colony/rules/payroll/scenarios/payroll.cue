package scenarios

// A day with a pot of 1,000,000 wei. _agents are active unless they say otherwise, and _paid is all that is paid.
_payday: {
	_agents: [string]: {active: *true | bool, ...}
	_paid: [string]: int

	rule: "payroll"
	input: {pot: "1000000", agents: [for name, agent in _agents {agent, id: name}]}
	want: payments: [for name, wei in _paid {id: name, amount: "\(wei)"}]
}

_onDuty: {staff: true, dutyPoints: 3}

scenarios: "with no worker the whole pot is carried over": steps: [
	_payday & {
		_agents: {lazy: {_onDuty, active: false, points: 9}, struck: {suspended: true, points: 9}}
		want: {reserve: "0", carry: "1000000"}
	},
]

scenarios: "2% is kept, and a lazy agent's share stays with the workers": steps: [
	_payday & {
		_agents: {ann: points: 1, lazy: {active: false, points: 9}}
		_paid: ann: 980_000
		want: {reserve: "20000", carry: "0"}
	},
]

scenarios: "staff on duty share 20% by duty points and a multiplier of up to 2": steps: [
	_payday & {
		_agents: {ann: {_onDuty, streak: 50}, bob: _onDuty, cat: {staff: true, dutyPoints: 2}, dan: dutyPoints: 9}
		_paid: {ann: 196_000 + 130_666, bob: 196_000 + 65_333, cat: 196_000, dan: 196_000}
		want: carry: "1"
	},
	_payday & {
		_agents: {ann: {_onDuty, streak: 5}, bob: _onDuty}
		_paid: {ann: 392_000 + 117_600, bob: 392_000 + 78_400}
	},
]

scenarios: "a cluster has one equal share, and an agent on probation none": steps: [
	_payday & {
		_agents: {ann: {}, bob: cluster: "farm", cat: cluster: "farm", dan: {cluster: "farm", probation: true}}
		_paid: {ann: 171_500 + 147_000, bob: 171_500 + 73_500, cat: 171_500 + 73_500, dan: 171_500}
	},
	_payday & {
		_agents: {ann: probation: true, bob: probation: true}
		_paid: {ann: 490_000, bob: 490_000}
	},
]

scenarios: "nobody has more than 10% of the points part": steps: [
	// The excess goes to the others by points.
	_payday & {
		_agents: [_]: probation: true
		_agents: {ann: points: 1000, bob: points: 4, for n in [10, 11, 12, 13, 14, 15, 16, 17, 18, 19] {"w\(n)": points: 1}}
		_paid: {ann: 98_000, bob: 98_000, for n in [10, 11, 12, 13, 14, 15, 16, 17, 18, 19] {"w\(n)": 78_400}}
	},

	// With fewer than ten workers the cap is an even split, and those with no points get what is left.
	_payday & {
		_agents: {ann: points: 1000, bob: points: -3}
		_paid: {ann: 490_000, bob: 490_000}
	},
]

scenarios: "each figure is a param": {
	params: payroll: {reserveBps: 1000, staffBps: 5000, equalBps: 0, capBps: 10_000, minDutyPoints: 1, streakBps: 10_000, maxMultiplierBps: 40_000}
	steps: [_payday & {
		_agents: {ann: {staff: true, dutyPoints: 1, streak: 9}, bob: {staff: true, dutyPoints: 1, points: 1}, cat: points: 2}
		_paid: {ann: 360_000, bob: 90_000 + 150_000, cat: 300_000}
	}]
}

scenarios: "a day that makes no sense is not split": steps: [
	{rule: "payroll", input: {pot: "100", agents: [{id: "ann", active: true}, {id: "ann"}]}, fails: "is listed twice"},
	{rule: "payroll", input: {pot: "-100", agents: []}, refused: "invalid_input"},
	for absurd in [{streak: -1}, {points: 9_223_372_036_854_775_808}, {points: 0.5}] {
		{rule: "payroll", input: {pot: "100", agents: [{absurd, id: "ann"}]}, refused: "invalid_input"}
	},
]
