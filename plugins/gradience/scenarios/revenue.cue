package scenarios

_distribute: {as: *"bob" | string, route: "POST /api/agents/{agent}/distribute", input: agent: *"trade-strategy" | string}
_revenue: {route: "GET /api/agents/{agent}/revenue", input: agent: "trade-strategy"}

// Carol is the platform, and Bob owns the strategist. A param cannot hold their $names.
_owned: _onChain & {params: revenue: {platform: "0xdDBFb0F1201E2B4AacF970e6b7c8CA868198c855", tradeStrategy: owner: "0xd2f4957bc28221cE457174DAa0fFd7e62295b81a"}}
_toOwner: effect: {kind: "pay", sender: "trade-strategy", wallet: "$bob", tokens: "0.0035"}
_toPlatform: effect: {kind: "pay", sender: "trade-strategy", wallet: "$carol", tokens: "0.001"}

scenarios: "revenue is split 70, 20 and 10, and each unit once": _owned & {_story: [
	_binanceIsUp, _funds, _wholeJob,
	_revenue & {want: earned: "0.0050"},
	_distribute & {want: {distributed: "0.0050", stakers: "0.0005"}},
	_distribute & {refused: "nothing_to_distribute"},
	_toOwner & _reverted, _toPlatform & _done, _retry[0], _toOwner & _done,
	_wholeJob,
	{as: "operator", route: "POST /admin/agents/{agent}/distribute", input: agent: "trade-strategy"},
	_toOwner & _done, _toPlatform & _done, _nothingWaits,
	{tool: "read_revenue", input: agent: "trade-strategy", want: {earned: "0.0000", stakers: "0.0010", payouts: length: 4}},
	{balances: USDC: {"bob/settled": "0.007", "carol/settled": "0.002", "payable:trade-strategy": "0", "earned:price-oracle": "0.002"}},
]}

scenarios: "only an agent's owner or the platform distributes its revenue": _owned & {_story: [
	_binanceIsUp, _funds, _wholeJob,
	_distribute & {as: "mallory", refused: "not_owner"},
	_distribute & {as: "carol", input: agent: "price-oracle", refused: "no_owner"},
	{as: "carol", tool: "distribute_revenue", input: agent: "trade-strategy", want: payouts: [{step: "owner", to: "$bob"}, {step: "platform", to: "$carol"}]},
]}
