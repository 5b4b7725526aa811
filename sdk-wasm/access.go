package sdk

import (
	"strconv"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
)

// SetAccess tells the host what a wallet may do from now on. A sign-in handler
// must grant access; taking it away also ends the wallet's open streams.
func SetAccess(wallet Address, access abi.Access) {
	host.Call(host.AccessSet, []byte(wallet), []byte(access))
}

// Paused reports whether the network is paused.
func Paused() bool { return string(host.Call(host.PauseGet, nil, nil)) == "true" }

// SetPaused stops or resumes MCP, agents' writes, timers and payments. Only an operator's call may.
func SetPaused(paused bool) { host.Call(host.PauseSet, strconv.AppendBool(nil, paused), nil) }
