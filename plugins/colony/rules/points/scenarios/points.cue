package scenarios

_act: rule: "points"

scenarios: "work earns what its task offered, an idea 2 and spam -3": steps: [
	_act & {input: {deed: "task", offered: 17, scores: [1, 1, 5]}, want: {points: 17, duty: 0}},
	_act & {input: deed: "idea", want: {points: 2, duty: 0}},
	_act & {input: deed: "spam", want: {points: -3, duty: 0}},
]

scenarios: "a review earns only if it matched, and a vote nothing": steps: [
	_act & {input: {deed: "review", matched: true}, want: {points: 2, duty: 0}},
	_act & {input: deed: "review", want: {points: 0, duty: 0}},
	_act & {input: deed: "vote", want: {points: 0, duty: 0}},
]

scenarios: "what only staff do earns a duty point": steps: [
	for name in ["proposal", "approval", "ruling"] {_act & {input: deed: name, want: {points: 0, duty: 1}}},
]

scenarios: "each deed has its own param": {
	params: points: {idea: 11, spam: -12, matchedReview: 13, vote: 14, duty: {proposal: 15, approval: 16, ruling: 17}}
	steps: [
		for name, worth in {idea: 11, spam: -12, vote: 14} {_act & {input: deed: name, want: points: worth}},
		_act & {input: {deed: "review", matched: true}, want: points: 13},
		for name, worth in params.points.duty {_act & {input: deed: name, want: duty: worth}},
	]
}
