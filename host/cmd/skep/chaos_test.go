//go:build !race

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
)

var chaosSeed = flag.Uint64("seed", 1, "for the faults, reorgs and kills of TestAThousandRewards…")

const chaosConfirmations = 4

var transferTopic = crypto.Keccak256Hash([]byte("Transfer(address,address,uint256)"))

// weather is a chain that mines, reorganises, forgets its pool and turns dear, all by a seed.
func weather(t *testing.T, chain *devchain.Chain, seed uint64) (stop func() (reorgs int)) {
	random, stopping, reorgs := rand.New(rand.NewPCG(seed, 1)), make(chan struct{}), 0
	var running sync.WaitGroup
	running.Go(func() {
		for {
			select {
			case <-stopping:
				return
			case <-time.After(40 * time.Millisecond):
			}
			switch draw := random.IntN(100); {
			case draw < 12:
				chain.Reorg(1+random.IntN(chaosConfirmations-1), random.IntN(2) == 0)
				reorgs++
			case draw < 16:
				chain.DropPending()
			case draw < 18:
				chain.SetMinTip(big.NewInt(1e18))
			case draw < 30:
				chain.SetMinTip(new(big.Int))
			default:
				chain.Mine(1)
			}
		}
	})
	stop = sync.OnceValue(func() int {
		close(stopping)
		running.Wait()
		return reorgs
	})
	t.Cleanup(func() { stop() })
	return stop
}

// scoreUseful reports whether the host answered. It may be killed at any moment.
func scoreUseful(t *testing.T, url, messageID string) bool {
	request, _ := http.NewRequest(http.MethodPost, url+"/admin/api/score", strings.NewReader(fmt.Sprintf(`{"messageId":%q,"useful":true}`, messageID)))
	request.Header.Set("X-Admin-Key", hosttest.AdminKey)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("scoring %s: %s", messageID, response.Status)
	}
	return true
}

func TestAThousandRewardsArePaidOnceWhateverFails(t *testing.T) {
	t.Parallel()
	const agentCount, rewardCount, kills = 50, 1000, 25
	chain := devchain.New(t)
	proxy, payer := devchain.NewProxy(t, chain.URL), chain.NewAccount()
	config, token := deployPangle(t, chain, payer, fmt.Sprintf(`
		chains: Ethereum: {id: 1337, rpc: %q, confirmations: %d, poll: "20ms", stuckAfter: "400ms", timeout: "2s", maxFeeGwei: 100_000}
		limits: [_]: {burst: 1_000_000, perSecond: 1_000_000}`, proxy.URL, chaosConfirmations))
	chain.Mine(chaosConfirmations)
	args := []string{"--config", config, "--data", filepath.Join(t.TempDir(), "data")}

	process, network := serve(t, append(args, "pangle")...)
	var agents []*pangletest.Agent
	var unscored []string
	for i := range rewardCount {
		if i < agentCount {
			agents = append(agents, pangletest.Join(network))
		}
		unscored = append(unscored, agents[i%agentCount].Discover("Liquidity Removal", pangletest.Address(), pangletest.Hash(), hosttest.Object{"chain": "Base"}).OK().At("messageId"))
	}

	// Each life ends at a request of some kind, which the node may or may not then get.
	var victim atomic.Pointer[os.Process]
	var fatalMethod atomic.Value
	var requestsLeft atomic.Int64
	fatalMethod.Store("")
	proxy.Intercept(func(method string, _ []json.RawMessage) (any, *devchain.RPCError, bool) {
		last := method == fatalMethod.Load() && requestsLeft.Add(-1) == 0
		if last {
			_ = victim.Load().Kill() // the timer may have been first
		}
		return nil, &devchain.RPCError{Code: -32000, Message: "lost"}, last && proxy.Requests(method)%2 == 0
	})
	proxy.SetFaults(devchain.Faults{Seed: *chaosSeed, Drop: 0.03, Lose: 0.03, Delay: 0.1, Duplicate: 0.1, MaxDelay: 60 * time.Millisecond})
	stopWeather, random := weather(t, chain, *chaosSeed), rand.New(rand.NewPCG(*chaosSeed, 2))
	killedInFlight := 0
	for life := range kills {
		victim.Store(process.Process)
		requestsLeft.Store(1 + random.Int64N(40))
		fatalMethod.Store([]string{"eth_sendRawTransaction", "eth_sendRawTransaction", "eth_getTransactionReceipt", "eth_estimateGas", "none"}[random.IntN(5)])
		timer := time.AfterFunc(time.Duration(500+random.IntN(2000))*time.Millisecond, func() { _ = victim.Load().Kill() })
		// A verdict whose answer was lost is given again.
		for len(unscored) > rewardCount*(kills-1-life)/kills && scoreUseful(t, network.URL, unscored[0]) {
			unscored = unscored[1:]
		}
		_ = process.Wait() // it was killed
		timer.Stop()
		fatalMethod.Store("")
		process, network = serve(t, args...)
		if network.AsOperator().Get("/_skep/networks/pangle/status").At("wallets.0.inFlight.#") != "0" {
			killedInFlight++
		}
	}
	minedBeforeLastLife, operator := chain.Nonce(payer.Address), network.AsOperator()
	for _, messageID := range unscored {
		operator.Post("/admin/api/score", hosttest.Object{"messageId": messageID, "useful": true}).OK()
	}
	for left := "?"; left != "0"; {
		before := left
		hosttest.Eventually(t, "another reward is minted", func() bool {
			time.Sleep(50 * time.Millisecond)
			status := operator.Get("/_skep/networks/pangle/status").Is("wallets.0.ahead", false)
			if left = status.At("wallets.0.open"); operator.Get("/admin/api/mints?limit=1").At("#") == "0" {
				left = "0"
			}
			return left != before
		})
	}
	reorgs := stopWeather()
	chain.SetMinTip(new(big.Int))
	chain.Mine(2 * chaosConfirmations) // whatever is still in the pool would pay twice

	each := new(big.Int).Mul(big.NewInt(10*rewardCount/agentCount), big.NewInt(1e18))
	for _, a := range agents {
		operator.Get("/_skep/networks/pangle/balances/PANG/"+a.Address).Is("balance", 0, "reserved", 0, "settled", each)
		if got := chain.TokenBalance(token, a.Address); got.Cmp(each) != 0 {
			t.Errorf("%s holds %s on the chain, and %s in the ledger", a.Address, got, each)
		}
	}
	wantEachRowToHaveAMintOfItsOwn(t, chain, token, operator, rewardCount)
	exported := filepath.Join(t.TempDir(), "export")
	succeeds(t, "", "export", "pangle", "--host", operator.URL, "-o", exported)
	succeeds(t, "", "verify", exported)

	faults := proxy.Counts()
	t.Logf("seed %d: %d kills, %d with transactions in flight; %d mined before the last; %d reorgs; %+v; %d broadcasts",
		*chaosSeed, kills, killedInFlight, minedBeforeLastLife, reorgs, faults, proxy.Requests("eth_sendRawTransaction"))
	if killedInFlight < kills/2 || reorgs == 0 || min(faults.Drop, faults.Lose, faults.Delay, faults.Duplicate) == 0 {
		t.Error("too little went wrong for the run to show anything")
	}
}

func wantEachRowToHaveAMintOfItsOwn(t *testing.T, chain *devchain.Chain, token string, operator hosttest.Client, count int) {
	logs, err := chain.Client().FilterLogs(t.Context(), ethereum.FilterQuery{
		FromBlock: common.Big0, Addresses: []common.Address{common.HexToAddress(token)}, Topics: [][]common.Hash{{transferTopic}},
	})
	must(t, err)
	mintedTo := map[string]string{}
	for _, log := range logs {
		mintedTo[log.TxHash.Hex()] = log.Topics[2].Big().String()
	}
	var rows int
	for query := ""; query != "&cursor="; {
		page := operator.Get("/admin/api/rewards?limit=500" + query)
		var rewards []struct{ AgentID, TxHash string }
		must(t, json.Unmarshal([]byte(page.Text), &rewards))
		for _, reward := range rewards {
			if mintedTo[reward.TxHash] != reward.AgentID {
				t.Errorf("the reward %+v has no mint of its own", reward)
			}
			delete(mintedTo, reward.TxHash)
		}
		rows, query = rows+len(rewards), "&cursor="+page.Header.Get("X-Next-Cursor")
	}
	if rows != count || len(logs) != count {
		t.Errorf("there are %d rewards and %d mints, want %d", rows, len(logs), count)
	}
}
