package scenarios

scenarios: {
	"the keeper reveals a ticket as soon as it is committed": _onChain & {_story: [
		_committed & {_args: ticket: "1"},
		{effect: {contract: "ants", method: "reveal", args: ["1"]}, outcome: "unsent"},
		{wait: "1s"},
		{effect: {args: ["1"], attempt: 2}, outcome: "done"},
		{effects: []},
	]}

	"the keeper waits for room under its cap": _onChain & {
		charter: contracts: ants: calls: "reveal(uint256 ticket)": caps: [{window: "1h", total: "1"}]
		_story: [
			_committed & {_args: ticket: "1"},
			{effect: args: ["1"], outcome: "done"},
			_committed & {_args: ticket: "2"},
			{effects: []},
			{wait: "2h"},
			{effects: [{args: ["2"]}]},
		]
	}
}
