package sdktest

import (
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Caller makes calls in one role.
type Caller struct {
	Address sdk.Address // of a wallet

	network *Network
	role    abi.Role
}

// Public calls as anyone can.
func (n *Network) Public() Caller { return Caller{"", n, abi.RolePublic} }

// Operator calls with the admin key.
func (n *Network) Operator() Caller { return Caller{"", n, abi.RoleOperator} }

// Wallet calls as the wallet at [Address] of name, which is turned away until the protocol has granted it access.
func (n *Network) Wallet(name string) Caller { return Caller{Address(name), n, abi.RoleWallet} }

// SigningIn calls as that wallet does when it has just signed its challenge.
func (n *Network) SigningIn(name string) Caller { return Caller{Address(name), n, abi.RoleSignIn} }

// SignIn puts a wallet through the protocol's sign-in handler, and returns it.
func (n *Network) SignIn(name, handler string) Caller {
	n.t.Helper()
	n.SigningIn(name).Call(handler, nil)
	return n.Wallet(name)
}

// Call runs a query or a command, and then the timers that are due. The test fails unless the handler replies.
func (c Caller) Call(handler string, input any) Reply {
	c.network.t.Helper()
	return c.Try(handler, input).ok()
}

// Try is [Caller.Call] for a call that may be refused. A handler that panics,
// or returns an error that is no refusal, is refused with the code plugin_failed.
func (c Caller) Try(handler string, input any) Reply {
	n := c.network
	n.t.Helper()
	n.need(handler, abi.KindQuery, abi.KindCommand)
	if refusal := n.books.admit(c, n.handlers[handler]); refusal != nil {
		return Reply{Refusal: refusal, t: n.t, handler: handler}
	}
	reply := n.handle(abi.Header{Handler: handler, Role: c.role, Caller: string(c.Address)}, canonical(n.t, input))
	n.Advance(0)
	return reply
}
