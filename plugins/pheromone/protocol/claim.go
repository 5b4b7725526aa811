package main

import (
	"strings"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Claim lets a wallet mint an amount if it has so far claimed exactly Claimed. So of two
// claims for the same rewards only one can be used, even if a restore had both signed.
type Claim struct {
	Claimed   sdk.Amount  `json:"claimed"`
	Amount    sdk.Amount  `json:"amount"`
	Verifier  sdk.Address `json:"verifier"`
	Signature string      `json:"signature,omitempty"`
	Key       string      `json:"key"` // of the effect that signs it
}

// openClaim returns nil if the last one has been used, or is of a key that the host no longer signs with.
func (a *Agent) openClaim() *Claim {
	if a.Claim != nil && a.Claim.Claimed.Cmp(a.Claimed) == 0 && a.Claim.Verifier == verifier() {
		return a.Claim
	}
	return nil
}

// claimRewards leaves the ledger alone: a wallet's balance there is all that it has ever mined.
func claimRewards(c *sdk.Call, _ sdk.Nothing) (*Claim, error) {
	agent := agentOf(c.Caller)
	if open := agent.openClaim(); open != nil {
		return open, nil
	}
	claim := &Claim{Claimed: agent.Claimed, Amount: pher.Balance(c.Caller).Sub(agent.Claimed), Verifier: verifier()}
	if claim.Amount.Cmp(sdk.Amount{}) <= 0 {
		return nil, errNoRewards
	} else if claim.Amount.Cmp(params.Mining.MaxClaim) > 0 {
		claim.Amount = params.Mining.MaxClaim
	}
	// A key is done only once, and the same rewards are signed for again whenever the verifier changes.
	claim.Key = "claim/" + string(c.Caller) + "/" + claim.Claimed.String() + c.NewID("#")
	args := sdk.Args{"wallet": c.Caller, "claimed": claim.Claimed, "amount": claim.Amount}
	if denial := tokenContract.Sign(claim.Key, "Claim", args, claimSigned); denial != nil {
		return nil, sdk.Denied(c, denial)
	}
	agent.Claim = claim
	agents.Set(c.Caller, agent)
	return claim, nil
}

func noteClaimSignature(_ *sdk.Call, outcome abi.Outcome) error {
	wallet := sdk.Address(strings.Split(outcome.Key, "/")[1])
	changeAgent(wallet, func(agent *Agent) {
		switch {
		case agent.Claim == nil || agent.Claim.Key != outcome.Key: // another has taken its place
		case outcome.Done:
			agent.Claim.Signature = outcome.Signature
		default:
			agent.Claim = nil
		}
	})
	return nil
}

type ClaimRow struct {
	Claim *Claim `json:"claim"`
	Steps
}

func claimTransaction(c *sdk.Call, _ sdk.Nothing) (*ClaimRow, error) {
	claim := agentOf(c.Caller).openClaim()
	if claim == nil {
		return nil, errNoOpenClaim
	} else if claim.Signature == "" {
		return nil, errBusy.Because("the claim is being signed").RetryIn(time.Second)
	}
	return &ClaimRow{claim, send(tokenContract, "claim(uint256,uint256,bytes)", claim.Claimed, claim.Amount, claim.Signature)}, nil
}

func hearToken(_ *sdk.Call, e *Event) {
	changeAgent(e.Wallet, func(agent *Agent) { agent.Claimed = e.Total })
}
