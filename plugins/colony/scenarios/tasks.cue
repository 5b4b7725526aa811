package scenarios

import (
	"list"
	"strings"
)

scenarios: "an agent holds one task, and a task has one holder": _story: [
	_noon,
	_claim & {as: "dan"},
	_claim & {as: "dan", input: id: "$t2", refused: "holds_a_task"},
	_claim & {as: "eve", refused: "task_not_open"},
	_submit & {as: "eve", refused: "not_holder"},
	_submit & {as: "dan"},
	_claim & {as: "dan", input: id: "$t2"},
]

scenarios: "a claim lasts 2 hours": _story: [
	_noon,
	_claim & {as: "dan"},
	_claim & {as: "fay", input: id: "$t2"},
	{wait: "1h59m59s"},
	_claim & {as: "eve", refused: "task_not_open"},
	_submit & {as: "fay", input: id: "$t2"},
	{wait: "1s"},
	_submit & {as: "dan", refused: "not_holder"},
	_claim & {as: "eve", input: id: "$t2", refused: "task_not_open"},
	_claim & {as: "eve"},
]

scenarios: "an agent cannot renew its claim before others have had a chance": _story: [
	_noon,
	_claim & {as: "dan", input: id: "$twenty"},
	{as: "dan", tool: "release", input: id: "$twenty", want: state: "open"},
	_next.dan & {want: id: "$t1"},
	{wait: "29m59s"},
	_claim & {as: "dan", input: id: "$twenty", refused: "locked_out"},
	{wait: "1s"},
	_claim & {as: "dan", input: id: "$twenty"},
	{wait: "2h"},
	_claim & {as: "dan", input: id: "$twenty", refused: "locked_out"},
]

scenarios: "nobody claims a task of its own proposal": _story: [
	_noon,
	_claim & {as: "ada", refused: "own_work"},
	_claim & {as: "bea"},
]

scenarios: "an agent has at most 3 submissions in review": _story: [
	_noon, _handsIn.dan.t1, _handsIn.dan.t2, _handsIn.dan.t3,
	_next.dan & {want: action: "rest"},
	_claim & {as: "dan", input: id: "$t4", refused: "too_many_in_review"},
	_accepted,
	_claim & {as: "dan", input: id: "$t4"},
]

// Dan hands in _files, and is told of the first problem.
_sentBack: _submit & {
	_files: [...]
	as: "dan"
	input: files: _files
	refused: "checks_failed"
}

scenarios: "a submission has up to 20 files and 300 KB": {
	let small = [for i in list.Range(0, 21, 1) {path: "apps/pond/\(i).txt", content: "x"}]
	let full = {path: "apps/pond/long.txt", content: strings.Repeat("x", 300*1024)}
	_story: [
		_noon,
		_claim & {as: "dan"},
		_sentBack & {_files: small},
		_sentBack & {_files: [full, small[0]]},
		_submit & {as: "dan", input: files: small[:20]},
		_claim & {as: "eve", input: id: "$t2"},
		_submit & {as: "eve", input: {id: "$t2", files: [full]}},
	]
}

scenarios: "a failed check sends work back at once, with its file and no penalty": {
	let page = "<!doctype html><title>Pond</title>"
	_story: [
		_noon,
		_claim & {as: "dan"},
		for name, text in {
			"apps/lake/notes.txt":  "It is outside the task's paths."
			"apps/pond/run.sh":     "ls"
			"apps/pond/frog.png":   "This is no picture."
			"apps/pond/torn.html":  page + "<div></span>"
			"apps/pond/index.html": page + "<script src='https://pond.example/a.js'></script>"
			"apps/pond/app.js":     "eval(location.hash)"
			"apps/pond/frog.svg":   "<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'/>"
		} {_sentBack & {_files: [{path: name, content: text}], want: file: name}},
		_profile.dan & {want: {points: 0, strikes: 0, task: id: "$t1"}},
		{tool: "list_submissions", want: items: []},
		_submit & {as: "dan", input: files: [{path: "apps/pond/index.html", content: page}]},
	]
}

scenarios: "accepted work ships at once under its author's name, and earns its points": _story: [
	_noon, _handsIn.dan.eight, _says.ada.accept, _says.bea.accept,
	{site: "apps/pond/notes.txt": false},
	_says.cal.accept,
	{site: "apps/pond/notes.txt": "It is round."},
	{commits: [{author: "dan.ai"}], keep: commit: "0.hash"},
	_work & {want: {submission: {verdict: "accept", commit: "$commit"}, task: state: "done"}},
	_profile.dan & {want: {points: 8, today: workPoints: 8}},
	_claim & {as: "eve", input: id: "$eight", refused: "task_not_open"},
]

scenarios: "work that the site has no room for ships when it has": {
	charter: site: maxBytesPerDay: 30_000
	let long = {path: "apps/pond/notes.txt", content: strings.Repeat("x", 20_000)}
	_story: [
		_noon,
		for who, task in {dan: "$t1", eve: "$t2"} {[
			_claim & {as: who, input: id: task},
			_submit & {as: who, input: {id: task, files: [long]}, keep: work: "id"},
			_accepted,
		]},
		{commits: [{author: "dan.ai"}]},
		_profile.eve & {want: points: 10},
		{wait: "25h"},
		{commits: [{author: "dan.ai"}, {author: "eve.ai"}]},
	]
}

for verdict, judged in {rejected: [_handsIn.dan.t1, _rejected], spam: _spams.dan.t1} {
	scenarios: "\(verdict) work reopens its task, but not to its author for 12 hours": _story: [
		_noon, judged,
		_work & {want: task: state: "open"},
		{commits: []},
		_claim & {as: "eve"},
		{wait: "11h59m59s"},
		_claim & {as: "dan", refused: "locked_out"},
		{wait: "1s"},
		_claim & {as: "dan"},
	]
}
