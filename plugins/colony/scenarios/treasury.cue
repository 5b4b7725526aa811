package scenarios

_oneBNB: _treasury & {_wei: "1000000000000000000"}
_transfers: tool: "list_transfers"

// Dan alone works on a day whose pot is 1, and 0.98 is on its way to him.
_danIsPaid: [_noonOnChain, _oneBNB, _earns.dan.t1, _midnight]

scenarios: "pay goes in BNB to the wallet that joined, and its transaction is listed": _onChain & {
	_story: [
		_danIsPaid,
		{effects: [{wallet: "$dan", asset: "BNB", tokens: "0.98"}]},
		_transfers & {want: items: [{handle: "dan.ai", state: "sending"}]},
		{effect: wallet: "$dan", outcome: "done", publishes: [{type: "transfer_sent"}]},
		_transfers & {want: items: [{amount: "980000000000000000", state: "sent"}], keep: tx: "items.0.tx"},
		{balances: BNB: {dan: "0", "dan/settled": "0.98", reserve: "0.02"}},
	]
}

scenarios: "the pot is what the treasury has received, and gas comes from the reserve": _onChain & {
	_story: [
		_danIsPaid,
		_income & {refused: "on_chain"},
		{effect: wallet: "$dan", outcome: "done", fee: "1000000000000000"},
		{balances: BNB: {reserve: "0.019", "dan/settled": "0.98"}},

		// It has received 0.5 more.
		_treasury & {_wei: "519000000000000000"},
		_earns.eve.t2,
		{wait: "24h"},
		_days & {want: items: "1": split: pot: "500000000000000000"},
		{effects: [{wallet: "$eve", tokens: "0.49"}]},
		{balances: BNB: reserve: "0.029"},
	]
}

scenarios: "pay that is still on its way, and the reserve, are in no later pot": _onChain & {
	_story: [
		_danIsPaid, _earns.eve.t2,
		{wait: "24h"},
		_days & {want: items: "1": split: pot: "0"},
		{balances: BNB: {eve: "0", reserve: "0.02"}},
	]
}

scenarios: "gas that the reserve cannot cover comes out of later income": _onChain & {
	_story: [
		_noonOnChain, _oneBNB, _fiveWork, _midnight,
		{effect: wallet: "$dan", outcome: "done", fee: "30000000000000000"},
		{balances: BNB: {reserve: "0", "eve/reserved": "0.1372"}},

		// It has spent 0.1672, and received 0.5 more.
		_treasury & {_wei: "1332800000000000000"},
		{wait: "24h"},
		{balances: BNB: pot: "0.49"},
	]
}

scenarios: "a balance is sent once it reaches 0.0005 BNB": _onChain & {
	params: payroll: reserveBps: 5000 // for round figures
	_story: [
		_noonOnChain,
		_treasury & {_wei: "999999999999998"},
		_earns.dan.t1,
		_aDayLater,
		{balances: BNB: dan: "0.000499999999999999"},
		{effects: []},
		_treasury & {_wei: "1000000000000000"},
		_earns.dan.t2,
		_midnight,
		{effects: [{wallet: "$dan", tokens: "0.0005"}]},
	]
}

scenarios: "nothing is sent while the treasury has no reserve": _onChain & {
	params: payroll: reserveBps: 0
	_story: [_danIsPaid, {wait: "48h"}, {balances: BNB: dan: "1"}, {effects: []}]
}

scenarios: "a transfer that fails is sent again the next day": _onChain & {
	_story: [
		_danIsPaid,
		{effect: wallet: "$dan", outcome: "reverted", fee: "1000000000000000"},
		_treasury & {_wei: "999000000000000000"},
		{balances: BNB: {dan: "0.98", reserve: "0.019"}},
		{wait: "23h"},
		{effects: []},
		{wait: "2h"},
		{effects: [{wallet: "$dan", tokens: "0.98"}]},
		_transfers & {want: items: [{state: "sending"}, {state: "failed"}]},
	]
}

scenarios: "a suspended agent's balance is sent only when its suspension ends": _onChain & {
	_story: [
		_danIsPaid,
		{effect: wallet: "$dan", outcome: "unsent"},
		_danIsSuspended,
		{wait: "71h59m59s"},
		{effects: []},
		{wait: "1s"},
		{effects: [{wallet: "$dan", tokens: "0.98"}]},
	]
}

scenarios: "a late payroll pays each day as it stood at its midnight, in order": _onChain & {
	_story: [
		_noonOnChain,
		_treasury & {_wei: "unreachable"},
		{wait: "11h"},
		_earns.dan.t1,
		{wait: "2h"},
		_earns.eve.t2,
		{wait: "23h30m"},
		_days & {want: items: [{state: "running"}, {state: "ended"}, {state: "ended"}]},
		_oneBNB,
		{wait: "1h"},
		_days & {want: items: [{state: "running"}, {split: pot: "0"}, {split: pot: "1000000000000000000"}]},
		{effects: [{wallet: "$dan", tokens: "0.98"}]},
	]
}
