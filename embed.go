// Package skep holds the files that the binary carries: its CUE, and the source
// from which it builds the stock bundles. The host itself is in package host.
package skep

import "embed"

// Policies is what any bundle may ask of the host.
//
//go:embed policies.cue
var Policies string

// Schemas holds schemas/*.cue.
//
//go:embed schemas/*.cue
var Schemas embed.FS

// Contracts holds the ABI and bytecode of each contract that a bundle can ask for by name.
//
//go:embed contracts/artifacts/*.json contracts/standins/artifacts/PlainToken.json contracts/standins/artifacts/HandleRegistry.json
var Contracts embed.FS

// Starter is the directory of [Source] from which a new network begins.
const Starter = "examples/starter"

// Source holds plugins/, [Starter] and the SDK that they import.
//
//go:embed plugins examples/starter sdk-wasm
var Source embed.FS

// GoMod and GoSum pin the libraries that [Source] imports.
var (
	//go:embed go.mod
	GoMod string
	//go:embed go.sum
	GoSum string
)
