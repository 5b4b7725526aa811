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
