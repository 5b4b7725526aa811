package scenarios

scenarios: "a reward over the daily cap waits until there is room": {
	params: rewards: discovery: 100
	steps: [
		_allTransfers,
		for tx in [_tx.dump, _tx.followUp, _tx.other] {
			_discover & {as: "alice", _of: tx}
		},
		_discover & {as: "bob", _of: _tx.third},
		{as: "operator", route: "GET /admin/api/waiting", want: [{wallet: "$alice", kind: "discovery"}]},
		{wait: "23h59m"},
		{balances: PANG: {alice: "200", bob: "100"}},
		{wait: "1m"},
		{balances: PANG: alice: "300"},
		{as: "operator", route: "GET /admin/api/waiting", want: []},
	]
}

scenarios: "an agent may submit only so many messages in a UTC day": {
	start: "2030-01-01T23:00:00Z"
	params: submissionsPerDay: 1
	steps: [
		_discover & {as: "alice"},
		_discover & {as: "alice", _of: _tx.other, refused: "daily_limit", want: retryAfter: 3600},
		{wait: "1h"},
		_discover & {as: "alice", _of: _tx.other},
	]
}

scenarios: "the kill switch holds a synthesis's reward until it is lifted": steps: [
	_allTransfers,
	_discover & {as: "alice", keep: thread: "threadId"},
	_investigate & {as: "bob"},
	_conclude & {as: "carol"},
	{as: "operator", route: "POST /admin/api/killswitch", input: on: true},
	{wait: "5h"},
	_standing & {as: "carol", refused: "paused"},
	{balances: PANG: carol: "0"},
	{as: "operator", route: "POST /admin/api/killswitch", input: on: false},
	{balances: PANG: carol: "20"},
]
