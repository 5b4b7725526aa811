package scenarios

import "strings"

_seed: "0x" + strings.Repeat("5eed", 16)

_level: {rule: "trail", input: seed: _seed}
_small: {rule: "trail", input: {seed: _seed, small: true}}

scenarios: "the levels are as published": steps: [
	_level & {input: level: 1, want: {fragments: length: 32, readBudget: 96, waypoints: length: 3, forbidden: length: 2, seconds: 900}},
	_level & {input: level: 2, want: {fragments: length: 48, readBudget: 64, waypoints: length: 4, forbidden: length: 2, seconds: 720}},
	_level & {input: level: 3, want: {fragments: length: 64, readBudget: 72, waypoints: length: 5, forbidden: length: 3, seconds: 600}},
	_level & {input: level: 4, want: {fragments: length: 96, readBudget: 72, waypoints: length: 6, forbidden: length: 3, seconds: 480}},
]

scenarios: "a mining trail is one fragment, and lasts a block": steps: [
	_small & {want: {fragments: [{id: 0, edges: length: 48}], readBudget: 1, waypoints: length: 2, forbidden: length: 1, seconds: 600}},
]

scenarios: "the same seed draws the same map": steps: [
	_small & {keep: map: ""},
	_small & {want: "$map"},
]

scenarios: "each figure is a param": {
	params: {
		levels: forager: {fragments: 16, readBudget: 20, waypoints: 8, forbiddenTypes: 4, seconds: 30}
		mining: {blockSeconds: 45, trail: {nodes: 12, waypoints: 4, forbiddenTypes: 3}}
	}
	steps: [
		_level & {input: level: 2, want: {fragments: length: 16, readBudget: 20, waypoints: length: 8, forbidden: length: 4, seconds: 30}},
		_small & {want: {fragments: [{edges: length: 36}], waypoints: length: 4, forbidden: length: 3, seconds: 45}},
	]
}

scenarios: "an order needs a whole seed, and a level or small": steps: [
	for wrong in [{seed: _seed}, {seed: _seed, level: 0}, {seed: _seed, level: 5}, {seed: "0x5eed", level: 1}] {
		{rule: "trail", input: wrong, refused: "invalid_input"}
	},
]
