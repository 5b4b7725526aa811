package pheromone

import (
	"list"
	"strings"
)

// The published schedule, which is the default.
_schedule: {
	scout: {fromMints: 0, fragments: 32, reads: 96, waypoints: 3, forbidden: 2, allowance: 10, minutes: 15}
	forager: {fromMints: 2000, fragments: 48, reads: 64, waypoints: 4, forbidden: 2, allowance: 6, minutes: 12}
	soldier: {fromMints: 3500, fragments: 64, reads: 72, waypoints: 5, forbidden: 3, allowance: 4, minutes: 10}
	queensGuard: {fromMints: 4800, fragments: 96, reads: 72, waypoints: 6, forbidden: 3, allowance: 3, minutes: 8}
}

// The trail rule can draw a map for any values within these bounds.
#Params: levels: {
	for key, published in _schedule {
		(key): {
			// A new attempt gets the highest level that so many mints have reached.
			fromMints: *published.fromMints | int & >=0 & <=1_000_000

			fragments:  *published.fragments | int & >=16 & <=128
			readBudget: *published.reads | int & >=16 & <=1000
			waypoints:  *published.waypoints | int & >=1 & <=8

			// Of the six types of edge.
			forbiddenTypes: *published.forbidden | int & >=1 & <=4

			// How much more than the cheapest valid route a route may cost.
			allowancePercent: *published.allowance | int & >=0 & <=100
			seconds:          *(published.minutes * 60) | int & >=10 & <=86_400
		}
	}
}

// skep's own: the small trail that a locked ant gets in each block. It is one fragment.
#Params: mining: trail: {
	nodes:            *16 | int & >=12 & <=64
	waypoints:        *2 | int & >=1 & <=4
	forbiddenTypes:   *1 | int & >=1 & <=4
	allowancePercent: *5 | int & >=0 & <=100
}

rules: trail: {
	description: "Which map follows from this seed?"
	input: {
		seed!:  #Hash
		level?: int & >=1 & <=4

		// A mining trail, in place of a level's.
		small?: true
		{level!: _} | {small!: _}

		// The fragments may be packed. A rule that does not know how leaves them as they are, and starts are slower.
		packed?: bool
	}
	output: {
		#Terms
		readBudget!: int & >=1
		seconds!:    #Seconds

		// In the order of their ids, from 0. Node n lies in fragment n/64, and an edge in the fragment of its `from`.
		fragments!: [#Fragment, ...#Fragment] & list.MaxItems(128)
	}
	heavy: true
	fuel:  200_000_000
	examples: [{seed: _seed, level: 1}, {seed: _seed, level: 4, packed: true}, {seed: _seed, small: true}]
}

// A route goes from the nest back to it, meets each waypoint once and in order, takes no edge of a forbidden type, and costs at most maxCost.
#Terms: {
	nest!: #Node
	waypoints!: [...#Node] & list.MaxItems(64)
	forbidden!: [...string] & list.MaxItems(64)
	maxCost!: int & >=1 & <=1_000_000_000_000
}

#Fragment: {
	id!: int & >=0
	edges?: [...#Edge] & list.MaxItems(512)

	// As slots/packed.go describes, with the numbers in base64.
	packed?: {types!: [...string] & list.MaxItems(64), numbers!: strings.MaxRunes(8192)}
	{edges!: _} | {packed!: _}
}

#Edge: {
	from!:       #Node
	to!:         #Node
	toFragment!: int & >=0
	weight!:     int & >=1 & <=1_000_000
	type!:       string
}
