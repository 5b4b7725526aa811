package anomaly

import (
	"iter"
	"strings"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// event is a kind of log. If only is set, it must hold of the log as well.
type event struct {
	signature string
	only      func(abi.Log) bool
}

const taxChange = "Tax or Blacklist Change"

var (
	// ERC-721's Transfer has the same signature, and a fourth topic.
	tokenTransfer = event{"Transfer(address,address,uint256)", func(log abi.Log) bool { return len(log.Topics) == 3 }}
	adminChanged  = event{signature: "AdminChanged(address,address)"}
)

// Sync is in neither liquidity list: a pool emits it on every swap.
var anomalies = map[string][]event{
	"Large Token Transfer": {tokenTransfer},
	"Liquidity Removal": {
		{signature: "Burn(address,uint256,uint256,address)"},
		{"Burn(address,int24,int24,uint128,uint256,uint256)", burnsLiquidity},
	},
	"Liquidity Addition": {
		{signature: "Mint(address,uint256,uint256)"},
		{signature: "Mint(address,address,int24,int24,uint128,uint256,uint256)"},
	},
	"Suspicious Approval":                  {{signature: "Approval(address,address,uint256)"}},
	"Proxy Implementation Changed":         {{signature: "Upgraded(address)"}, adminChanged},
	"Significant Holder Threshold Crossed": {tokenTransfer},
	"Smart Money / Whale Accumulation": {
		tokenTransfer,
		{signature: "Swap(address,uint256,uint256,uint256,uint256,address)"},
		{signature: "Swap(address,address,int256,int256,uint160,uint128,int24)"},
	},
	"New Liquidity Pool Created": {
		{signature: "PairCreated(address,address,address,uint256)"},
		{signature: "PoolCreated(address,address,uint24,int24,address)"},
	},
	"Ownership / Admin Change": {
		{signature: "OwnershipTransferred(address,address)"},
		{signature: "RoleGranted(bytes32,address,address)"},
		adminChanged,
	},
}

// burnsLiquidity leaves out the burn of nothing with which a Uniswap V3 position collects its fees.
func burnsLiquidity(log abi.Log) bool {
	data := strings.TrimPrefix(log.Data, "0x")
	return len(data) >= wordDigits && !isZero(data[:wordDigits])
}

func eventsOf(anomalyType string, params *Params) (events []event) {
	if anomalyType != taxChange {
		return anomalies[anomalyType]
	}
	for _, signature := range params.Evidence.TaxEvents {
		events = append(events, event{signature: signature})
	}
	return events
}

// matcher returns a test of whether a log is one of the events.
func matcher(events []event) func(abi.Log) bool {
	byTopic := map[string]event{}
	for _, e := range events {
		byTopic[sdk.EventTopic(e.signature)] = e
	}
	return func(log abi.Log) bool {
		if len(log.Topics) == 0 {
			return false
		}
		e, listed := byTopic[strings.ToLower(log.Topics[0])]
		return listed && (e.only == nil || e.only(log))
	}
}

const wordDigits = 64

func isZero(word string) bool { return strings.TrimLeft(word, "0") == "" }

// arguments yields a log's topics and the words of its data, without 0x.
func arguments(log abi.Log) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, topic := range log.Topics {
			if !yield(strings.TrimPrefix(topic, "0x")) {
				return
			}
		}
		for data := strings.TrimPrefix(log.Data, "0x"); len(data) >= wordDigits && yield(data[:wordDigits]); {
			data = data[wordDigits:]
		}
	}
}
