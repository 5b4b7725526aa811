package schemas

// The rule.cue of a rule that is kept apart from its bundle.
#Rule: {
	// NETWORK/SLOT. The network is a stock name, or a .skep file as seen from this directory.
	slot!: =~"^.+/[a-z][a-z0-9_]*$"

	// For a language other than Go: the module that its own tools build.
	wasm?: string
}
