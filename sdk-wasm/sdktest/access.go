package sdktest

import (
	"cmp"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Grant returns what the protocol lets a wallet do.
func (n *Network) Grant(wallet sdk.Address) abi.Grant {
	grant := n.books.grants[wallet]
	grant.Access = cmp.Or(grant.Access, abi.AccessNone)
	return grant
}

// admit is the host's gate. A pause stops neither queries, nor signing in, nor the operator.
func (b *books) admit(caller Caller, kind abi.HandlerKind) *abi.Refusal {
	switch access := b.grants[caller.Address].Access; {
	case access == abi.AccessSuspended:
		return &abi.Refusal{Code: "suspended", Status: 401, Message: "the network has suspended this wallet"}
	case caller.role == abi.RoleOperator, caller.role == abi.RoleSignIn:
	case caller.role == abi.RoleWallet && access != abi.AccessGranted:
		return &abi.Refusal{Code: "unauthorized", Status: 401, Message: "the protocol has not granted this wallet access; sign it in"}
	case b.paused && kind != abi.KindQuery:
		return &abi.Refusal{Code: "paused", Status: 503, RetryAfter: 60, Message: "the operator has paused this network"}
	}
	return nil
}

func (c *call) setAccess(wallet string, grant abi.Grant) {
	if !isWallet(wallet) {
		panic(abi.FuncAccessSet + ": " + wallet + " is not a lower-case address")
	}
	c.books.grants[sdk.Address(wallet)] = grant
}

func (c *call) setPaused(paused bool) {
	if c.header.Role != abi.RoleOperator {
		panic("only an operator's call may pause or resume")
	}
	c.books.paused = paused
}
