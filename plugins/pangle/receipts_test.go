package pangle_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/sdk-wasm/abi"
)

var chainIDs = map[string]uint64{
	"Ethereum": 1, "Base": 8453, "Arbitrum": 42161, "Optimism": 10, "Polygon": 137, "BNB Chain": 56, "Avalanche": 43114, "PulseChain": 369,
	"zkSync Era": 324, "Linea": 59144, "Scroll": 534352, "Blast": 81457, "Mantle": 5000, "Gnosis": 100, "Celo": 42220,
}

type recordedReceipt struct {
	Chain           string
	TransactionHash string
	Status          *string
	Logs            []abi.Log
}

func is(log abi.Log, signatures ...string) bool {
	return len(log.Topics) > 0 && slices.ContainsFunc(signatures, func(signature string) bool {
		return strings.EqualFold(log.Topics[0], crypto.Keccak256Hash([]byte(signature)).Hex())
	})
}

const (
	transferEvent = "Transfer(address,address,uint256)"
	v2Burn        = "Burn(address,uint256,uint256,address)"
	v3Burn        = "Burn(address,int24,int24,uint128,uint256,uint256)"
	v2Mint        = "Mint(address,uint256,uint256)"
	v3Mint        = "Mint(address,address,int24,int24,uint128,uint256,uint256)"
)

// looksLike gives the anomaly that a log's topic suggests to a careless reader.
func looksLike(log abi.Log) string {
	switch {
	case is(log, transferEvent):
		return transfer
	case is(log, v2Burn, v3Burn, "Sync(uint112,uint112)"):
		return removal
	case is(log, v2Mint, v3Mint):
		return addition
	case is(log, "Approval(address,address,uint256)"):
		return "Suspicious Approval"
	case is(log, "Upgraded(address)"):
		return "Proxy Implementation Changed"
	case is(log, "PairCreated(address,address,address,uint256)"):
		return "New Liquidity Pool Created"
	case is(log, "OwnershipTransferred(address,address)", "RoleGranted(bytes32,address,address)", "AdminChanged(address,address)"):
		return "Ownership / Admin Change"
	case is(log, "Swap(address,address,int256,int256,uint160,uint128,int24)"):
		return "Smart Money / Whale Accumulation"
	}
	return ""
}

// trapIn names what is wrong with taking a log for what it looks like, if anything is.
func trapIn(receipt recordedReceipt, log abi.Log) string {
	switch {
	case is(log, "Sync(uint112,uint112)"):
		return "a Sync alone"
	case is(log, transferEvent) && len(log.Topics) == 4:
		return "an NFT transfer"
	case receipt.Chain == "zkSync Era" && strings.HasSuffix(strings.ToLower(log.Address), "0000800a"):
		return "a gas payment"
	case is(log, v3Burn) && strings.Trim(log.Data[2:66], "0") == "":
		return "a burn of nothing"
	}
	return ""
}

// A report is a discovery of one anomaly on one emitter of a receipt.
type report struct {
	recordedReceipt
	contract, anomalyType, trap string
}

// reportsOn returns every trap that a receipt sets, and then one true report if it allows any.
// Which true one is rotated from receipt to receipt, so that every kind gets its turn.
func reportsOn(receipt recordedReceipt, turn int) (reports []report) {
	if receipt.Status != nil && *receipt.Status == "0x0" && len(receipt.Logs) > 0 {
		// With no log of a known kind, this anomaly would otherwise wait for the operator.
		return []report{{receipt, receipt.Logs[0].Address, "Tax or Blacklist Change", "a failed transaction"}}
	}
	var sound []report
	for _, log := range receipt.Logs {
		r := report{receipt, log.Address, looksLike(log), trapIn(receipt, log)}
		alsoTrue := slices.ContainsFunc(receipt.Logs, func(other abi.Log) bool {
			mentions := strings.Contains(strings.ToLower(other.Address+strings.Join(other.Topics, "")+other.Data), strings.ToLower(log.Address[2:]))
			return mentions && looksLike(other) == r.anomalyType && trapIn(receipt, other) == ""
		})
		if r.anomalyType != "" && r.trap == "" {
			sound = append(sound, r)
		} else if r.anomalyType != "" && !alsoTrue && !slices.ContainsFunc(reports, func(seen report) bool { return seen.contract == r.contract }) {
			reports = append(reports, r)
		}
	}
	if len(sound) > 0 {
		reports = append(reports, sound[turn%len(sound)])
	}
	return reports
}

func TestRealReceiptsPayTrueDiscoveriesAndNoTraps(t *testing.T) {
	records := chaintest.Recorded(t)
	nodes := map[string]*chaintest.Node{}
	n := startOffline(t, func(c *host.Config) {
		for name, id := range chainIDs {
			nodes[name] = chaintest.NewNode(t, id)
			c.Chains[name] = host.ChainConfig{RPC: host.URLs{nodes[name].URL}}
		}
	})

	tally, seen, paid := map[string]int{}, map[string]bool{}, 0
	for turn, record := range records {
		receipt := recordedReceipt{Chain: record.Chain}
		if err := json.Unmarshal(record.Receipt, &receipt); err != nil {
			t.Fatal(err)
		}
		if nodes[record.Chain] == nil || seen[receipt.TransactionHash] {
			continue
		}
		seen[receipt.TransactionHash] = true
		nodes[record.Chain].Add(record.Receipt, time.Now().Add(-time.Hour))
		a := n.join()
		earned := 0
		for _, r := range reportsOn(receipt, turn) {
			sent := a.Discover(r.anomalyType, r.contract, r.TransactionHash, object{"chain": r.Chain})
			hosttest.Eventually(t, "the report is judged", func() bool { return n.thread(sent).At("thread.evidence") != "pending" })
			want := "refuted"
			if r.trap == "" {
				want, earned = "confirmed", 10
				paid++
				tally["paid: "+r.anomalyType]++
			} else {
				tally["not paid: "+r.trap]++
			}
			if got := n.thread(sent).At("thread.evidence"); got != want {
				t.Errorf("%s on %s in %s %s (%s) is %s, want %s", r.anomalyType, r.contract, r.Chain, r.TransactionHash, r.trap, got, want)
			}
		}
		n.wantEarned(a, earned)
	}
	n.AsOperator().Get("/_skep/networks/pangle/balances/PANG/issuer").Is("balance", "-"+units(10*paid))
	t.Log(strings.TrimPrefix(fmt.Sprint(tally), "map"))
	// The one recorded burn of nothing is beside a real burn, so it sets no trap.
	if kinds := 8 + 4; len(tally) != kinds {
		t.Errorf("the receipts gave %d kinds of true report and trap, want %d", len(tally), kinds)
	}
}
