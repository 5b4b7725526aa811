package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

const (
	usdc     = "0xa0b86991c6218b36c1d19d4a2e9eb0ce3606eb48"
	unlisted = "0x1111111111111111111111111111111111111111"
	million  = 1_000_000_000_000 // in USDC's base units
)

// The vault is the subject of each claim, and a party to each log.
var vault = sdktest.Address("vault")

func emit(token, event, data string) abi.Log {
	party := "0x" + vault.Word()
	return abi.Log{Address: token, Topics: []string{sdk.EventTopic(event), party, party}, Data: data}
}

func transfer(token string, units int64) abi.Log {
	return emit(token, "Transfer(address,address,uint256)", fmt.Sprintf("0x%064x", units))
}

func TestOnlyALargeAmountConfirms(t *testing.T) {
	const large = "Large Token Transfer"
	for name, c := range map[string]struct {
		chain, anomalyType string
		logs               []abi.Log
		verdict            slots.Verdict
		positions          []int
	}{
		"at the threshold":         {"Ethereum", large, []abi.Log{transfer(usdc, million)}, slots.Confirmed, []int{0}},
		"one unit under":           {"Ethereum", large, []abi.Log{transfer(usdc, million-1)}, slots.Refuted, nil},
		"small ones do not add up": {"Ethereum", large, []abi.Log{transfer(usdc, million/2), transfer(usdc, million/2)}, slots.Refuted, nil},
		"only the large log earns": {"Ethereum", large, []abi.Log{transfer(usdc, 1), transfer(unlisted, 1), transfer(usdc, million)}, slots.Confirmed, []int{2}},
		"an unlisted token":        {"Ethereum", large, []abi.Log{transfer(unlisted, million), transfer(usdc, 1)}, slots.Inconclusive, nil},
		"on another chain":         {"Celo", large, []abi.Log{transfer(usdc, million)}, slots.Inconclusive, nil},
		"no amount in the data":    {"Ethereum", large, []abi.Log{emit(usdc, "Transfer(address,address,uint256)", "0x")}, slots.Inconclusive, nil},
		"no such event":            {"Ethereum", large, nil, slots.Refuted, nil},
		"an endless approval": {
			"Ethereum", "Suspicious Approval", []abi.Log{emit(usdc, "Approval(address,address,uint256)", "0x"+strings.Repeat("f", 64))}, slots.Confirmed, []int{0},
		},
		"an anomaly with no size": {"Ethereum", "Proxy Implementation Changed", []abi.Log{emit(unlisted, "Upgraded(address)", "0x")}, slots.Confirmed, []int{0}},
	} {
		claim := slots.Claim{Chain: c.chain, Contract: vault, AnomalyType: c.anomalyType, Receipt: abi.Receipt{Logs: c.logs}}
		if got := sdktest.Rule[slots.Finding](t, nil, claim); got.Verdict != c.verdict || !slices.Equal(got.Logs, c.positions) {
			t.Errorf("%s: got %+v, want %s by the logs %v", name, got, c.verdict, c.positions)
		}
	}
}
