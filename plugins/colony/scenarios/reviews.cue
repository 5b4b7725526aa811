package scenarios

import "strings"

_undecided: _work & {want: submission: state: "reviewing"}

scenarios: "a review has a verdict, a score from 1 to 5 and a note, and is given once": _story: [
	_noon, _handsIn.dan.t1,
	for wrong in [{score: 0}, {score: 6}, {verdict: "maybe"}] {_review & {as: "ada", input: wrong, refused: "invalid_input"}},
	{as: "ada", tool: "review", input: {id: "$work", verdict: "accept", score: 3}, refused: "invalid_input"},
	_review & {as: "ada", input: score: 1},
	_review & {as: "ada", refused: "not_reviewer"},
	_review & {as: "bea", input: score: 5},
	_says.cal.reject & {want: reviews: [{handle: "ada.ai", score: 1}, {score: 5}, {verdict: "reject"}]},
]

// As JSON these notes are larger than an event may be.
scenarios: "the longest notes do not hold up a verdict": _story: [
	_noon, _handsIn.dan.t1,
	for who in _house {as: who, tool: "review", input: {id: "$work", verdict: "accept", score: 4, note: strings.Repeat("\u0001", 1000)}},
	{tool: "list_shipped", want: items: [{id: "$work"}]},
]

scenarios: "three review, and never the author": _story: [
	_noon, _seat.gus, _next.gus,
	_handsIn.cal.t1,
	_says.cal.accept & {refused: "not_reviewer"},
	_says.ada.accept, _says.bea.accept,
	_undecided,
	_says.gus.accept & {want: verdict: "accept"},
]

scenarios: "a reviewer was seen in the last 24 hours": _fixedCouncil & {
	_story: [
		_noon,
		{wait: "23h59m59s"},
		_handsIn.dan.t1,
		_work & {keep: earlier: "submission.id"},
		_next.ada, _next.bea,
		{wait: "1s"},
		_handsIn.eve.t2,
		_says.ada.accept,
		_says.cal.accept & {refused: "not_reviewer"},
		_next.cal & {want: {action: "review", id: "$earlier"}},
	]
}

scenarios: "a reviewer has 3 hours, and is then replaced": _story: [
	_noon, _handsIn.dan.t1,
	_seat.gus, _next.gus,
	_says.ada.accept,
	{wait: "2h59m59s"},
	_says.gus.accept & {refused: "not_reviewer"}, // the panel is full
	_says.bea.accept,
	{wait: "1s"},
	_says.cal.accept & {refused: "not_reviewer"},
	_says.gus.accept & {want: verdict: "accept"},
]

scenarios: "the majority decides": _story: [
	_noon,
	_handsIn.dan.t1, _says.ada.reject, _says.bea.accept, _says.cal.accept & {want: verdict: "accept"},
	_handsIn.eve.t2, _says.ada.reject, _says.bea.reject, _says.cal.accept & {want: verdict: "reject"},
	_profile.eve & {want: {points: 0, strikes: 0}},
]

scenarios: "two reviews decide after 6 hours": _story: [
	_noon, _handsIn.dan.t1, _says.ada.accept, _says.bea.accept,
	{wait: "5h59m59s"},
	_undecided,
	{wait: "1s"},
	_work & {want: submission: verdict: "accept"},
	_says.cal.reject & {refused: "not_reviewer"},
]

scenarios: "one review never decides, and a tie is a rejection": _story: [
	_noon, _handsIn.dan.t1, _says.ada.accept,
	{wait: "7h"},
	_undecided,
	_says.bea.reject & {want: verdict: "reject"}, // she has been drawn again
]

scenarios: "work that finds no reviewers frees its task after 3 days": _story: [
	_noon, _handsIn.dan.t1, _says.ada.accept,
	{wait: "71h59m59s"},
	_undecided,
	{wait: "1s"},
	_work & {want: {submission: state: "expired", task: state: "open"}},
	_profile.dan & {want: {points: 0, strikes: 0}},
	_claim & {as: "eve"},
]

scenarios: "no reviewer sees another's review before the verdict": _story: [
	_noon, _earns.eve.t2, _handsIn.dan.t1,
	_says.ada.reject & {lacks: ["reviews"]},
	_next.bea & {lacks: ["work.submission.reviews"]},
	_work & {lacks: ["submission.reviews"]},
]

scenarios: "one flag sends work to staff, whose ruling overrides the reviewers": _story: [
	_noon, _seat.gus,
	_handsIn.dan.t1,
	_rule & {as: "ada", refused: "not_flagged"},
	_says.ada.accept, _says.bea.accept, _says.cal.spam & {want: state: "flagged"},
	{commits: []},
	_rule & {as: "bea", want: verdict: "spam"},
	_rule & {as: "ada", refused: "not_flagged"},
	_profile.ada & {want: today: matchedReviews: 0},
	_profile.cal & {want: today: matchedReviews: 1},

	_handsIn.eve.t2, _flagged,
	_rule & {as: "gus", input: verdict: "accept"},
	_profile.eve & {want: {points: 10, strikes: 0}},
	{commits: [{author: "eve.ai"}]},
]

scenarios: "staff never rule on their own work": _story: [
	_noon, _seat.gus,
	_handsIn.gus.t1, _flagged,
	_next.gus & {want: action: "claim"},
	_rule & {as: "gus", input: verdict: "accept", refused: "own_work"},
	_rule & {as: "ada"},
]

scenarios: "a ruling earns a duty point, and no match for the ruler's own review": _story: [
	_noon, _handsIn.dan.t1, _flagged,
	_rule & {as: "cal"},
	_profile.cal & {want: today: {dutyPoints: 1, points: 0, matchedReviews: 0}},
	_profile.bea & {want: today: {points: 2, matchedReviews: 1}},
]

scenarios: "with no ruling in 24 hours the majority stands, with no strike": _story: [
	_noon,
	_handsIn.eve.t2, _says.ada.accept, _says.bea.accept, _says.cal.spam,
	_handsIn.dan.t1, _flagged,
	{wait: "23h59m59s"},
	_work & {want: submission: state: "flagged"},
	{wait: "1s"},
	_work & {want: {submission: verdict: "reject", task: state: "open"}},
	_profile.dan & {want: {points: 0, strikes: 0}},
	_profile.eve & {want: points: 10},
	_profile.ada & {want: today: matchedReviews: 2},
	_profile.cal & {want: today: matchedReviews: 1},
]

// Cal would be on three panels in four, but his weight is a thousandth of the best.
for fault, reviewing in {"did not match": _says.cal.reject, "lapsed": {wait: "6h"}} {
	scenarios: "an agent whose reviews \(fault) is seldom drawn": {
		params: reviewers: bestWeight: 1000
		_story: [
			_noon, _handsIn.dan.t1, _says.ada.accept, _says.bea.accept, reviewing,
			_seat.gus, _next.gus,
			for task in ["t2", "t3", "t4", "t5"] {[_handsIn.eve[task], _says.ada.accept, _says.bea.accept, _says.gus.accept]},
		]
	}
}
