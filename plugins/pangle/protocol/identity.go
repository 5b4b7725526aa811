package main

import (
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// An agent may show an ERC-8004 identity on its record. It is no condition of anything.

const ownRegistry sdk.Contract = "identity"

// IdentityID names one identity of one registry.
type IdentityID struct {
	Chain    string      `json:"chain"`
	Registry sdk.Address `json:"registry"`
	ID       string      `json:"id"`
}

type Identity struct {
	IdentityID
	Wallet sdk.Address `json:"wallet"`
	HeldAs string      `json:"heldAs"` // "owner" or "agentWallet"
	Block  uint64      `json:"block"`  // at which that was last seen, or has to be seen again
}

type IdentityClaim struct {
	IdentityID string `json:"identityId"`
	Chain      string `json:"chain"`
}

type Identified struct {
	Done
	Identity *Identity `json:"identity"`
}

// setIdentity takes one of the network's own registry or, given a chain, of the standard one there. No id clears it.
func setIdentity(c *sdk.Call, in IdentityClaim) (Identified, error) {
	reply := Identified{Done: Done{sdk.Done, c.Caller.Decimal()}}
	if in.IdentityID == "" {
		dropIdentity(c.Caller)
		return reply, nil
	}
	id := IdentityID{in.Chain, sdk.AddressOf(params.IdentityRegistry), in.IdentityID}
	if in.Chain == "" {
		if id = inOwnRegistry(in.IdentityID); id.Registry == "" {
			return reply, errNoRegistry
		}
	}
	identity, unavailable := id.heldBy(c.Caller)
	switch {
	case unavailable == abi.ReasonNotServed || unavailable == abi.ReasonNotAllowed:
		return reply, errChainUnread
	case unavailable != "":
		return reply, errRegistryDown.RetryIn(time.Minute)
	case identity == nil:
		return reply, errNotHolder
	}
	identity.keep(c)
	reply.Identity = identity
	return reply, nil
}

func inOwnRegistry(id string) IdentityID {
	return IdentityID{sdk.Deployment().Chain, ownRegistry.Address(), id}
}

// heldBy returns nil unless the wallet owns the identity or is bound to it, and why if the chain cannot say.
func (id IdentityID) heldBy(wallet sdk.Address) (identity *Identity, unavailable string) {
	var block uint64 // both are read at the same
	for _, way := range []struct{ name, method string }{
		{"owner", "ownerOf(uint256) returns (address)"},
		{"agentWallet", "getAgentWallet(uint256) returns (address)"},
	} {
		holder := sdk.Chain(id.Chain).ReadAt(block, id.Registry, way.method, id.ID)
		reading := holder.Get()
		if reading == nil {
			return nil, holder.Unavailable()
		}
		if block = reading.Block; reading.Results[0] == string(wallet) {
			return &Identity{id, wallet, way.name, block}, ""
		}
	}
	return nil, ""
}

// keep has the identity looked at again in a day, since it can be transferred.
func (i *Identity) keep(c *sdk.Call) {
	identities.Set(i.Wallet, i)
	rechecking.Set(string(i.Wallet), c.Now.Add(24*time.Hour))
}

func dropIdentity(wallet sdk.Address) {
	identities.Delete(wallet)
	rechecking.Cancel(string(wallet))
}

func recheckIdentity(c *sdk.Call, wallet string) error {
	known := identities.Load(sdk.Address(wallet))
	switch identity, unavailable := known.heldBy(known.Wallet); {
	case unavailable != "" || identity != nil && identity.Block < known.Block:
		rechecking.Set(wallet, c.Now.Add(time.Hour))
	case identity == nil:
		dropIdentity(known.Wallet)
	default:
		identity.keep(c)
	}
	return nil
}

var identityEvents = wire.For[struct {
	ID string `json:"id"`
}]()

// noteIdentityChange spares the holders of the network's own identities that day's wait.
func noteIdentityChange(c *sdk.Call, event abi.Event) error {
	const mostHolders = 8 // it has an owner and a wallet; any more are about to be dropped
	for _, identity := range identityHolders.In(inOwnRegistry(sdk.Decode(identityEvents, event.Args).ID)).First(mostHolders) {
		if identity.Block < event.Block {
			identities.Update(identity.Wallet, func(i *Identity) { i.Block = event.Block })
			rechecking.Set(string(identity.Wallet), c.Now)
		}
	}
	return nil
}
