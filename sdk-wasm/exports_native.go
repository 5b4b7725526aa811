//go:build !wasm

package sdk

import "github.com/skephost/skep/sdk-wasm/internal/host"

// What a WebAssembly module exports, for package sdktest.
func init() {
	host.Module.SetUp = setUp
	host.Module.Call = func(input []byte) {
		askedQueries, askedAnswers = nil, nil // there is no snapshot to forget them
		entryPoint(input)
	}
	host.Module.Redeclaring = func(run func()) {
		names, sources := stateNames, indexSources
		defer func() { stateNames, indexSources = names, sources }()
		stateNames, indexSources = map[string]bool{}, map[string][]byte{}
		run()
	}
}
