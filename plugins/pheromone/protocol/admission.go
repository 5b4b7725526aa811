package main

import sdk "github.com/skephost/skep/sdk-wasm"

// Collection is how the mint stands on the chain.
type Collection struct {
	Minted      int64       `json:"minted"` // counted at commit
	Revealed    int64       `json:"revealed"`
	Mint        sdk.Address `json:"mint"` // the contract that may commit
	Switches    Switches    `json:"switches"`
	OpenedEarly bool        `json:"openedEarly"` // the colonies
}

// Switches is what the Mint contract's owner has set.
type Switches struct {
	Paused    bool        `json:"paused"`
	Admission bool        `json:"admission"`
	Verifier  sdk.Address `json:"verifier"`
	Guardian  sdk.Address `json:"guardian"`
	Keeper    sdk.Address `json:"keeper"`
}

var collection = sdk.NewItem[Collection]("collection")

type Admission struct {
	Open   bool   `json:"open"`
	Reason string `json:"reason,omitempty"`
}

const soldOut = "sold_out"

// admission is closed whenever a win could not be minted, so that nobody solves a trail for nothing.
func admission() Admission {
	switch state := collection.Get(); {
	case isPractice():
		return Admission{Open: true}
	case state.Minted >= fixed.Supply:
		return Admission{Reason: soldOut}
	case state.Mint == "" || state.Switches.Verifier == "":
		return Admission{Reason: "not_deployed"}
	case state.Mint != mintContract.Address():
		return Admission{Reason: "mint_replaced"}
	case state.Switches.Paused:
		return Admission{Reason: "paused"}
	case !state.Switches.Admission:
		return Admission{Reason: "closed"}
	case state.Switches.Verifier != verifier():
		return Admission{Reason: "other_verifier"}
	}
	return Admission{Open: true}
}

func mayMint(agent *Agent) error {
	switch state := admission(); {
	case state.Reason == soldOut:
		return errSoldOut
	case agent.Mints >= fixed.MintsPerWallet:
		return errNoQuota
	case !state.Open:
		return errClosed.With("reason", state.Reason)
	}
	return nil
}

// admit says why an agent may not begin an attempt now.
func admit(c *sdk.Call, agent *Agent) error {
	if err := mayMint(agent); err != nil {
		return err
	} else if wait := agent.Starts.wait(c, params.Attempts.PerWalletPerDay); wait > 0 {
		return errDailyLimit.RetryIn(wait.duration())
	} else if wait := agent.RestUntil - now(c); wait > 0 {
		return errResting.RetryIn(wait.duration())
	}
	return nil
}

type ProtocolRow struct {
	Practice  bool      `json:"practice"`
	Rules     []string  `json:"rules"`
	Admission Admission `json:"admission"`

	Supply         int64 `json:"supply"`
	Minted         int64 `json:"minted"`
	Revealed       int64 `json:"revealed"`
	MintsPerWallet int   `json:"mintsPerWallet"`

	Level    LevelRow   `json:"level"`
	Schedule []LevelRow `json:"schedule"`

	ChainID   uint64            `json:"chainId,omitempty"`
	Contracts map[string]string `json:"contracts,omitempty"`
	Verifier  sdk.Address       `json:"verifier,omitempty"`
	Guardian  sdk.Address       `json:"guardian,omitempty"`
	Keeper    sdk.Address       `json:"keeper,omitempty"`
}

var rules = []string{
	"Each attempt has a map of its own: nodes joined by one-way, weighted edges, in fragments of 64 nodes.",
	"A route passes if it goes from the nest back to it, meets each waypoint once and in order, takes no edge of a forbidden type, and costs at most maxCost.",
	"The read budget may not cover the map. Searching leg by leg, cheapest known path first, and reading a fragment only to expand one of its nodes, always stays within it.",
	"One route is graded for each attempt, up to its deadline.",
	"A win can be minted by the wallet that holds the Agent ID, while ants are left. It reserves none.",
}

func protocolInfo(_ *sdk.Call, _ sdk.Nothing) (ProtocolRow, error) {
	state, at := collection.Get(), sdk.Deployment()
	return ProtocolRow{
		Practice: isPractice(), Rules: rules, Admission: admission(),
		Supply: fixed.Supply, Minted: state.Minted, Revealed: state.Revealed, MintsPerWallet: fixed.MintsPerWallet,
		Level: levelAfter(state.Minted), Schedule: schedule(),
		ChainID: at.ChainID, Contracts: at.Contracts,
		Verifier: state.Switches.Verifier, Guardian: state.Switches.Guardian, Keeper: state.Switches.Keeper,
	}, nil
}
