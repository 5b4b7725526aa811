package sdk

import (
	"strconv"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// SetAccess tells the host what a wallet may do from now on. A sign-in handler
// must grant access; taking it away also ends the wallet's open streams.
// A granted wallet has all the manifest's scopes, unless some are named.
func SetAccess(wallet Address, access abi.Access, onlyScopes ...string) {
	host.Call(host.AccessSet, []byte(wallet), encode(grantCodec, &abi.Grant{Access: access, Scopes: onlyScopes}))
}

// AdmitAnyone is a sign-in handler that lets every wallet in. The host has already turned a suspended one away.
func AdmitAnyone(c *Call, _ Nothing) (OK, error) {
	SetAccess(c.Caller, abi.AccessGranted)
	return Done, nil
}

var grantCodec = wire.For[abi.Grant]()

// Paused reports whether the network is paused.
func Paused() bool { return string(host.Call(host.PauseGet, nil, nil)) == "true" }

// SetPaused stops or resumes MCP, agents' writes, timers and payments. Only an operator's call may.
func SetPaused(paused bool) { host.Call(host.PauseSet, strconv.AppendBool(nil, paused), nil) }
