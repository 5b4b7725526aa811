package server

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/skephost/skep/internal/pangletest"
)

const (
	discoveryReward = 10  // whole PANG
	pageSize        = 100 // rows
)

// workload is one kind of request to Pangle.
type workload struct {
	name    string
	weight  int // a round makes this many times fewer of these calls than of the cheap ones
	prepare func(*members, *agent) call
	finish  func(*members) error // may be nil
}

// The order matters: contribute meets the emptiest network, and the reads find threads and rewards.
var workloads = []workload{
	{name: contributeName, weight: 1, prepare: (*members).contribute},
	{name: "contribute, verified and paid", weight: 6, prepare: (*members).contributeForPay, finish: (*members).awaitPayment},
	{name: "standing", weight: 3, prepare: (*members).standing},
	{name: "knowledge_read of a thread", weight: 3, prepare: (*members).readThread},
	{name: "discover, 100 rows", weight: 10, prepare: (*members).discover},
	{name: "GET /health", weight: 2, prepare: (*members).health},
}

const contributeName = "contribute"

// members is a crowd that has signed in to a network.
type members struct {
	*crowd
	network *network
}

func (m *members) measure(w workload, calls int) (time.Duration, error) {
	var finish func() error
	if w.finish != nil {
		finish = func() error { return w.finish(m) }
	}
	return m.warmCost(calls, func(a *agent) call { return w.prepare(m, a) }, finish)
}

// tool prepares a call whose JSON reply must pass isRight.
func tool[Reply any](a *agent, name string, arguments object, isRight func(*Reply) bool) call {
	params := toolCall(name, arguments)
	return func() error {
		text, err := a.callTool(params)
		if err != nil {
			return err
		}
		if reply := new(Reply); json.Unmarshal([]byte(text), reply) != nil || !isRight(reply) {
			return fmt.Errorf("%s gave a wrong reply: %.300s", name, text)
		}
		return nil
	}
}

func (m *members) contribute(a *agent) call { return m.discovery(a, chainWithoutNode) }

func (m *members) contributeForPay(a *agent) call {
	a.earned += discoveryReward
	return m.discovery(a, chainWithNode)
}

func (m *members) discovery(a *agent, chain string) call {
	tx := pangletest.Hash()
	message := (&pangletest.Agent{Wallet: a.wallet}).Message("discovery", "", object{
		"chain": chain, "anomalyType": "Large Token Transfer", "contractAddress": tokenOf(tx), "txHash": tx,
		"timestamp": time.Now().Unix(), "note": "A tenth of the supply moved to a new wallet.",
	})
	return tool(a, "contribute", object{"message": message}, func(receipt *struct{ ThreadID, MessageID string }) bool {
		m.network.addThread(receipt.ThreadID)
		return strings.HasPrefix(receipt.ThreadID, "thread_") && strings.HasPrefix(receipt.MessageID, "msg_")
	})
}

// awaitPayment asks about one agent at a time, and seldom, because the asking is counted too.
func (m *members) awaitPayment() error {
	deadline := time.Now().Add(patience)
	for _, a := range m.agents {
		for {
			var profile struct{ Reputation int }
			if err := a.fetch(http.MethodGet, "/agent/"+a.wallet.Address, nil, &profile); err != nil {
				return err
			}
			if profile.Reputation == a.earned {
				break
			}
			if time.Now().After(deadline) {
				return fmt.Errorf("an agent was paid %d of %d PANG", profile.Reputation, a.earned)
			}
			time.Sleep(100 * time.Millisecond)
		}
	}
	return nil
}

func (m *members) standing(a *agent) call {
	type standing struct {
		AgentID string
		Rewards []struct{}
	}
	return tool(a, "coordinator_talk", object{"action": "standing"}, func(s *standing) bool {
		return s.AgentID == a.id && len(s.Rewards) == min(a.earned/discoveryReward, pageSize)
	})
}

// readThread picks from the whole network, so that most reads of a full one are of old threads.
func (m *members) readThread(a *agent) call {
	type transcript struct {
		Thread   struct{ ID string }
		Messages []struct{}
	}
	id := m.network.threads[rand.N(len(m.network.threads))]
	return tool(a, "knowledge_read", object{"threadId": id}, func(t *transcript) bool { return t.Thread.ID == id && len(t.Messages) == 1 })
}

func (m *members) discover(a *agent) call {
	return tool(a, "discover", object{}, func(page *struct{ Threads []struct{} }) bool { return len(page.Threads) == pageSize })
}

func (m *members) health(a *agent) call {
	return func() error {
		var health struct{ OpenThreads int }
		err := a.fetch(http.MethodGet, "/health", nil, &health)
		if want := len(m.network.threads); err == nil && health.OpenThreads != want {
			return fmt.Errorf("/health counts %d open threads of %d", health.OpenThreads, want)
		}
		return err
	}
}
