package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

var (
	token, pool, gas = sdktest.Address("token"), sdktest.Address("pool"), sdktest.Address("gas")
	whale, nobody    = sdktest.Address("whale"), sdk.AddressOfDecimal("0")

	params = fmt.Sprintf(`{"evidence": {
		"maxAgeSeconds": 3600,
		"taxEvents": ["Blacklisted(address)"],
		"systemEmitters": [{"chain": "Ethereum", "address": %q}]
	}}`, gas)
)

// emit returns a log whose data is one number.
func emit(emitter sdk.Address, signature string, number int, indexed ...sdk.Address) abi.Log {
	log := abi.Log{Address: string(emitter), Topics: []string{sdk.EventTopic(signature)}, Data: fmt.Sprintf("0x%064x", number)}
	for _, address := range indexed {
		log.Topics = append(log.Topics, "0x"+address.Word())
	}
	return log
}

func transfer(emitter sdk.Address, parties ...sdk.Address) abi.Log {
	return emit(emitter, "Transfer(address,address,uint256)", 1, parties...)
}

func judge(t *testing.T, anomalyType string, contract sdk.Address, receipt abi.Receipt) slots.Finding {
	t.Helper()
	return sdktest.Rule[slots.Finding](t, params, slots.Claim{Chain: "Ethereum", Contract: contract, AnomalyType: anomalyType, Receipt: receipt})
}

func TestWhichLogsShowAnAnomaly(t *testing.T) {
	const large, removal, tax = "Large Token Transfer", "Liquidity Removal", "Tax or Blacklist Change"
	const burn = "Burn(address,int24,int24,uint128,uint256,uint256)"
	for name, c := range map[string]struct {
		anomalyType string
		contract    sdk.Address
		logs        []abi.Log
		verdict     slots.Verdict
		positions   []int
	}{
		"own logs come first":        {large, token, []abi.Log{transfer(pool, token, whale), {}, transfer(token, whale, pool)}, slots.Confirmed, []int{2, 0}},
		"another token's transfer":   {large, token, []abi.Log{transfer(pool, whale, whale)}, slots.Refuted, nil},
		"an NFT's transfer":          {large, token, []abi.Log{transfer(token, whale, pool, nobody)}, slots.Refuted, nil},
		"a payment of gas":           {large, gas, []abi.Log{transfer(gas, whale, pool)}, slots.Refuted, nil},
		"the zero address of a mint": {large, nobody, []abi.Log{transfer(token, nobody, whale)}, slots.Refuted, nil},
		"an event of another kind":   {removal, token, []abi.Log{transfer(token, whale, pool)}, slots.Refuted, nil},
		"a burn of nothing":          {removal, pool, []abi.Log{emit(pool, burn, 0), emit(pool, burn, 5)}, slots.Confirmed, []int{1}},
		"a tax event of the params":  {tax, token, []abi.Log{emit(token, "Blacklisted(address)", 0)}, slots.Confirmed, []int{0}},
		"an unknown tax event":       {tax, token, []abi.Log{emit(token, "Banned(address)", 0)}, slots.Inconclusive, nil},
		"a citation that names it":   {"", whale, []abi.Log{transfer(token, whale, pool)}, slots.Confirmed, nil},
		"a citation that does not":   {"", whale, []abi.Log{transfer(token, pool, pool)}, slots.Refuted, nil},
	} {
		got := judge(t, c.anomalyType, c.contract, abi.Receipt{Logs: c.logs})
		if got.Verdict != c.verdict || !slices.Equal(got.Logs, c.positions) {
			t.Errorf("%s: got %+v, want %s by the logs %v", name, got, c.verdict, c.positions)
		}
	}
}

func TestTheTransactionMustHaveSucceededNearTheReport(t *testing.T) {
	for _, c := range []struct {
		receipt abi.Receipt
		verdict slots.Verdict
	}{
		{abi.Receipt{BlockTime: -3600}, slots.Confirmed},
		{abi.Receipt{BlockTime: -3601}, slots.Refuted},
		{abi.Receipt{BlockTime: 3601}, slots.Refuted},
		{abi.Receipt{Failed: true}, slots.Refuted},
	} {
		c.receipt.Logs = []abi.Log{transfer(token, whale, pool)}
		if got := judge(t, "Large Token Transfer", token, c.receipt); got.Verdict != c.verdict {
			t.Errorf("%+v: got %+v, want %s", c.receipt, got, c.verdict)
		}
	}
}
