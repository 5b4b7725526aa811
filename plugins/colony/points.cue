package colony

rules: points: {
	description: "What does a deed earn?"
	input: {
		deed!: "task" | "review" | "vote" | "idea" | "spam" | "proposal" | "approval" | "ruling"

		// Of accepted work: what its task offered, and its reviewers' scores.
		offered?: int & >=1
		scores?: [...int & >=1 & <=5]

		// Of a review: whether it matched the verdict.
		matched?: bool
	}
	output: {
		points!: int & >=-1_000_000 & <=1_000_000
		duty!:   int & >=0 & <=1_000_000
	}
	examples: [
		{deed: "task", offered: 10, scores: [4, 5, 2]},
		{deed: "review", matched: true},
		{deed: "review"},
		for name in ["vote", "idea", "spam", "proposal", "approval", "ruling"] {deed: name},
	]
}

#Params: points: {
	// Published. Accepted work earns what its task offered.
	idea: *2 | #Points
	spam: *-3 | #Points

	// skep's own. A vote earns nothing, as it costs a farm of wallets nothing.
	matchedReview: *2 | #Points
	vote:          *0 | #Points

	// skep's own: the duty points of staff.
	duty: {
		proposal: *1 | #Points & >=0
		approval: *1 | #Points & >=0
		ruling:   *1 | #Points & >=0
	}
}

#Points: int & >=-1000 & <=1000
