package scenarios

import (
	"list"
	"strings"
)

// Each of these would exhaust the sandbox's stack, fuel or memory if the rule let it.

_file: {
	_name:    string
	_content: string
	_submit
	input: files: [{path: "apps/a/" + _name, content: _content}]
}
_refused: want: problems: length: 1

scenarios: "deep nesting is a problem and not a trap": steps: [
	for name, levels in {
		"a.html": ["<div>"]
		"a.svg": ["<svg>"]
		"a.json": ["["]
		"a.js": ["(", "a=>", "if(a)"]
	} for level in levels {
		_file & _refused & {_name: name, _content: strings.Repeat(level, 20_000)}
	},

	// A pattern, which the parser does not bound, behind what might be a regular expression.
	_file & _refused & {_name: "a.js", _content: "a = {} / 1; let " + strings.Repeat("[a = ']', ", 20_000)},

	// The parser's largest frames, as deep as it goes. The first time round grows Go's stack, which unwinds the sandbox's.
	_file & _passes & {
		_name:    "a.js"
		_content: strings.Repeat(strings.Repeat("if(a)", 98)+strings.Repeat("async(a=", 62)+"a"+strings.Repeat(")", 62)+";", 3)
	},

	// A long sum is a deep tree.
	_file & _passes & {_name: "a.js", _content: strings.Repeat(strings.Repeat("a+", 900)+"a;", 3)},
]

scenarios: "work that grows faster than the source is bounded": steps: [
	// Each name is copied into each scope.
	_file & _refused & {
		_name:    "a.js"
		_content: strings.Repeat("{", 90) + strings.Join([for n in list.Range(0, 5000, 1) {"a\(n)"}], ",") + strings.Repeat("}", 90)
	},

	// Each paragraph gets a copy of each <b>.
	_file & _refused & {
		_name:    "a.html"
		_content: "<nobr>" + strings.Join([for n in list.Range(0, 90, 1) {"<b id=\(n)>"}], "") + "<nobr></nobr>" + strings.Repeat("<p>a", 70_000)
	},
]
