package scenarios

scenarios: "only the owner changes a profile, and is no agent of it": {
	params: profilesPerOwner: 1
	_story: [
		_storing & {input: agents: ["$ari", "$olga"], refused: "invalid_input"},
		_storing & {input: policy: allowed_recipients: [_seller, _seller], refused: "invalid_input"},
		_store,
		_storing & {refused: "too_many_profiles"},
		_replace & {as: "ari", refused: "not_owner"},
		_replace & {as: "mallory", refused: "not_found"},
		_replace & {input: agents: ["$olga"], refused: "invalid_input"},
		_replace & {input: agents: ["$bo"], want: revision: 2},
		for who, count in {olga: 1, bo: 1, ari: 0} {as: who, tool: "list_profiles", want: items: length: count},
	]
}

scenarios: "a new profile stops the flows that are not cleared, and keeps the count": _story: [
	_store, _a.cleared, _b.judged,
	_replace & {input: agents: [], want: spentToday: "0.04"},
	_b.simulate & {refused: "profile_changed"},
	_a.broadcast, _mined, _a.verify, _a.retain,
]

scenarios: "mainnet stays disabled": _story: [
	_storing & {input: payerAddresses: [_payerOnMainnet], refused: "invalid_input"},
	_storing & {input: policy: allowed_recipients: [_payerOnMainnet], refused: "invalid_input"},
	_store & {input: policy: network: "mainnet-disabled"},
	_a.prepared,
	_a.verdict & {want: {status: "denied", verdicts: [{reasons: "2": "mainnet_policy_profiles_are_disabled_until_external_review"}]}},
	_replace, _b.judged,
	{services: node: "/info": {fullHeight: 1000, network: "mainnet"}},
	_b.simulate & {refused: "chain_unavailable"},
]
