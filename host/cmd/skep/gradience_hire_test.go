//go:build !race

package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"math/big"
	"net/http/httptest"
	"path/filepath"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/examples/gradience"
	"github.com/skephost/skep/examples/gradience/sentiment"
	"github.com/skephost/skep/internal/hosttest"
)

type outsideAgent struct {
	service gradience.Service
	config  gradience.Config
}

func (w *gradienceWorld) host(o outsideAgent) (*gradience.Agent, hosttest.Client) {
	server := httptest.NewUnstartedServer(nil)
	o.config.Endpoint = "http://" + server.Listener.Addr().String()
	agent, err := gradience.Open(w.t.Context(), o.service, o.config)
	must(w.t, err)
	server.Config.Handler = agent.Handler()
	server.Start()
	w.t.Cleanup(agent.Close)
	w.t.Cleanup(server.Close)
	return agent, hosttest.Client{T: w.t, URL: server.URL}
}

func (w *gradienceWorld) hireAnOutsideAgent() {
	var works atomic.Int64
	var asSent atomic.Pointer[string]
	honest := outsideAgent{sentiment.Service, gradience.Config{
		MasterKey: rand.Text() + rand.Text(), Answers: w.t.TempDir(), Network: w.network.URL, RPC: w.chain.URL, USDC: common.HexToAddress(w.usdc),
	}}
	honest.service.Work = func(ctx context.Context, task json.RawMessage) (any, error) {
		works.Add(1)
		asSent.Store(new(string(task)))
		return sentiment.Service.Work(ctx, task)
	}
	agent, endpoint := w.host(honest)
	caller := w.newCaller()
	hire := func() hosttest.Reply {
		return caller.order("/api/hire", `"agentId": 1, "task": { "weight": 1.50, "text": "ETH \u0073urges <&> \"é\" \u2028" }`)
	}

	stopMining := w.mine()
	w.register(agent)
	hire().Refusal(409, "not_hireable").Says("the charter does not list its endpoint")
	w.listInTheCharter(endpoint.URL)
	first, second := hire().OK().At("jobId"), hire().OK().At("jobId")
	fee := w.awaitJob(first).Is("status", "completed", "result.totalSpent", "0.0020").At("result.payments.1.txHash")
	w.awaitJob(second).Is("status", "completed")
	stopMining()
	w.wantUSDC(agent.Address.Hex(), 4000)
	w.wantUSDC(caller.address, callersFunds-4000)
	answer := caller.Get("/api/a2a/"+first+"/answer").Is("result.sentiment", "bullish", "agentAddress", agent.Address, "txHash", fee)

	assignment := func(job, task string) string {
		return fmt.Sprintf(`{"jobId": %q, "task": %s, "txHash": %q}`, job, task, fee)
	}
	task := *asSent.Load()
	for phrase, replayed := range map[string]string{
		"another task":       assignment(first, `{"text":"More, please."}`),
		"not this job's fee": assignment(second, task),
		"no such job":        assignment("a2a_1_00000000", task),
	} {
		endpoint.Post("/task", replayed).Says("not paid", phrase)
	}
	for _, c := range []struct {
		differs func(*outsideAgent)
		phrase  string
	}{
		{func(*outsideAgent) {}, answer.Text}, // as after a restart
		{func(o *outsideAgent) { o.config.Answers = w.t.TempDir() }, "the job is over"},
		{func(o *outsideAgent) { o.service.Name = "neighbour" }, "does not bring this agent"},
		{func(o *outsideAgent) { o.service.Fee = "0.002001" }, "does not bring this agent"},
		{func(o *outsideAgent) { o.config.USDC = common.HexToAddress(w.registry) }, "does not bring this agent"},
	} {
		other := honest
		c.differs(&other)
		_, endpoint := w.host(other)
		endpoint.Post("/task", assignment(first, task)).Says(c.phrase)
	}
	if works.Load() != 2 {
		w.t.Errorf("for two fees the agent worked %d times", works.Load())
	}
}

func (w *gradienceWorld) register(agent *gradience.Agent) {
	w.chain.Fund(agent.Address.Hex(), big.NewInt(1e18))
	for range 2 {
		id, err := agent.Register(w.t.Context(), common.HexToAddress(w.registry))
		if must(w.t, err); id.Int64() != 1 {
			w.t.Fatalf("the agent's id is %s", id)
		}
	}
	hosttest.Eventually(w.t, "the agent is listed", func() bool { return w.network.Get("/api/agents").At("sentiment.address") == agent.Address.Hex() })
}

func (w *gradienceWorld) listInTheCharter(endpoint string) {
	charter, change := writeConfig(w.t, fmt.Sprintf(`services: sentiment: {url: %q, posts: [{window: "24h", total: "10"}]}`, endpoint)), filepath.Join(w.t.TempDir(), "change")
	succeeds(w.t, "", "propose", "gradience", "--charter", charter, "--no-replay", "--host", w.network.URL, "-o", change)
	succeeds(w.t, "", "sign", change, "--key", filepath.Join(w.data, "operator.key"), "--yes")
	succeeds(w.t, "", "apply", change, "--host", w.network.URL)
	hosttest.Eventually(w.t, "the agent can be hired", func() bool { return w.network.Get("/api/agents").At("sentiment.fee") == "0.002 USDC" })
}
