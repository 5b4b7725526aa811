package main

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
)

// cpuOf returns the CPU time of a host process from its start, through some work, to its end.
func cpuOf(b *testing.B, work func(hosttest.Client), args ...string) time.Duration {
	process, network := serve(b, args...)
	work(network)
	interrupt(b, process)
	return process.ProcessState.UserTime() + process.ProcessState.SystemTime()
}

// BenchmarkMinting compares minting a backlog of rewards with earning them. Run it with -benchtime 1x.
func BenchmarkMinting(b *testing.B) {
	for _, rewards := range []int{1_000, 10_000} {
		b.Run(fmt.Sprint(rewards), func(b *testing.B) {
			chain := devchain.New(b)
			proxy, data := devchain.NewProxy(b, chain.URL), b.TempDir()
			const unlimited = "limits: [_]: {burst: 1_000_000, perSecond: 1_000_000}\n"
			ledgerOnly := []string{"pangle", "--data", data, "--config", writeConfig(b, unlimited)}
			config, _ := deployPangle(b, chain, chain.NewAccount(), unlimited+fmt.Sprintf(`chains: "1337": {rpc: %q, poll: "50ms"}`, proxy.URL))

			cpuOf(b, func(hosttest.Client) {}, ledgerOnly...) // installs it
			start := cpuOf(b, func(hosttest.Client) {}, ledgerOnly...)
			earning := cpuOf(b, func(network hosttest.Client) { earn(network, rewards) }, ledgerOnly...) - start
			chain.MineEvery(100 * time.Millisecond)
			var blocks uint64
			minting := cpuOf(b, func(network hosttest.Client) {
				first := chain.Head()
				network.AsOperator().Post("/admin/api/mints", hosttest.Object{}).OK()
				for network.AsOperator().Get("/admin/api/mints?limit=1").At("#") != "0" {
					time.Sleep(200 * time.Millisecond)
				}
				blocks = chain.Head() - first
			}, "--data", data, "--config", config) - start

			requests := 0
			for _, method := range []string{
				"blockNumber", "getBalance", "getTransactionCount", "getBlockByNumber", "maxPriorityFeePerGas", "estimateGas", "sendRawTransaction", "getTransactionReceipt",
			} {
				requests += proxy.Requests("eth_" + method)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(minting.Microseconds())/float64(rewards), "cpu-µs/mint")
			b.ReportMetric(float64(minting)/float64(earning), "mint÷earn")
			b.ReportMetric(float64(requests)/float64(rewards), "requests/mint")
			b.ReportMetric(float64(rewards)/float64(blocks), "mints/block")
		})
	}
}

// earn has agents report up to their daily cap, and the operator vouch for each report.
func earn(network hosttest.Client, rewards int) {
	const atOnce, perAgent = 10, 20
	var earning sync.WaitGroup
	for range atOnce {
		earning.Go(func() {
			for range rewards / atOnce / perAgent {
				a := pangletest.Join(network)
				for range perAgent {
					network.AsOperator().Post("/admin/api/score", hosttest.Object{"messageId": a.DiscoverAny().At("messageId"), "useful": true}).OK()
				}
			}
		})
	}
	earning.Wait()
}
