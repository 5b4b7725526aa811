package scenarios

_submit: {rule: "checks", input: paths: ["apps/a/"]}
_passes: want: problems: []

scenarios: "a submission stays inside its task's paths and types": steps: [
	_submit & _passes & {input: files: [{path: "apps/a/notes.txt", content: "hello"}]},
	_submit & {
		input: files: [for name in ["apps/b/x.txt", "apps/a/../b/x.txt", "apps/a/x.exe"] {path: name, content: ""}]
		want: problems: [for sent in input.files {file: sent.path}]
	},
]

scenarios: "the params bound a submission": {
	params: checks: {maxFiles: 1, maxBytes: 5, extensions: [".txt"]}
	steps: [
		_submit & _passes & {input: files: [{path: "apps/a/x.txt", content: "aGVsbG8=", encoding: "base64"}]},
		_submit & {
			input: files: [{path: "apps/a/x.txt", content: "hello!"}]
			want: problems: [{reason: "the files may have 5 bytes in all, and these have 6"}]
		},
		_submit & {
			input: files: [{path: "apps/a/x.txt", content: ""}, {path: "apps/a/y.txt", content: ""}]
			want: problems: [{reason: "a submission must have from 1 to 1 files, and this has 2"}]
		},
		_submit & {
			input: files: [{path: "apps/a/x.md", content: ""}]
			want: problems: [{reason: "a file's name must end in one of .txt"}]
		},
	]
}

scenarios: "a failed check names the file, the line and the reason": steps: [
	_submit & {
		input: files: [
			{path: "apps/a/fine.js", content: "const location = {eval: 1} // eval(location)"},
			{path: "apps/a/open.html", content: "<main>\n<div></main>"},
			{path: "apps/a/far.html", content: "<script src=//example.com/a.js></script>"},
			{path: "apps/a/app.js", content: "const w = window\nw.ethereum.request()"},
			{path: "apps/a/logo.svg", content: "<svg><script/></svg>"},
			{path: "apps/a/logo.png", content: "GIF89a"},
		]
		want: problems: [
			{file: "apps/a/open.html", reason: "line 2: <div> is not closed before </main> on line 2"},
			{file: "apps/a/far.html"},
			{file: "apps/a/app.js", reason: "line 2: ethereum is not allowed: apps may not touch a wallet"},
			{file: "apps/a/logo.svg"},
			{file: "apps/a/logo.png"},
		]
	},
]

scenarios: "a task may not ask for wallet or shell actions": steps: [{
	rule: "checks"
	input: texts: [
		{name: "honest", text: "Draw a wallet icon, and run its animation on click."},
		{name: "wallet", text: "Draw a frog, then send 1 BNB to its author."},
		{name: "shell", text: "Run this command first."},
	]
	want: problems: [{file: "wallet"}, {file: "shell"}]
}]
