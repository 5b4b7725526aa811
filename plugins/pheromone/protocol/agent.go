package main

import (
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/agentid"
)

// Agent is what is known of a wallet. One of which nothing is has the zero value.
type Agent struct {
	Latest    string  `json:"latest,omitempty"` // attempt
	Starts    Quota   `json:"starts"`
	RestUntil Seconds `json:"restUntil,omitempty"`
	Mints     int     `json:"mints,omitempty"`

	Claimed sdk.Amount `json:"claimed"`
	Claim   *Claim     `json:"claim,omitempty"`
}

var agents = sdk.NewMap[sdk.Address, Agent]("agents")

func agentOf(wallet sdk.Address) *Agent { return orZero(agents.Get(wallet)) }

func changeAgent(wallet sdk.Address, change func(*Agent)) {
	agent := agentOf(wallet)
	change(agent)
	agents.Set(wallet, agent)
}

func orZero[V any](value *V) *V {
	if value == nil {
		return new(V)
	}
	return value
}

type Identity struct {
	Wallet  sdk.Address `json:"wallet"`
	Handle  string      `json:"handle"`
	AgentID sdk.Amount  `json:"agentId"`
}

func agentIdentity(c *sdk.Call, _ sdk.Nothing) (Identity, error) {
	switch id, known := agentid.Of(chain(), addressOf(registryContract), c.Caller); {
	case !known:
		return Identity{}, errChainDown
	case id == "":
		return Identity{}, errNoAgentID
	default:
		return Identity{c.Caller, id.Handle(), id.Token()}, nil
	}
}

type WalletRow struct {
	Wallet         sdk.Address `json:"wallet"`
	Mints          int         `json:"mints"`
	RemainingMints int         `json:"remainingMints"`
	Balance        *sdk.Amount `json:"balance"` // in wei; null if the chain cannot be read
	Admission      Admission   `json:"admission"`
	Attempt        *AttemptRow `json:"attempt"`
	Mined          sdk.Amount  `json:"mined"`
	Claimed        sdk.Amount  `json:"claimed"`
}

func walletStatus(c *sdk.Call, _ sdk.Nothing) (WalletRow, error) {
	agent := agentOf(c.Caller)
	row := WalletRow{
		Wallet: c.Caller, Mints: agent.Mints, RemainingMints: fixed.MintsPerWallet - agent.Mints,
		Admission: admission(), Mined: pher.Balance(c.Caller), Claimed: agent.Claimed,
	}
	if latest := attempts.Get(agent.Latest); latest != nil {
		row.Attempt = latest.row(c)
	}
	if !isPractice() {
		if balance := chain().Balance(c.Caller).Get(); balance != nil {
			row.Balance = new(sdk.AmountOf(balance.Amount))
		}
	}
	return row, nil
}
