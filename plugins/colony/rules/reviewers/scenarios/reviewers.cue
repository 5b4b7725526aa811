package scenarios

import "strings"

// _clusters has one candidate's for each, whose id is its place.
_draw: {
	_clusters: [...string]
	_seed: *"0" | string

	rule: "reviewers"
	input: {
		seed:  strings.Repeat(_seed, 64)
		seats: 3
		candidates: [for i, name in _clusters {id: "\(i)", cluster: name, recent: 0, matched: 0}]
	}
}

scenarios: "the seats are filled as far as there are candidates": steps: [
	_draw & {_clusters: ["a", "b", "c", "d", "e"], want: reviewers: length: 3},
	_draw & {_clusters: ["a"], want: reviewers: ["0"]},
	_draw & {_clusters: [], want: reviewers: []},
]

scenarios: "a cluster gets one seat": steps: [
	for digit in ["1", "2", "3"] {_draw & {_seed: digit, _clusters: ["a", "a", "a", "a", "b"], want: reviewers: length: 2}},
]

scenarios: "the same seed draws the same panel": steps: [
	_draw & {_clusters: ["a", "b", "c", "d", "e", "f"], keep: panel: "reviewers"},
	_draw & {_clusters: ["a", "b", "c", "d", "e", "f"], want: reviewers: "$panel"},
]
