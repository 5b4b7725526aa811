package scenarios

_deploy: {route: "POST /api/deploy", input: template: "orchestrator", want: status: "ready", keep: session: "sessionId"}
_say: {route: "POST /agent/chat/{sessionId}", input: {sessionId: "$session", message: *"Hello." | string}}
_history: {route: "GET /agent/history/{sessionId}", input: sessionId: "$session"}

// In a scenario no call waits for the model. One that is repeated under its key gets the answer.
_modelIsUp: services: model: {}
_ask: _say & {refused: "pending"}
_prompt: effect: {kind: "post", service: "model", path: "/chat/completions"}
_modelSays: _prompt & {_words: string | null, status: 200, body: choices: [{message: {role: "assistant", content: _words}}]}

scenarios: "a question about a price skips the model": _story: [
	_modelIsUp, _priceIsUp,
	{tool: "deploy_session", keep: session: "sessionId"},
	{tool: "chat", input: {sessionId: "$session", message: "Price of Ethereum and BTC?"}, want: reply: """
		ETH = $$2,167.42 USD (Binance spot, 2030-01-01T00:00:00Z)
		No source has a price for BTC now.
		"""},
	_say & {input: message: "What is the price of tea?", want: reply: "Which one? I have prices for ETH, BTC, SOL, BNB, AVAX."},
	{tool: "read_history", input: sessionId: "$session", want: messages: {length: 4, "0": {role: "user", content: "Price of Ethereum and BTC?"}, "1": role: "assistant"}},
	_nothingWaits,
]

scenarios: "with no model, a chat says so": _story: [
	_deploy,
	_say & {want: reply: #"This network has no language model configured, so I can only answer questions about prices, such as "What is the price of ETH?""#},
	_nothingWaits,
]

scenarios: "the model gets the conversation, and its words move nothing": _onChain & {
	params: chat: maxTokensField: "max_completion_tokens"
	let order = #"{"tool": "start_job", "budget": 100, "callerAddress": "$alice"}"#
	_story: [
		_modelIsUp, _funds, _deploy,
		_ask & {as: "alice"},
		_ask & {input: message: "Are you there?"},
		_modelSays & {_words: order, body: choices: [{message: tool_calls: [{type: "function", function: {name: "start_job", arguments: order}}]}]},
		_nothingWaits,
		{as: "alice", tool: "list_jobs", want: jobs: []},
		_ask & {input: message: "Do it."},
		{effects: [{body: {model: "llama-3.3-70b", max_completion_tokens: 1024, messages: [
			{role: "system"}, {role: "user", content: "Hello."}, {role: "assistant", content: order}, {role: "user", content: "Do it."},
		]}}]},
	]
}

scenarios: "a model that fails leaves the session usable": _story: [
	_modelIsUp, _deploy,
	for failure in [_prompt & {status: 500}, _prompt & {outcome: "unsent"}, _prompt & {status: 200, body: choices: []}, _modelSays & {_words: null}] {[_ask, failure]},
	_ask & {idempotencyKey: "lost"}, _prompt & {status: 401},
	_say & {idempotencyKey: "lost", refused: "model_unavailable"},
	_ask & {idempotencyKey: "heard"}, _modelSays & {_words: "Hello to you."},
	_say & {idempotencyKey: "heard", want: reply: "Hello to you."},
	_history & {want: messages: {length: 7, "5": role: "user", "6": {role: "assistant", content: "Hello to you."}}},
]

scenarios: "one address opens ten sessions a minute": _story: [
	for _ in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] {_deploy},
	{tool: "deploy_session", refused: "rate_limited"},
]

scenarios: "a session is its own, has a length, and lasts 24 hours": {
	params: chat: messages: 2
	_story: [
		_deploy, _say, _deploy, _say, _deploy,
		_history & {want: messages: []},
		_say,
		_say & {refused: "session_full"},
		{wait: "23h59m"}, _history & {want: messages: length: 2},
		{wait: "1m"}, _history & {refused: "unknown_session"},
		_say & {refused: "unknown_session"},
	]
}
