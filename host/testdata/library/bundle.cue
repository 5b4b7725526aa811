name:        "probe"
version:     "2"
description: "What the probe becomes when it keeps its books in another way, and loses all else."
layout:      2

params: #Params
#Params: {
	// How the migration goes wrong once it has rewritten every book.
	mishap: *"" | "panic" | "refuse" | "spend" | "book"

	// Unix seconds until which it keeps finding more to do.
	dawdleUntil: *0 | int

	// A slot to run for each book, which a test must add.
	consult: *"" | string
}

mcp: instructions: "Ask for a decade."

tools: decade: {description: "Lists the books of one.", handler: "decade", access: "public", input: decade!: int}

routes: {
	"GET /decade/{decade}": {description: "The same.", access: "public", handler: "decade", input: decade!: int}
	"POST /count": {description: "Counts on from the number of books.", access: "public", handler: "count"}
}
