package scenarios

import "strings"

_wallet: {for name, digits in {ann: "a1", bob: "b2", cat: "c3"} {(name): "0x" + strings.Repeat(digits, 20)}}

// _work is a name, a colony and its shares for each member, and _paid is all that is paid.
_block: {
	_hashEnd: *"0" | string
	_reward:  *1000 | int
	_work: [...]
	_paid: [string]: int

	rule: "mining"
	input: {
		seed:   "0x" + strings.Repeat("f", 63) + _hashEnd
		reward: "\(_reward)"
		members: [for w in _work {wallet: _wallet[w[0]], colony: w[1], shares: w[2]}]
	}
	want: payments: [for name, units in _paid {wallet: _wallet[name], amount: "\(units)"}]
}

scenarios: "the hash modulo all shares picks a share, counted from the lowest colony": steps: [
	for end in ["0", "2", "8"] {
		_block & {_hashEnd: end, _work: [["ann", 2, 4], ["bob", 1, 3], ["cat", 2, 1]], _paid: bob: 1000, want: colony: 1}
	},
	for end in ["3", "7", "f"] {
		_block & {_hashEnd: end, _work: [["ann", 2, 4], ["bob", 1, 3], ["cat", 2, 1]], _paid: {ann: 800, cat: 200}, want: colony: 2}
	},

	// All of the hash counts: this one leaves 1 on division by 7.
	_block & {_hashEnd: "f", _work: [["ann", 1, 1], ["bob", 2, 1], ["cat", 3, 5]], _paid: bob: 1000},
]

scenarios: "what rounding leaves goes to the largest remainders, and then to the lowest wallets": steps: [
	_block & {_work: [["ann", 1, 1], ["bob", 1, 2]], _paid: {ann: 333, bob: 667}},
	_block & {_work: [["cat", 1, 1], ["bob", 1, 1], ["ann", 1, 1]], _paid: {ann: 334, bob: 333, cat: 333}},
]

scenarios: "nobody is paid nothing": steps: [
	_block & {_reward: 1, _work: [["ann", 1, 1], ["bob", 1, 2]], _paid: bob: 1},
	_block & {_reward: 0, _work: [["ann", 1, 1]]},
]

scenarios: "a wallet is paid once, for its work in the winning colony": steps: [
	_block & {_work: [["ann", 1, 1], ["bob", 1, 1], ["ann", 2, 4], ["ann", 1, 2]], _paid: {ann: 750, bob: 250}},
]

scenarios: "a block with no shares has no draw": steps: [
	for none in [[], [{wallet: _wallet.ann, colony: 1, shares: 0}]] {
		{rule: "mining", input: {seed: "0x" + strings.Repeat("0", 64), reward: "1000", members: none}, refused: "invalid_input"}
	},
]
