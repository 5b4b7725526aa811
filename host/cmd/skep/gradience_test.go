//go:build !race

package main

import (
	"bytes"
	"fmt"
	"math/big"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/internal/hosttest"
)

// The parts share a host, as each start takes a second.
func TestGradienceKeepsExactBooksOnAChain(t *testing.T) {
	t.Parallel()
	w := newGradienceWorld(t)
	w.serve()
	w.playThePublishedExample()
	w.chat()
	w.hireAnOutsideAgent()
	w.payOutRevenue(w.runFiftyJobsThroughKills())
	w.verifyTheHistory()
}

func (w *gradienceWorld) playThePublishedExample() {
	defer w.mine()()
	w.network.Get("/api/agents").Is("orchestrator.address", orchestrator, "price-oracle.address", priceOracle, "trade-strategy.address", tradeStrategy)
	caller := w.newCaller()
	caller.Post("/api/a2a", `{"budget": 1`).Refusal(400, "bad_json")
	started := caller.order("/api/a2a", `"symbol": "ETH", "budget": 1.0, "type": "auto_trade", "threshold": 0, "riskLevel": "medium"`).Is("status", "running")
	job := w.awaitJob(started.At("jobId")).Is(
		"status", "completed", "result.currentPrice", 2167.42, "result.priceSource", "binance", "result.action", "BUY",
		"result.conditionMet", true, "result.totalSpent", "0.0060", "result.refunded", "0.9940", "result.payments.#", 4)
	for i, units := range []int64{1_000_000, 1000, 5000, 994_000} {
		at := fmt.Sprint("result.payments.", i, ".")
		receipt, err := w.chain.Client().TransactionReceipt(w.t.Context(), common.HexToHash(job.At(at+"txHash")))
		must(w.t, err)
		transfer := receipt.Logs[len(receipt.Logs)-1]
		job.Is(at+"blockNumber", receipt.BlockNumber, at+"from", common.BytesToAddress(transfer.Topics[1][:]), at+"to", common.BytesToAddress(transfer.Topics[2][:]))
		if got := new(big.Int).SetBytes(transfer.Data); got.Int64() != units {
			w.t.Errorf("payment %d is of %s, want %d", i, got, units)
		}
	}
	w.wantUSDC(caller.address, callersFunds-6000)

	confirm := "/tasks/" + caller.order("/api/a2a", `"budget": 101`).Is("status", "pending_confirmation").At("jobId") + "/confirm"
	caller.Post(confirm, "").Refusal(400, "invalid_input")
	caller.Post(confirm, `{"approved": true`).Refusal(400, "bad_json")
	caller.Post(confirm, `{"approved": false}`).Is("status", "rejected")
}

func (w *gradienceWorld) chat() {
	session := w.network.Post("/api/deploy", `{"template": "orchestrator"}`).At("sessionId")
	w.network.Post("/agent/chat/"+session, `{"message": "Hello."}`).Is("reply", "You gave me Bearer "+strings.Repeat("*", len(modelCredential))+".")
	w.network.Post("/agent/chat/unknown", `{"message": "Hello."}`).Refusal(401, "unknown_session")
}

// runFiftyJobsThroughKills returns what the two agents have earned in all.
func (w *gradienceWorld) runFiftyJobsThroughKills() (earned map[string]int64) {
	const callerCount, jobCount, kills = 5, 50, 3
	kinds := []struct {
		order, status string
		strategyFee   int64
	}{
		{`"symbol": "ETH", "type": "auto_trade"`, "completed", 5000},
		{`"symbol": "ETH", "type": "price_alert", "threshold": 9000`, "completed", 0},
		{`"symbol": "BTC", "type": "price_only"`, "completed", 0},
		{`"symbol": "SOL", "type": "auto_trade"`, "failed", 0},
		{`"symbol": "BNB", "type": "auto_trade"`, "failed", 5000},
	}
	var callers []gradienceCaller
	for range callerCount {
		callers = append(callers, w.newCaller())
	}
	w.sourcesFail.Store(true)
	random, spent := rand.New(rand.NewPCG(*chaosSeed, 3)), map[string]int64{}
	earned = map[string]int64{priceOracle: 1000, tradeStrategy: 5000} // by the published example
	var jobs []string
	for i := range jobCount { // nothing is mined yet, so all are under way at once
		caller, kind := callers[random.IntN(callerCount)], kinds[i%len(kinds)]
		jobs = append(jobs, caller.order("/api/a2a", fmt.Sprintf(`%s, "budget": 1.%06d`, kind.order, random.IntN(1e6))).OK().At("jobId"))
		spent[caller.address] += 1000 + kind.strategyFee
		earned[priceOracle] += 1000
		earned[tradeStrategy] += kind.strategyFee
	}

	defer w.mine()()
	for range kills { // 120 transactions or more are still to be sent
		w.fuse.Store(15 + random.Int64N(21))
		hosttest.Eventually(w.t, "the fuse has burnt down", func() bool { return w.fuse.Load() <= 0 })
		_ = w.process.Wait() // it was killed
		w.serve()
	}
	for i, id := range jobs {
		if job := w.awaitJob(id).Is("status", kinds[i%len(kinds)].status); job.At("result.symbol") == "BTC" {
			job.Is("result.priceSource", "uniswap", "result.currentPrice", 62500)
		}
	}
	w.chain.Mine(3) // whatever is still in the pool would pay twice
	for _, caller := range callers {
		w.wantUSDC(caller.address, callersFunds-spent[caller.address])
	}
	w.wantUSDC(orchestrator, 0)
	return earned
}

func (w *gradienceWorld) payOutRevenue(earned map[string]int64) {
	defer w.mine()()
	for agent, wallet := range map[string]string{"price-oracle": priceOracle, "trade-strategy": tradeStrategy} {
		w.wantUSDC(wallet, earned[wallet])
		w.network.AsOperator().Post("/admin/agents/"+agent+"/distribute", nil).OK()
		hosttest.Eventually(w.t, "both payouts are confirmed", func() bool {
			return strings.Count(w.network.Get("/api/agents/"+agent+"/revenue").Text, "txHash") == 2
		})
		w.wantUSDC(wallet, earned[wallet]/10)
	}
	total := earned[priceOracle] + earned[tradeStrategy]
	w.wantUSDC(w.owner.Address, total*7/10)
	w.wantUSDC(w.platform.Address, total*2/10)
}

func (w *gradienceWorld) verifyTheHistory() {
	interrupt(w.t, w.process)
	history := filepath.Join(w.t.TempDir(), "export")
	succeeds(w.t, "", "export", "gradience", "--data", w.data, "--secrets", "-o", history)
	succeeds(w.t, "", "verify", history)
	plain := unpackExport(w.t, history)
	if !bytes.Contains(plain, []byte("You gave me")) {
		w.t.Error("the search does not even find the model's words")
	}
	for _, secret := range []string{gradienceMaster[2:], orchestratorKey, string(common.FromHex(orchestratorKey)), modelCredential} {
		if bytes.Contains(plain, []byte(secret)) {
			w.t.Errorf("the history holds %q", secret)
		}
	}
}
