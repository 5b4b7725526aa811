package host_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/skephost/skep/contracts/standins"
	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
)

const chainCharter = `{
	"assets": {
		"GOLD": {"decimals": 18, "issuable": true, "onChain": {"by": "mint", "contract": "token"},
			"caps": [{"window": "1h", "perWallet": "0.000000000000001"}]},
		"COIN": {"decimals": 18, "issuable": true, "onChain": {"by": "coin"}},
		"USD": {"decimals": 6, "issuable": true, "onChain": {"by": "transfer", "contract": "dollar",
			"collect": {"agreedIn": {"order": "budget"}, "caps": [{"window": "1h", "perWallet": "10"}]}}},
		"PAPER": {"decimals": 0, "issuable": true}
	},
	"contracts": {"book": {
		"calls": {"sign(address guest, uint256 amount, string note)":
			{"recipient": "guest", "amount": "amount", "maxGas": 200000, "caps": [{"window": "1h", "total": "150", "perWallet": "100"}]}},
		"domain": {"name": "Guestbook", "version": "1"},
		"signs": {"Pass(address guest, uint256 amount, bytes32 ticket)":
			{"recipient": "guest", "caps": [{"window": "1h", "perWallet": "2"}]}}
	}},
	"effectsPerDay": 400
}`

const confirmations = 3

var (
	plainToken = standins.NewPlainToken()
	guestbook  = standins.NewGuestbook()
)

// onChain is the probe with its contracts on a real EVM, which mines only while a test waits for something.
type onChain struct {
	*hosttest.Host
	t            *testing.T
	chain        *devchain.Chain
	proxy        *devchain.Proxy
	payer, other devchain.Account

	token, dollar, book string
}

// deployProbe returns what is needed to start the host.
func deployProbe(t *testing.T) (*onChain, host.Config, string) {
	t.Helper()
	n := &onChain{t: t, chain: devchain.New(t)}
	n.proxy, n.payer, n.other = devchain.NewProxy(t, n.chain.URL), n.chain.NewAccount(), n.chain.NewAccount()
	n.dollar = n.chain.Deploy(n.other, &standins.PlainTokenMetaData, plainToken.PackConstructor(6))
	n.book = n.chain.Deploy(n.other, &standins.GuestbookMetaData, nil)

	config, bundle := hosttest.Config(t), probeFile(t, nil)
	config.Chains["Dev"] = host.ChainConfig{ID: devchain.ID, RPC: host.URLs{n.proxy.URL}, Confirmations: new(uint64(confirmations)), Poll: "10ms"}
	config.Networks["probe"] = host.NetworkConfig{Charter: json.RawMessage(chainCharter)}
	defer n.chain.MineEvery(10 * time.Millisecond)()
	settlement := hosttest.Deploy(t, &config, bundle, host.DeployOptions{Key: hosttest.KeyInEnv(t, n.payer.Hex())})
	settlement.Contracts["dollar"], settlement.Contracts["book"] = host.ContractConfig{Address: n.dollar}, host.ContractConfig{Address: n.book, Block: 1}
	n.token = strings.ToLower(settlement.Contracts["token"].Address)
	return n, config, bundle
}

func startOnChain(t *testing.T, configure ...func(*onChain, *host.Config)) *onChain {
	t.Helper()
	t.Parallel()
	n, config, bundle := deployProbe(t)
	n.Host = hosttest.Start(t, func(c *host.Config) {
		c.Chains, c.Networks = config.Chains, config.Networks
		for _, apply := range configure {
			apply(n, c)
		}
	}, bundle)
	return n
}

func changeChain(c *host.Config, change func(*host.ChainConfig)) {
	dev := c.Chains["Dev"]
	change(&dev)
	c.Chains["Dev"] = dev
}

func someone() string { return hosttest.NewWallet().Address }

func payment(key, asset, to string, amount int) object {
	return object{"key": key, "kind": "pay", "asset": asset, "wallet": to, "amount": fmt.Sprint(amount)}
}

// owe credits a wallet in the ledger, and asks for that to be paid.
func (n *onChain) owe(key, asset, to string, amount int) {
	n.t.Helper()
	n.Post("/post", posting(key, asset, "issuer", to, amount)).OK()
	n.Post("/effect", payment(key, asset, to, amount)).OK()
}

func (n *onChain) mineUntil(what string, holds func() bool) {
	n.t.Helper()
	hosttest.Eventually(n.t, what, func() bool {
		if holds() {
			return true
		}
		n.chain.Mine(1)
		return false
	})
}

func (n *onChain) outcomes(key string) hosttest.Reply { return n.Post("/outcomes", object{"key": key}) }

// await returns the outcomes of a key, once there are so many.
func (n *onChain) await(key string, count int) hosttest.Reply {
	n.t.Helper()
	n.mineUntil(key+" has ended", func() bool { return n.outcomes(key).At("#") == fmt.Sprint(count) })
	return n.outcomes(key)
}

// pay is a whole payment. After one, the lane is no longer held to a transaction at a time.
func (n *onChain) pay(key, to string, amount int) {
	n.t.Helper()
	n.owe(key, "GOLD", to, amount)
	n.await(key, 1).Is("0.done", true)
}

func (n *onChain) status() hosttest.Reply { return n.AsOperator().Get("/_skep/networks/probe/status") }

// awaitStatus waits, without mining, until a field of the status holds a phrase.
func (n *onChain) awaitStatus(path, phrase string) {
	n.t.Helper()
	hosttest.Eventually(n.t, path+" has "+phrase, func() bool { return strings.Contains(n.status().At(path), phrase) })
}

func (n *onChain) awaitPending(count uint64) {
	n.t.Helper()
	hosttest.Eventually(n.t, fmt.Sprint(count, " transactions are in the pool"), func() bool { return n.pending() == count })
}

func (n *onChain) pending() uint64 {
	known, err := n.chain.Client().PendingNonceAt(n.t.Context(), common.HexToAddress(n.payer.Address))
	must(n.t, err)
	return known - min(known, n.chain.Nonce(n.payer.Address))
}

// letLook returns once the outbox has had several more looks at the chain.
func (n *onChain) letLook() {
	n.t.Helper()
	looks := n.proxy.Requests("eth_getBalance")
	hosttest.Eventually(n.t, "the outbox has looked again", func() bool { return n.proxy.Requests("eth_getBalance") >= looks+5 })
}

func (n *onChain) wantLedger(asset, wallet string, balance, reserved, settled int) {
	n.t.Helper()
	n.AsOperator().Get("/_skep/networks/probe/balances/"+asset+"/"+wallet).Is("balance", balance, "reserved", reserved, "settled", settled)
}

func (n *onChain) wantTokens(token, holder string, want int) {
	n.t.Helper()
	if got := n.chain.TokenBalance(token, holder); got.Cmp(big.NewInt(int64(want))) != 0 {
		n.t.Fatalf("%s holds %s on the chain, want %d", holder, got, want)
	}
}

// wantPaid checks that the chain and the ledger agree on a wallet's GOLD, and that nothing is left over.
func (n *onChain) wantPaid(wallet string, amount int) {
	n.t.Helper()
	n.wantTokens(n.token, wallet, amount)
	n.wantLedger("GOLD", wallet, 0, 0, amount)
}

func (n *onChain) transaction(hash string) *types.Transaction {
	n.t.Helper()
	tx, _, err := n.chain.Client().TransactionByHash(n.t.Context(), common.HexToHash(hash))
	must(n.t, err)
	return tx
}

func (n *onChain) stock(holder string, dollars int64) {
	n.chain.Send(n.other, n.dollar, plainToken.PackMint(common.HexToAddress(holder), big.NewInt(dollars)))
}

// answer has the node reply to one method with a result or, if that is a [*devchain.RPCError], refuse it.
func (n *onChain) answer(method string, result any) {
	n.proxy.Intercept(func(asked string, _ []json.RawMessage) (any, *devchain.RPCError, bool) {
		refusal, _ := result.(*devchain.RPCError)
		return result, refusal, asked == method
	})
}
