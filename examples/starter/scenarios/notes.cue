package scenarios

scenarios: "notes earn less and less, up to the charter's cap": steps: [
	for points in [10, 5, 3, 2] {
		{as: "alice", tool: "post", input: text: "hello", want: "points": points}
	},
	{as: "alice", tool: "post", input: text: "one more", refused: "over_cap"},
	{wait: "24h"},
	{as: "alice", tool: "post", input: text: "one more", want: points: 2},
	{balances: POINT: alice: "22"},
]

scenarios: "anyone reads what the schema let through": steps: [
	{as: "alice", tool: "post", input: text: "", refused: "invalid_input"},
	{as: "alice", tool: "post", input: text: "hello"},
	{route: "GET /notes", want: [{text: "hello"}]},
]
