package scenarios

_arm: route:  "POST /arm"
_peek: route: "GET /peek"

scenarios: "timers fire in order, each at its time, and none in a pause": steps: [
	for key, seconds in {late: 30, early: 10, cancelled: 15, middle: 20} {
		_arm & {input: {"key": key, n: seconds}}
	},
	_arm & {input: {key: "cancelled", n: -1}},
	{wait: "19.999s"},
	_peek & {want: rung: ["early"]},
	{wait: "1ms"},
	{as: "operator", route: "POST /pause", input: n: 1},
	{wait: "720h"},
	_peek & {want: rung: ["early", "middle"]},
	{as: "operator", route: "POST /pause", input: n: 0},
	_peek & {want: rung: ["early", "middle", "late"]},
]

scenarios: "a failure that is expected passes, and its timer is tried again": steps: [
	{rule: "echo", input: {n: 1, misbehave: "panic"}, fails: "as told"},
	{rule: "echo", input: n: "one", refused: "invalid_input"},
	_arm & {input: {key: "broken", n: 1}},
	{wait: "1s", fails: "not mended yet"},
	{route: "POST /mend", want: rung: []},
	{wait: "1s"},
	_peek & {want: rung: ["broken"]},
]

scenarios: "a wallet keeps its token while it lives, and its scopes apply": steps: [
	{as: "alice", tool: "count", idempotencyKey: "once", want: n: 1},
	{as: "alice", tool: "count", idempotencyKey: "once", want: n: 1},
	{as: "alice", route: "POST /mine/narrow", input: key: "read"},
	{as: "alice", tool: "count", refused: "forbidden"},
	{signIn: "alice", want: scopes: ["read", "write"]},
	{wait: "30m"},
	{as: "alice", tool: "count", want: n: 2},
]

scenarios: "names are filled in": {
	start: "2031-01-01T01:00:00+01:00"
	steps: [
		{route: "GET /mirror/{word}/{number}", input: {word: "a/b c", number: "${now+1m}", flag: true}, keep: {all: "", word: "word"}},
		{as: "alice", tool: "mirror", input: {all: "$all", text: "${word}s cost $$5 or $5", ms: "$nowMs", ids: ["$uuid", "$uuid"], topic: "${alice.word}"}, want: {
			all: {word: "a/b c", number: 1924992060, flag: true}
			text: "a/b cs cost $5 or $5"
			ms:   1924992000000
			ids: ["00000000-0000-4000-8000-000000000001", "00000000-0000-4000-8000-000000000002"]
			topic: "0x00000000000000000000000032cdc0fdc6945594893d0a4f97d052f4b395ccf0"
		}},
	]
}

_hashes: [for digit in ["A", "b", "c", "d"] {"0x000000000000000000000000000000000000000000000000000000000000000\(digit)"}]
_receipts: {route: "POST /receipts", input: {chain: "Base", hashes: _hashes}}

scenarios: "what is not canned is unavailable": {
	charter: chains: ["Base"]
	steps: [
		_receipts & {want: [for _ in _hashes {"not_served"}]},
		{facts: Base: receipts: {(_hashes[0]): {}, (_hashes[1]): "absent", (_hashes[2]): "unconfirmed"}},
		_receipts & {want: ["present", "absent", "unconfirmed", "unreachable"]},
	]
}

_balance: {route: "POST /balance", input: chain: "Base"}
_funder: {route: "POST /funder", input: chain: "Base"}

scenarios: "balances are canned, and so are funders, which the plugin gets blinded": {
	charter: chains: ["Base"]
	wallets: ["alice", "bob", "farm"]
	steps: [
		{facts: Base: {
			balances: {"$alice": "250", "$bob": "unreachable"}
			funders: {"$alice": "$farm", "$bob": "$farm", "$farm": "absent"}
		}},
		_balance & {input: address: "$alice", want: value: {block: 1, amount: "250"}},
		_balance & {input: address: "$bob", want: unavailable: "unreachable"},
		_funder & {input: address: "$alice", keep: source: "value.source"},
		_funder & {input: address: "$bob", want: value: source: "$source"},
		_funder & {input: {address: "$bob", except: ["$farm"]}, want: value: excepted: true, lacks: ["value.source"]},
		_funder & {input: address: "$farm", want: absent: true},
	]
}

_caps: [{window: "1h", total: "1000"}]
_ask: {route: "POST /effect", input: {contract: "book", args: {guest: "$alice", amount: "3"}}}
_heard: {_key: string, route: "POST /outcomes", input: key: _key}

scenarios: "effects wait for their outcomes, and events reach their watcher": {
	deployedOn: "Base"
	charter: {
		assets: USD: {decimals: 2, onChain: {by: "transfer", contract: "dollar", collect: {agreedIn: order: "budget", caps: _caps}}}
		contracts: book: {
			domain: {name: "Guestbook", version: "1"}
			calls: "sign(address guest, uint256 amount)": {recipient: "guest", caps: _caps}
			signs: "Pass(address guest, uint256 amount)": caps: _caps
		}
	}
	steps: [
		_ask & {input: {key: "pass", kind: "sign", name: "Pass"}},
		_ask & {input: {key: "call", kind: "call", name: "sign"}},
		{as: "alice", route: "POST /mine/order", input: {key: "fee", kind: "collect", asset: "USD", wallet: "$alice", account: "till", amount: "250", budget: "2.5"}},
		{effects: [
			{key: "pass", contract: "book"},
			{key: "call", wallet: "$alice", method: "sign", args: ["$alice", "3"]},
			{kind: "collect", wallet: "$alice", tokens: "2.5"},
		]},
		{effect: kind: "collect", outcome: "done", fee: "21000"},
		{balances: USD: {till: "2.50", "alice/collected": "-2.5"}},
		{effect: key: "call", outcome: "unsent"},
		{effect: key: "pass", outcome: "done"},
		_heard & {_key: "fee", want: [{done: true, block: 1, fee: "21000"}]},
		_heard & {_key: "call", want: [{done: false}], lacks: ["0.tx", "0.fee"]},
		_heard & {_key: "pass", want: [{done: true}], keep: signature: "0.signature"},
		{watcher: "signings", events: [for n in [5, 6] {name: "Signed", args: {guest: "$alice", amount: n, note: "hi"}}]},
		{route: "GET /events", want: [{block: 2, index: 0, args: {guest: "$alice", amount: "5", note: "hi"}}, {index: 1}]},
	]
}

scenarios: "a commit ends by itself, and a step's events can be checked": {
	charter: site: maxBytesPerDay: 1000
	steps: [
		{route: "POST /publish", input: {topic: "global", type: "hello", data: n: 1}, publishes: [{topic: "global", type: "hello", data: n: 1}]},
		{route: "POST /publish", input: {topic: "global", type: "hello", refuse: true}, refused: "asked_to", publishes: []},
		{commits: []},
		{route: "POST /commit", input: {key: "k", author: "frog", message: "Ship", files: [{path: "a/b.txt", content: "hi"}, {path: "c", content: ""}]}},
		{commits: [{author: "frog", message: "Ship", paths: ["a/b.txt", "c"]}], keep: hash: "0.hash"},
		_heard & {_key: "k", want: [{done: true, commit: "$hash"}]},
		{site: {"a/b.txt": "hi", c: true, d: false}},
	]
}

scenarios: "services answer as canned, and posts need no chain": {
	charter: services: {
		api: {maxBytes: 12, posts: [{window: "1h", total: "9"}]}
		agent: {url: "https://agent.example", posts: [{window: "1h", total: "9"}]}
	}
	let get = {route: "POST /get", input: service: "api"}
	let ask = {route: "POST /ask", idempotencyKey: "once", input: {key: "a", service: "https://agent.example/", path: "/run", body: n: 1}}
	steps: [
		get & {want: {served: false, unavailable: "not_served"}},
		{services: api: {"/text": "hi", "/json?a=b": {n: [1]}, "/gone": "absent", "/down": "unreachable", "/long": "thirteen bytes"}},
		get & {input: path: "/text", want: {served: true, value: body: "hi"}},
		get & {input: path: "/json?a=b", want: value: body: #"{"n":[1]}"#},
		get & {input: path: "/gone", want: absent: true},
		get & {input: path: "/down", want: unavailable: "unreachable"},
		get & {input: path: "/long", want: unavailable: "too_large"},
		get & {input: path: "/uncanned", want: unavailable: "unreachable"},

		ask & {refused: "not_yet"},
		for key in ["b", "c"] {{route: "POST /send", input: {"key": key, service: "api", body: []}}},
		{effects: [{kind: "post", service: "agent", path: "/run", body: n: 1}, {key: "b"}, {key: "c"}]},
		{effect: service: "agent", status: 200, body: ok: true},
		ask & {want: outcome: {done: true, status: 200, body: #"{"ok":true}"#}},
		{effect: key: "b", status: 500, body: "broken"},
		{effect: key: "c", outcome: "unsent"},
		{route: "POST /outcomes", input: key: "b", want: [{done: false, status: 500, body: "broken"}]},
		{route: "POST /outcomes", input: key: "c", want: [{done: false}], lacks: ["0.status"]},
	]
}
