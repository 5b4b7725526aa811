package scenarios

_overTheCap: want: {status: "denied", verdicts: [{reasons: ["amount_exceeds_remaining_daily_spend_cap"]}]}
_capOfOne: _store & {input: policy: daily_spend_cap: "0.02"}

scenarios: "the host counts what is spent, from the verdict on": _story: [
	_store, _a.prepared, _b.prepared, _c.prepared,
	_a.verdict,
	_b.verdict & {want: {status: "open", action: spent_today: "0.02"}},
	_c.verdict & {input: spent_today: "0"} & _overTheCap,
	_spent & {want: spentToday: "0.04"},
]

scenarios: "an amount is freed if its flow ends before it is cleared": _story: [
	_capOfOne, _a.simulated, _a.abandon,
	_b.simulated,
	{wait: "9m59s"},
	_spent & {want: spentToday: "0.02"},
	{wait: "1s"},
	_spent & {want: spentToday: "0"},
	_b.read & {want: status: "lapsed"},
	_b.clear & {refused: "flow_ended"},
]

scenarios: "a cleared amount counts through midnight, to the end of the day that verifies it": _story: [
	_capOfOne, _a.cleared,
	_a.abandon & {refused: "not_owner"},
	{wait: "36h"},
	_b.prepared, _b.verdict & _overTheCap,
	_a.broadcast, _mined, _a.verify, _a.retain,
	{wait: "11h59m59s"},
	_spent & {want: spentToday: "0.02"},
	{wait: "1s"},
	_spent & {want: spentToday: "0"},
]

scenarios: "what the owner writes off counts until midnight": _story: [
	_capOfOne, _a.cleared,
	_a.abandon & {as: "olga", want: status: "abandoned"},
	_spent & {want: spentToday: "0.02"},
	{wait: "24h"},
	_spent & {want: spentToday: "0"},
]

_careful: input: policy: requires_human_confirmation_above: "0.019999999"

scenarios: "only the owner confirms": _story: [
	_store & _careful,
	_a.prepared,
	_a.confirm & {refused: "not_awaiting_confirmation"},
	_a.verdict & {input: human_confirmed: true, want: {status: "awaiting_confirmation", reserved: false}},
	_a.confirm & {as: "ari", refused: "not_owner"},
	for step in [_a.verdict, _a.simulate] {step & {refused: "awaiting_confirmation"}},
	{as: "olga", tool: "list_flows", input: status: "awaiting_confirmation", want: items: [{id: "$a"}]},
	_a.confirm & {want: {status: "open", reserved: true, verdicts: [{reasons: ["human_confirmation_required"]}, {allowed: true}]}},
	_a.confirm & {refused: "not_awaiting_confirmation"},
	_a.simulate,
]

scenarios: "a confirmation does not lift the cap": _story: [
	_capOfOne & _careful,
	_a.judged, _b.judged, _a.confirm,
	_b.confirm & {want: {status: "denied", verdicts: "1": reasons: ["amount_exceeds_remaining_daily_spend_cap"]}},
]
