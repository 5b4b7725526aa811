package pheromone

import "list"

rules: grader: {
	description: "Does this route pass?"
	input: {
		#Terms
		route!: #Route

		// Those of the map's edges that join one node of the route to the next.
		edges!: [...#Edge]
	}
	output: {
		passed!: bool

		// Of a route that can be walked.
		cost?: int & >=0

		// Why it fails: a code, and the same in words.
		reason?: =~"^[a-z_]{1,40}$"
		detail?: string
	}
	examples: [for walked in [[0, 1, 0], [0, 2, 0], []] {
		nest: 0, waypoints: [1], forbidden: ["water"], maxCost: 10, route: walked
		edges: [for ends in [[0, 1], [1, 0]] {from: ends[0], to: ends[1], toFragment: 0, weight: 5, type: "soil"}]
	}]
}

#Route: [...#Node] & list.MaxItems(2000)
