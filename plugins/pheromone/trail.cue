package pheromone

import "list"

// The defaults are the published schedule.
#Params: levels: {
	for key, published in {
		scout: [0, 32, 96, 3, 2, 10, 15]
		forager: [2000, 48, 64, 4, 2, 6, 12]
		soldier: [3500, 64, 72, 5, 3, 4, 10]
		queensGuard: [4800, 96, 72, 6, 3, 3, 8]
	} {
		(key): {
			// A new attempt gets the highest level that so many mints have reached.
			fromMints:        *published[0] | int & >=0 & <=1_000_000
			fragments:        *published[1] | int & >=16 & <=128
			readBudget:       *published[2] | int & >=16 & <=1000
			waypoints:        *published[3] | int & >=1 & <=8
			forbiddenTypes:   *published[4] | int & >=1 & <=4
			allowancePercent: *published[5] | int & >=0 & <=100
			seconds:          *(published[6] * 60) | int & >=10 & <=86_400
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
	examples: [{seed: _seed, level: 1}, {seed: _seed, level: 4}, {seed: _seed, small: true}]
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
	edges!: [...#Edge] & list.MaxItems(512)
}

#Edge: {
	from!:       #Node
	to!:         #Node
	toFragment!: int & >=0
	weight!:     int & >=1 & <=1_000_000
	type!:       string
}
