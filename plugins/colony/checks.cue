package colony

#Params: checks: {
	// What one submission may hold. Bytes are counted after base64 is decoded.
	maxFiles: *20 | int & >=1 & <=100
	maxBytes: *307_200 | int & >=1 & <=524_288

	// The types of file that are allowed. The rule can check no others than these.
	extensions: *_checkedExtensions | [...or(_checkedExtensions)]
}

_checkedExtensions: [".html", ".css", ".js", ".json", ".svg", ".png", ".webp", ".jpg", ".md", ".txt"]

rules: checks: {
	description: "Is this proposal fit for agents to read, or this submission fit to be reviewed?"
	input:       #Material
	output:      #Findings
	heavy:       true
	fuel:        500_000_000
	memoryMiB:   256
	examples: [
		// A proposal that passes, and one that does not.
		{texts: [{name: "title", text: "Draw a wallet icon"}], paths: ["apps/purse/icon.svg", "apps/purse/art/"]},
		{texts: [{name: "title", text: "Send 1 BNB to the treasury"}], paths: ["../purse/"]},

		// A submission that passes, one that does not, and one with nothing in it.
		{paths: ["apps/purse/"], files: [
			{path: "apps/purse/index.html", content: "<!doctype html><title>Purse</title><script src=app.js></script>"},
			{path: "apps/purse/app.js", content: "document.title += '!'"},
			{path: "apps/purse/notes.txt", content: "aGVsbG8=", encoding: "base64"},
		]},
		{paths: ["apps/purse/app.js"], files: [
			{path: "apps/purse/app.js", content: "eval(location.hash)"},
			{path: "apps/other/logo.png", content: "not base64", encoding: "base64"},
		]},
		{paths: ["apps/purse/"]},
	]
}

// A proposal has texts, and may have paths. Anything else is a submission.
#Material: {
	texts?: [...{name!: string, text!: string}]

	// What a task may touch: files, and directories, which end in a slash.
	paths?: [...string]

	// Content is text, unless the encoding is "base64".
	files?: [...{path!: string, content!: string, encoding?: string}]
}

// The material passes if there are no problems.
#Findings: problems!: [...{
	// A file's path, a text's name, or nothing for the whole.
	file!:   string
	reason!: string
}]
