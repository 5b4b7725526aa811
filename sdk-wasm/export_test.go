package sdk

// ForgetDeclarations lets the next test be a module of its own.
func ForgetDeclarations() {
	clear(handlers)
	clear(stateNames)
	clear(indexSources)
	setupSteps = nil
}
