package scenarios

// Nodes 0 to 3 are joined each way by moss of weight 5, but for three edges: 2 to 3 is clay, 3 to 1 is missing,
// and 0 to 1 can also be had as clay of weight 1 or sand of weight 4.
_edges: [
	for a in [0, 1, 2, 3] for b in [0, 1, 2, 3] if a != b && !(a == 3 && b == 1) {
		{from: a, to: b, weight: 5, type: [if a == 2 && b == 3 {"clay"}, "moss"][0]}
	},
	{from: 0, to: 1, weight: 1, type: "clay"},
	{from: 0, to: 1, weight: 4, type: "sand"},
]

_walk: {
	_route: [...int]

	rule: "grader"
	input: {
		nest: 0, waypoints: [1, 2], forbidden: ["clay"], route: _route
		maxCost: *24 | int
		edges: [for edge in _edges {edge, toFragment: 0}]
	}
}

_fails: _walk & {want: passed: false}

scenarios: "a route passes up to the most that it may cost, by the cheapest allowed edges": steps: [
	_walk & {_route: [0, 1, 2, 0], input: maxCost: 14, want: {passed: true, cost: 14}},
	_fails & {_route: [0, 1, 2, 0], input: maxCost: 13, want: {reason: "over_cost", cost: 14, detail: "the route costs 14, and the most allowed is 13"}},
]

scenarios: "the nest and other nodes may repeat": steps: [
	_walk & {_route: [0, 3, 0, 1, 3, 2, 0], input: maxCost: 29, want: {passed: true, cost: 29}},
]

scenarios: "a route starts and ends at the nest": steps: [
	_fails & {_route: [], want: reason: "bad_start"},
	_fails & {_route: [1, 2, 0], want: {reason: "bad_start", detail: "the route starts at node 1, and the nest is node 0"}},
	_fails & {_route: [0, 1, 2], want: {reason: "bad_end", detail: "the route ends at node 2, and the nest is node 0"}},
]

scenarios: "each step takes an allowed edge, in its direction": steps: [
	_fails & {_route: [0, 3, 1, 2, 0], want: {reason: "no_such_edge", detail: "step 2 goes from node 3 to node 1, and no edge does"}},
	_fails & {_route: [0, 0, 1, 2, 0], want: reason: "no_such_edge"},
	_fails & {_route: [0, 1, 2, 3, 0], want: {reason: "forbidden_edge", detail: "step 3, from node 2 to node 3, takes an edge of the forbidden type \"clay\""}},
]

scenarios: "each waypoint is met once, in order": steps: [
	_fails & {_route: [0], want: reason: "waypoint_missed"},
	_fails & {_route: [0, 1, 0], want: {reason: "waypoint_missed", cost: 9, detail: "the route never meets waypoint 2, node 2"}},
	_fails & {_route: [0, 1, 2, 1, 0], want: {reason: "waypoint_repeated", detail: "step 3 meets waypoint 1, node 1, for the second time"}},
	_fails & {_route: [0, 2, 1, 0], want: {reason: "waypoint_order", detail: "step 1 meets waypoint 2, node 2, before waypoint 1, node 1"}},
]
