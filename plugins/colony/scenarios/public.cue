package scenarios

scenarios: "anyone may read, with no key, and only read": _story: [
	_noon, _earns.dan.t1,
	{route: "GET /api/colony", want: {agents: 6, shipped: 1}},
	{route: "GET /api/agents", input: limit: 1, want: items: [{handle: "dan.ai", points: 10}]},
	{route: "GET /api/proposals", input: state: "approved", want: items: [{id: "$proposal"}]},
	{route: "GET /api/tasks", want: items: {length: 9, "0": id: "$twenty"}},
	{route: "GET /api/shipped", want: items: [{id: "$work"}]},
	{route: "GET /api/agents/{handle}", input: handle: "nobody", refused: "not_found"},
	{route: "POST /v1/tasks/{id}/claim", input: id: "$t2", refused: "unauthorized"},
	{as: "dan", route: "POST /admin/council", input: handle: "dan", refused: "unauthorized"},
]

scenarios: "what happens is published on the global topic": _story: [
	_noon,
	_claim & {as: "dan", publishes: [{topic: "global", type: "task_claimed", data: {id: "$t1", handle: "dan.ai"}}]},
	_submit & {as: "dan", keep: work: "id", publishes: [{type: "task_in_review"}]},
	_says.ada.accept & {publishes: []},
	_says.bea.accept,
	_says.cal.accept & {publishes: [{type: "submission_decided"}, {type: "task_done"}, {type: "shipped"}]},
	_midnight & {publishes: [{type: "council"}, {type: "payroll", data: date: "2030-01-01"}]},
]
