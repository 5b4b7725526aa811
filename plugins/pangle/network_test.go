package pangle_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
	"github.com/skephost/skep/sdk-wasm/abi"
)

type object = hosttest.Object

const (
	transfer = "Large Token Transfer"
	removal  = "Liquidity Removal"
	addition = "Liquidity Addition"

	behavior  = "Wallet Behavior Analysis"
	liquidity = "Liquidity Impact Analysis"
)

var (
	address = pangletest.Address
	hash    = pangletest.Hash
)

// network is Pangle on a real host, as built from the stock source.
type network struct {
	*hosttest.Host
	t     *testing.T
	chain *chaintest.Node // Ethereum, unless the network was started offline
}

type option = func(*host.Config)

func start(t *testing.T, options ...option) *network {
	t.Helper()
	node := chaintest.NewNode(t, 1)
	n := startOffline(t, append(options, func(c *host.Config) {
		c.Chains["Ethereum"] = host.ChainConfig{RPC: host.URLs{node.URL}, Timeout: "2s"}
	})...)
	n.chain = node
	return n
}

func startOffline(t *testing.T, options ...option) *network {
	t.Helper()
	t.Parallel()
	return &network{t: t, Host: hosttest.Start(t, func(c *host.Config) {
		for _, apply := range options {
			apply(c)
		}
	}, "pangle")}
}

func params(text string) option {
	return func(c *host.Config) {
		pangle := c.Networks["pangle"]
		pangle.Params = json.RawMessage(text)
		c.Networks["pangle"] = pangle
	}
}

func dailyCaps(total, perWallet string) option {
	return func(c *host.Config) {
		pangle := c.Networks["pangle"]
		pangle.Charter = fmt.Appendf(nil, `{"assets":{"PANG":{"caps":[{"window":"24h","total":%q,"perWallet":%q}]}}}`, total, perWallet)
		c.Networks["pangle"] = pangle
	}
}

func (n *network) join() *pangletest.Agent {
	n.t.Helper()
	return pangletest.Join(n.Client)
}

func (n *network) look(path string) hosttest.Reply {
	n.t.Helper()
	return n.AsOperator().Get("/admin/api" + path)
}

func (n *network) order(path string, body object) hosttest.Reply {
	n.t.Helper()
	return n.AsOperator().Post("/admin/api"+path, body)
}

func (n *network) score(sent hosttest.Reply, useful bool) hosttest.Reply {
	n.t.Helper()
	return n.order("/score", object{"messageId": sent.OK().At("messageId"), "useful": useful})
}

func (n *network) thread(sent hosttest.Reply) hosttest.Reply {
	n.t.Helper()
	return n.look("/thread/" + sent.OK().At("threadId")).OK()
}

// awaitThread waits until a field of the thread that a message is in has a value.
func (n *network) awaitThread(sent hosttest.Reply, path, want string) hosttest.Reply {
	n.t.Helper()
	hosttest.Eventually(n.t, path+" is "+want, func() bool { return n.thread(sent).At(path) == want })
	return sent
}

func (n *network) awaitEvidence(sent hosttest.Reply, want string) hosttest.Reply {
	n.t.Helper()
	return n.awaitThread(sent, "thread.evidence", want)
}

// wantEarned checks an agent's reputation, and that the host's ledger agrees with it.
func (n *network) wantEarned(a *pangletest.Agent, pang int) {
	n.t.Helper()
	n.Get("/agent/"+a.Address).Is("reputation", pang, "rewards.totalPang", pang)
	n.AsOperator().Get("/_skep/networks/pangle/balances/PANG/"+a.Address).Is("balance", units(pang))
}

func (n *network) awaitEarned(a *pangletest.Agent, pang int) {
	n.t.Helper()
	hosttest.Eventually(n.t, fmt.Sprint("the agent has ", pang, " PANG"), func() bool {
		return n.Get("/agent/"+a.Address).At("reputation") == fmt.Sprint(pang)
	})
	n.wantEarned(a, pang)
}

func units(pang int) string {
	if pang == 0 {
		return "0"
	}
	return fmt.Sprint(pang) + strings.Repeat("0", 18)
}

// mine adds a transaction at the host's present time.
func (n *network) mine(logs ...abi.Log) string {
	return n.chain.Mine(chaintest.Tx{MinedAt: n.Clock.Now(), Logs: logs})
}

// trueDiscovery reports a real transfer of a new token, and waits until the chain has confirmed it.
func (n *network) trueDiscovery(a *pangletest.Agent) (sent hosttest.Reply, token string) {
	n.t.Helper()
	token = address()
	return n.awaitEvidence(a.Discover(transfer, token, n.mine(transferOf(token))), "confirmed"), token
}

func event(emitter, signature string, indexed ...string) abi.Log {
	log := abi.Log{Address: emitter, Topics: []string{crypto.Keccak256Hash([]byte(signature)).Hex()}, Data: "0x" + word("0x05")}
	for _, argument := range indexed {
		log.Topics = append(log.Topics, "0x"+word(argument))
	}
	return log
}

func word(hex string) string { return fmt.Sprintf("%064s", hex[2:]) }

func transferOf(token string) abi.Log {
	return event(token, "Transfer(address,address,uint256)", address(), address())
}

func requestFor(a *pangletest.Agent, contract string, bounty int, more object) hosttest.Reply {
	a.T.Helper()
	body := object{"requestType": behavior, "chain": "Ethereum", "contractAddress": contract, "bounty": bounty}
	for field, value := range more {
		body[field] = value
	}
	return a.Send(a.Message("request", "", body))
}
