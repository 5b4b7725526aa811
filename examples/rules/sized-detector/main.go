// This detector confirms an anomaly of size only if a log shows a large amount.
// One whose size it cannot tell is left to the operator.
package main

import (
	"math/big"
	"slices"
	"strings"

	"github.com/skephost/skep/plugins/pangle/anomaly"
	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

var anomaliesOfSize = []string{"Large Token Transfer", "Suspicious Approval", "Smart Money / Whale Accumulation"}

type token struct {
	chain   string
	address sdk.Address
}

// The least that is large. A rule cannot add to its network's params, so new thresholds are a new version of the rule.
var thresholds = map[token]sdk.Amount{
	{"Ethereum", "0xa0b86991c6218b36c1d19d4a2e9eb0ce3606eb48"}: sdk.Tokens(1_000_000, 6), // USDC
	{"Ethereum", "0xdac17f958d2ee523a2206206994597c13d831ec7"}: sdk.Tokens(1_000_000, 6), // USDT
	{"Ethereum", "0xc02aaa39b223fe8d0a0e5c4f27ead9083c756cc2"}: sdk.Tokens(300, 18),      // WETH
	{"Base", "0x833589fcd6edb6e08f4c7c32d4f71b54bda02913"}:     sdk.Tokens(250_000, 6),   // USDC
}

func init() { sdk.Rule(detect) }
func main() {}

func detect(params *anomaly.Params, claim *slots.Claim) slots.Finding {
	finding := anomaly.Detect(params, claim)
	if finding.Verdict != slots.Confirmed || !slices.Contains(anomaliesOfSize, claim.AnomalyType) {
		return finding
	}
	var large []int
	allKnown := true
	for _, position := range finding.Logs {
		isLarge, known := weigh(claim.Chain, claim.Receipt.Logs[position])
		if allKnown = allKnown && known; isLarge {
			large = append(large, position)
		}
	}
	switch {
	case len(large) > 0:
		return slots.Finding{Verdict: slots.Confirmed, Logs: large, Reason: "an amount reaches its token's threshold"}
	case allKnown:
		return slots.Finding{Verdict: slots.Refuted, Reason: "every amount is under its token's threshold"}
	}
	return slots.Finding{Verdict: slots.Inconclusive, Reason: "no threshold says whether the amount is large"}
}

// weigh reads a listed token's Transfer or Approval, whose data is the amount and nothing else.
func weigh(chain string, log abi.Log) (isLarge, known bool) {
	threshold, listed := thresholds[token{chain, sdk.AddressOf(log.Address)}]
	digits := strings.TrimPrefix(log.Data, "0x")
	if !listed || len(digits) != 64 {
		return false, false
	}
	units, known := new(big.Int).SetString(digits, 16)
	return known && units.Cmp(threshold.Int()) >= 0, known
}
