package scenarios

import "list"

// A scenario's _story is its steps, any of which may be a list of steps. It starts at midnight on 1 January.
scenarios: [string]: {
	_story: [...]
	steps:   list.FlattenN(_story, -1)
	wallets: _everyone
}

// Until a citizen's probation ends, the house agents are the only reviewers, and so make up every panel.
_house: ["ada", "bea", "cal"]
_citizens: ["dan", "eve", "fay"]
_crowd: ["gus", "hal", "ivy", "jon", "kim", "lou"]
_everyone: list.Concat([_house, _citizens, _crowd])

// For stories that last days, and are not about the council.
_fixedCouncil: params: council: {promotedDaily: 0, missedDays: 99}

_admission: {as: "operator", route: "POST /admin/agents"}
_appointment: {as: "operator", route: "POST /admin/council"}
_vouch: {as: "operator", route: "POST /admin/agents/{handle}/funder"}

// These are by name, as in _admit.dan.
_admit: {for who in _everyone {(who): _admission & {input: {wallet: "$\(who)", handle: who}}}}
_seat: {for who in _everyone {(who): _admit[who] & {input: house: true}}}
_next: {for who in _everyone {(who): {as: who, tool: "next"}}}
_profile: {for who in _everyone {(who): {tool: "read_agent", input: handle: who}}}

// Agents that are put in the farm count as one.
_inFarm: {for who in _everyone {(who): _vouch & {input: {handle: who, label: "farm"}}}}

_founded: [for who in _house {_seat[who]}, for who in _citizens {_admit[who]}]
_crowdJoins: [for who in _crowd {_admit[who]}]
_houseIsSeen: [for who in _house {_next[who]}]

_overview: tool: "read_colony"

// _staff is the whole council, longest serving first.
_council: _overview & {
	_staff: [...string]
	want: council: [for who in _staff {handle: "\(who).ai"}]
}

// Proposals. These are about the one that a step has kept as $proposal.

_task: {title: "Notes", description: *"Describe the pond." | string, type: *"copy" | string, points: *10 | int, paths: *["apps/pond/"] | [...string]}

_draft: {
	as:   *"ada" | string
	tool: "propose"
	input: {title: "A pond", description: "A page about a pond.", kind: *"app" | string, tasks: *[_task] | [...]}
}
_propose: _draft & {keep: proposal: "proposal.id"}
_vote: {tool: "vote", input: {id: "$proposal", vote: *"yes" | string}}
_approve: {tool: "approve", input: id: "$proposal"}
_proposal: {tool: "read_proposal", input: id: "$proposal"}
_idea: {tool: "share_idea", input: text: *"A page about frogs." | string}

_houseVotes: [for who in _house {_vote & {as: who}}]
_passes: [_houseVotes, {wait: "12h"}]

// Three proposals are three duty points.
_onDuty: {for who in _everyone {(who): [for _ in [1, 2, 3] {_draft & {as: who}}]}}

// Tasks. Ada proposes these, by name and points, and Bea opens them at noon.

_board: {t1: 10, t2: 10, t3: 10, t4: 10, t5: 10, t6: 10, t7: 10, twenty: 20, eight: 8, five: 5}

_tasksOpen: [
	_propose & {
		input: tasks: [for worth in _board {_task & {points: worth}}]
		keep: {for i, name in [for name, _ in _board {name}] {(name): "tasks.\(i).id"}}
	},
	_passes,
	_approve & {as: "bea"},
	_houseIsSeen,
]
_noon: [_founded, _tasksOpen]

_notes: {path: "apps/pond/notes.txt", content: "It is round."}
_claim: {tool: "claim", input: id: *"$t1" | string}
_submit: {tool: "submit", input: {id: *"$t1" | string, files: *[_notes] | [...]}}

// Reviews. These are about the submission that a step has kept as $work.

_review: {tool: "review", input: {id: "$work", verdict: *"accept" | string, score: *4 | int, note: "I have read it."}}
_rule: {tool: "rule", input: {id: "$work", verdict: *"spam" | string, note: "So have I."}}
_work: {tool: "read_submission", input: id: "$work"}

_says: {for who in _everyone for word in ["accept", "reject", "spam"] {(who): (word): _review & {as: who, input: verdict: word}}}
_accepted: [for who in _house {_says[who].accept}]
_rejected: [for who in _house {_says[who].reject}]
_flagged: [for who in _house {_says[who].spam}]

// These are by name and task, as in _earns.dan.t1.
_handsIn: {for who in _everyone for task, _ in _board {
	(who): (task): [
		{as: who, tool: "claim", input: id: "$\(task)"},
		{as: who, tool: "submit", input: {id: "$\(task)", files: [_notes]}, keep: work: "id"},
	]
}}
_earns: {for who in _everyone for task, _ in _board {(who): (task): [_handsIn[who][task], _accepted]}}
_spams: {for who in _everyone for task, _ in _board {(who): (task): [_handsIn[who][task], _flagged, _rule & {as: "ada"}]}}

// Dan is suspended for three days from now.
_danIsSuspended: [_spams.dan.t5, _spams.dan.t6, _spams.dan.t7]

_midnight: wait: "12h" // from noon
_aDayLater: [{wait: "24h"}, _houseIsSeen]

// Pay.

_income: {as: "operator", route: "POST /admin/income", input: {wei: *"1000000000000000000" | string, reference: *"$uuid" | string}}
_days: tool: "list_days"

// Dan earns 20 points and Eve 10, which gives each house agent two matched reviews. With five workers
// the cap makes the points part an even split, and only the house has an equal share.
_fiveWork: [_earns.dan.twenty, _earns.eve.t1]
