package pangle_test

import (
	"encoding/json"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/contracts"
	"github.com/skephost/skep/contracts/standins"
	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
)

var rewardToken = contracts.NewRewardToken()

// minting is Pangle with its contracts on a real EVM, which stands for Ethereum and mines only while a test waits.
type minting struct {
	*network
	evm             *devchain.Chain
	proxy           *devchain.Proxy
	payer           devchain.Account
	token, registry string
}

func startMinting(t *testing.T, options ...option) *minting {
	t.Helper()
	m := &minting{evm: devchain.New(t)}
	m.proxy, m.payer = devchain.NewProxy(t, m.evm.URL), m.evm.NewAccount()
	m.network = startOffline(t, append([]option{func(c *host.Config) {
		c.Chains["Ethereum"] = host.ChainConfig{ID: devchain.ID, RPC: host.URLs{m.proxy.URL}, Confirmations: new(uint64(2)), Poll: "10ms"}
		defer m.evm.MineEvery(10 * time.Millisecond)()
		deployed := hosttest.Deploy(t, c, "pangle", host.DeployOptions{Key: hosttest.KeyInEnv(t, m.payer.Hex())}).Contracts
		m.token, m.registry = strings.ToLower(deployed["token"].Address), strings.ToLower(deployed["identity"].Address)
	}}, options...)...)
	return m
}

func (m *minting) mineUntil(what string, holds func() bool) {
	m.t.Helper()
	hosttest.Eventually(m.t, what, func() bool {
		m.evm.Mine(1)
		return holds()
	})
}

// reward has the operator vouch for a discovery on a chain that the host cannot read.
func (m *minting) reward(a *pangletest.Agent) hosttest.Reply {
	m.t.Helper()
	sent := a.Discover(removal, address(), hash(), object{"chain": "Base"})
	m.score(sent, true).OK()
	return sent
}

func (m *minting) awaitSigned() {
	m.t.Helper()
	hosttest.Eventually(m.t, "a mint is in the pool", func() bool {
		known, err := m.evm.Client().PendingNonceAt(m.t.Context(), common.HexToAddress(m.payer.Address))
		return err == nil && known > m.evm.Nonce(m.payer.Address)
	})
}

// wantMinted waits until nothing is owed, and checks an agent's tokens on the chain and in the ledger.
func (m *minting) wantMinted(a *pangletest.Agent, pang int) {
	m.t.Helper()
	m.mineUntil("nothing is owed", func() bool { return m.look("/mints").At("#") == "0" })
	m.wantHeld(a, pang)
}

func (m *minting) wantHeld(a *pangletest.Agent, pang int) {
	m.t.Helper()
	if got := m.evm.TokenBalance(m.token, a.Address).String(); got != units(pang) {
		m.t.Fatalf("the wallet holds %s, want %d PANG", got, pang)
	}
	m.ledger(a).Is("settled", units(pang))
}

func (m *minting) ledger(a *pangletest.Agent) hosttest.Reply {
	return m.AsOperator().Get("/_skep/networks/pangle/balances/PANG/" + a.Address)
}

func (m *minting) reconcile() {
	m.t.Helper()
	m.evm.Mine(2)
	hosttest.Eventually(m.t, "the host has noticed", func() bool {
		return m.AsOperator().Get("/_skep/networks/pangle/status").At("wallets.0.ahead") == "true"
	})
	m.AsOperator().Post("/_skep/networks/pangle/reconcile", nil).OK()
}

func TestADiscoveryOfARealTransactionEndsAsTokensInTheWallet(t *testing.T) {
	m := startMinting(t)
	whale, plain := m.evm.NewAccount(), standins.NewPlainToken()
	coin := m.evm.Deploy(whale, &standins.PlainTokenMetaData, plain.PackConstructor(18))
	m.evm.Send(whale, coin, plain.PackMint(common.HexToAddress(whale.Address), big.NewInt(1e18)))
	moved := m.evm.Send(whale, coin, plain.PackTransfer(common.HexToAddress(address()), big.NewInt(9e17)))
	m.evm.Mine(1)
	m.Get("/health").Is("chainMode", "real")

	a := m.join()
	m.awaitEvidence(a.Discover(transfer, coin, moved.TxHash.Hex()), "confirmed")
	a.Talk("standing", nil).Is("reputation", 10, "rewards.0.txHash", "null", "rewards.0.minting", "owed")
	m.wantMinted(a, 10)

	txHash := a.Talk("standing", nil).Is("rewards.0.minting", "done").At("rewards.0.txHash")
	receipt, err := m.evm.Client().TransactionReceipt(t.Context(), common.HexToHash(txHash))
	if err != nil {
		t.Fatal(err)
	}
	if mint, err := rewardToken.UnpackTransferEvent(receipt.Logs[0]); err != nil || mint.To != common.HexToAddress(a.Address) || mint.Value.String() != units(10) {
		t.Errorf("the hash in standing is of %+v, %v", mint, err)
	}
}

func TestFault01ConcurrentVerdictsMintOnceThroughASlowNode(t *testing.T) {
	m := startMinting(t, dailyCaps("20", "200"))
	m.proxy.SetFaults(devchain.Faults{Delay: 1, MaxDelay: 30 * time.Millisecond})
	a := m.join()
	var sent []hosttest.Reply
	for range 3 {
		sent = append(sent, a.Discover(removal, address(), hash(), object{"chain": "Base"}))
	}
	atOnce(15, func(i int) { m.score(sent[i%3], true) })
	m.wantMinted(a, 20)
}

func TestFault02AMintThatWasBroadcastIsNotMadeAgainAfterARestart(t *testing.T) {
	m := startMinting(t)
	a := m.join()
	sent := m.reward(a)
	m.awaitSigned()
	signed := m.AsOperator().Get("/_skep/networks/pangle/status").At("wallets.0.inFlight.0.txs.0")
	m.Stop()
	m.evm.DropPending()
	m.Restart()
	m.score(sent, true).OK()
	m.wantMinted(a, 10)
	m.look("/rewards").Is("#", 1, "0.txHash", signed)
}

func TestFault03ARevertedMintIsStillOwed(t *testing.T) {
	m := startMinting(t)
	a, other := m.join(), m.evm.NewAccount()
	m.evm.Send(m.payer, m.token, rewardToken.PackTransferOwnership(common.HexToAddress(other.Address)))
	m.reward(a)
	m.reconcile()
	m.awaitSigned()
	m.evm.Send(other, m.token, rewardToken.PackAcceptOwnership())
	m.mineUntil("the mint has failed", func() bool { return m.look("/mints").At("0.failures") == "1" })
	m.look("/mints").Is("0.state", "due", "0.problem", "the transaction reverted")
	a.Talk("standing", nil).Is("reputation", 10, "rewards.0.txHash", "null", "rewards.0.minting", "owed")
	m.ledger(a).Is("balance", units(10), "reserved", 0, "settled", 0)

	// It is tried again, at no cost in gas, until it is left to the operator.
	nonce := m.evm.Nonce(m.payer.Address)
	hosttest.Eventually(t, "it is parked", func() bool {
		m.Clock.Skip(time.Hour)
		return m.look("/mints?state=parked").At("0.failures") == "7"
	})
	if m.evm.Mine(1); m.evm.Nonce(m.payer.Address) != nonce {
		t.Error("a mint that could only revert was sent")
	}

	m.evm.Send(other, m.token, rewardToken.PackTransferOwnership(common.HexToAddress(m.payer.Address)))
	m.evm.Send(m.payer, m.token, rewardToken.PackAcceptOwnership())
	m.order("/mints", object{}).OK()
	m.reconcile()
	m.wantMinted(a, 10)
}

func TestFault04AMistypedTokenAddressStopsTheStart(t *testing.T) {
	m := startMinting(t)
	config := m.Config
	config.Data, config.Listen = t.TempDir(), "127.0.0.1:0"
	config.Networks["pangle"].Settlement.Contracts["token"] = host.ContractConfig{Address: m.token[:2] + m.token[3:] + m.token[2:3]}
	if server, err := host.Start(t.Context(), config, "pangle"); err == nil {
		t.Errorf("the host started: %v", server.Close())
	} else if !strings.Contains(err.Error(), "settlement.contracts.token: there is no contract at") {
		t.Error(err)
	}
}

func TestFault17AQuarantineAndTheKillSwitchHoldMints(t *testing.T) {
	m := startMinting(t)
	a, b := m.join(), m.join()
	m.proxy.SetFaults(devchain.Faults{Drop: 1})
	m.reward(a)
	reversed := m.reward(a)
	m.reward(b)
	m.order("/quarantine", object{"agentId": a.ID, "on": true}).OK()
	m.proxy.SetFaults(devchain.Faults{})
	m.mineUntil("the other agent is paid", func() bool { return m.look("/mints").At("#") == "2" })
	m.wantHeld(b, 10)
	m.wantHeld(a, 0)

	m.score(reversed, false).OK()
	m.order("/killswitch", object{"on": true}).OK()
	m.order("/quarantine", object{"agentId": a.ID, "on": false}).OK()
	m.Restart()
	hosttest.Eventually(t, "the host has looked at the chain", func() bool {
		return m.AsOperator().Get("/_skep/networks/pangle/status").At("wallets.0.balance") != "(absent)"
	})
	m.AsOperator().Get("/_skep/networks/pangle/status").Is("wallets.0.queued", 1)

	m.order("/killswitch", object{"on": false}).OK()
	m.wantMinted(a, 10)
	a.Talk("standing", nil).Is("reputation", 10, "rewards.0.amount", "-"+units(10), "rewards.1.minting", "cancelled", "rewards.2.minting", "done")
}

func TestAReversalOfWhatWasMintedIsMadeUpFromLaterRewards(t *testing.T) {
	m := startMinting(t, params(`{"rewards":{"suggestion":4}}`))
	a := m.join()
	sent := m.reward(a)
	m.awaitSigned()
	m.score(sent, false).OK()
	m.wantMinted(a, 10)
	m.ledger(a).Is("balance", "-"+units(10))

	suggest := func() {
		id := a.Send(a.Message("suggestion", "", object{"area": "ux", "proposal": "An idea."})).At("messageId")
		m.order("/suggestions/review", object{"id": id, "accept": true}).OK()
	}
	suggest()
	a.Talk("standing", nil).Is("reputation", 4, "rewards.0.minting", "offset", "rewards.0.txHash", "null")
	m.score(sent, true).OK()
	m.wantMinted(a, 14)
	suggest()
	m.wantMinted(a, 18)
	m.ledger(a).Is("balance", 0, "reserved", 0)
	m.look("/suggestions").Is("suggestions.0.rewardTxHash", a.Talk("standing", nil).Is("reputation", 18).At("rewards.0.txHash"))
}

func TestRewardsFromBeforeTheTokenAreMintedWhenTheOperatorSays(t *testing.T) {
	var withToken host.NetworkConfig
	m := startMinting(t, func(c *host.Config) {
		withToken = c.Networks["pangle"]
		withToken.Charter = json.RawMessage(`{"effectsPerDay":30}`)
		c.Networks["pangle"] = host.NetworkConfig{Charter: withToken.Charter}
	})
	agents := []*pangletest.Agent{m.join(), m.join(), m.join()}
	for i := range 45 {
		m.reward(agents[i%3])
	}
	m.score(m.reward(agents[0]), false).OK()
	m.order("/mints", object{}).Refusal(400, "no_token")

	m.Config.Networks["pangle"] = withToken
	m.Restart()
	m.reward(agents[0])
	m.mineUntil("the new reward is minted", func() bool { return m.look("/mints").At("#") == "45" })
	m.wantHeld(agents[0], 10)

	m.order("/mints", object{}).OK()
	m.mineUntil("the day's effects are used up", func() bool { return m.look("/mints?state=due").At("#") == "16" && m.look("/mints").At("#") == "16" })
	m.Clock.Skip(24 * time.Hour)
	for i, a := range agents {
		m.wantMinted(a, []int{160, 150, 150}[i])
	}
	if rows := m.look("/rewards").Text; strings.Count(rows, `"txHash":"0x`) != 46 || strings.Count(rows, `"txHash":"mock:`) != 1 {
		t.Errorf("the rewards are %s", rows)
	}
}

func TestWorkThatIsHandedInAgainAfterARestoreIsNotMintedAgain(t *testing.T) {
	m := startMinting(t)
	a, contract, tx := m.join(), address(), hash()
	restore := m.BackUp()
	report := func() string {
		m.score(a.Discover(removal, contract, tx, object{"chain": "Base"}), true).OK()
		m.wantMinted(a, 10)
		return a.Talk("standing", nil).At("rewards.0.txHash")
	}
	first := report()
	restore()
	m.reconcile()
	if second := report(); second != first {
		t.Errorf("it was minted by %s and by %s", first, second)
	}
	m.reward(a)
	m.wantMinted(a, 20)
}
