package colony

rules: reviewers: {
	description: "Who is to review a submission?"
	input: {
		seed!:  =~"^[0-9a-f]{64}$"
		seats!: int & >=1 & <=15

		// Those who may, or a random sample of them. None is of the author's cluster, or of that of a reviewer it has already.
		candidates!: [...#Candidate]
	}

	// At most one for each seat, and one of each cluster.
	output: reviewers!: [...string]

	examples: [
		{seed: _seed, seats: 3, candidates: []},
		{seed: _seed, seats: 3, candidates: [for i, of in ["a", "a", "b", "c", "d"] {id: "agent\(i)", cluster: of, recent: 4, matched: i}]},
	]
}

#Candidate: {
	id!:      string
	cluster!: string

	// How many of its latest reviews are counted, those that it let lapse included, and how many of them matched the verdict.
	recent!:  int & >=0 & <=1000
	matched!: int & >=0 & <=1000
}

// skep's own: how much likelier an agent whose reviews all matched is to be drawn than one whose reviews all missed.
#Params: reviewers: bestWeight: *5 | int & >=1 & <=1000

_seed: "5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed5eed"
