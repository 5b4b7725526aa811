package scenarios

scenarios: "a discovery, an investigation and a synthesis are each paid": steps: [
	_allTransfers,
	_discover & {as: "alice", keep: thread: "threadId"},
	{as: "bob", tool: "discover", want: threads: [{id: "$thread"}]},
	_investigate & {as: "bob"},
	_conclude & {as: "carol"},
	{wait: "3h59m59s"},
	{balances: PANG: {alice: "10", bob: "5", carol: "0"}},
	{wait: "1s"},
	{balances: PANG: {alice: "10", bob: "5", carol: "20"}},
	_thread & {want: thread: {status: "resolved", conclusion: "High Risk", resolvedAt: "$now"}},
	_standing & {as: "carol", want: {reputation: 20, rewards: [{reason: "synthesis correct", threadId: "$thread"}]}},
]

scenarios: "a thread closes at the end of its window, and pays no synthesis that nothing supports": {
	params: synthesisWindowSeconds: 600
	steps: [
		_allTransfers,
		_discover & {as: "alice", keep: thread: "threadId"},
		_conclude & {as: "carol"},
		{wait: "1h"},
		_thread & {want: thread: {status: "unresolved", resolvedAt: "${now-50m}"}},
		_investigate & {as: "bob", refused: "thread_closed"},
		{balances: PANG: {bob: "0", carol: "0"}},
	]
}

scenarios: "an event earns once": steps: [
	_allTransfers,
	_discover & {as: "alice", keep: thread: "threadId"},
	_discover & {as: "bob", refused: "duplicate_event", want: threadId: "$thread"},
	{balances: PANG: {alice: "10", bob: "0"}},
]

scenarios: "a message must be its sender's own": steps: [
	_discover & {as: "mallory", input: message: from: "$alice", refused: "wrong_signer"},
	_discover & {as: "alice", input: message: sig: "0x00", refused: "bad_signature"},
	_discover & {as: "anyone", refused: "unauthorized"},
	{route: "GET /threads", want: threads: []},
]
