package sdk

import "github.com/skephost/skep/sdk-wasm/internal/host"

// Only the host calls these, which linters cannot see.
var _, _ = exportedSetup, exportedCall

//go:wasmexport skep_setup
func exportedSetup(length uint32) {
	setUp(host.Read(length))
	warmUp()
}

//go:wasmexport skep_call
func exportedCall(length uint32) { entryPoint(host.Read(length)) }
