package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/skephost/skep/contracts/pheromone"
	"github.com/skephost/skep/examples/agentkit"
	"github.com/skephost/skep/examples/pheromone/forager"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
)

const (
	anthillConfirmations = 3
	noRateLimits         = "limits: [_]: {burst: 1_000_000, perSecond: 1_000_000}"
)

// anthill is a host process with Pheromone at level 4, on a chain that skep deploy has put its contracts on.
type anthill struct {
	hosttest.Client
	t          *testing.T
	process    *exec.Cmd
	chain      *devchain.Chain
	owner      devchain.Account
	published  hosttest.Reply
	stopMining func()
}

// antWallet acts as the example agent does, or by calls of the test's own.
type antWallet struct {
	devchain.Account
	*forager.Forager
	hosttest.Client
	cues
}

// cues is an agent's log, and what to do when that has some phrase.
type cues struct {
	t    *testing.T
	acts map[string]func()
}

func (c cues) Write(line []byte) (int, error) {
	for phrase, act := range c.acts {
		if bytes.Contains(line, []byte(phrase)) {
			act()
		}
	}
	return c.t.Output().Write(line)
}

func startAnthill(t *testing.T) *anthill {
	h := &anthill{t: t, chain: devchain.New(t)}
	h.owner = h.chain.NewAccount()
	h.startMining()
	chains := `chains: "1337": {rpc: %q, confirmations: %d, poll: "100ms"}`
	settlement := succeeds(t, "", "deploy", "pheromone", "--yes",
		"--config", writeConfig(t, fmt.Sprintf(chains, h.chain.URL, 1)), "--key-env", hosttest.KeyInEnv(t, h.owner.Hex()).Env)
	config := writeConfig(t, fmt.Sprintf(chains, h.chain.URL, anthillConfirmations), settlement, noRateLimits,
		"networks: pheromone: params: {levels: queensGuard: fromMints: 0, mining: {blockSeconds: 1, drawDelaySeconds: 0}}")
	h.process, h.Client = serve(t, "pheromone", "--config", config, "--data", t.TempDir())
	h.catchUp()
	h.published = h.Get("/api/mint-config").Is("admission.open", true, "verifier", h.owner.Address)
	return h
}

func (h *anthill) startMining() { h.stopMining = h.chain.MineEvery(100 * time.Millisecond) }

// awaitWatchers returns once each has had all that is confirmed now.
func (h *anthill) awaitWatchers() {
	confirmed := h.chain.Head() + 1 - anthillConfirmations
	hosttest.Eventually(h.t, fmt.Sprint("the watchers have had block ", confirmed), func() bool {
		var status struct{ Watchers []struct{ Block uint64 } }
		must(h.t, json.Unmarshal([]byte(h.AsOperator().Get("/_skep/networks/pheromone/status").OK().Text), &status))
		return len(status.Watchers) > 0 && !slices.ContainsFunc(status.Watchers, func(w struct{ Block uint64 }) bool { return w.Block < confirmed })
	})
}

// catchUp confirms all that has been sent, and waits for the host to hear of it.
func (h *anthill) catchUp() {
	h.chain.Mine(anthillConfirmations)
	h.awaitWatchers()
}

func (h *anthill) join() *antWallet {
	w, dir := &antWallet{Account: h.chain.NewAccount(), cues: cues{h.t, map[string]func(){}}}, h.t.TempDir()
	w.Client, _ = h.SignIn(hosttest.WalletOf(w.Key))
	keyFile, contractsFile := filepath.Join(dir, "agent.key"), filepath.Join(dir, "contracts.json")
	must(h.t, os.WriteFile(keyFile, []byte(w.Hex()), 0o600))
	must(h.t, os.WriteFile(contractsFile, []byte(h.published.Text), 0o600))
	key, err := agentkit.LoadOrCreateKey(keyFile)
	must(h.t, err)
	w.Forager, err = forager.Join(h.t.Context(), forager.Options{URL: h.URL, Key: key, Log: log.New(w.cues, "", 0), RPC: h.chain.URL, ContractsFile: contractsFile})
	must(h.t, err)
	h.t.Cleanup(w.Close)
	return w
}

// prepareAttempt returns the input of start_attempt.
func prepareAttempt(c hosttest.Client, wallet hosttest.Wallet, input any) hosttest.Object {
	prepared := c.Tool("prepare_attempt", input).OK()
	authorization := hosttest.Object{"signature": wallet.Sign(prepared.At("textToSign"))}
	must(c.T, json.Unmarshal([]byte(prepared.At("authorization")), &authorization))
	return hosttest.Object{"authorization": authorization}
}

func (h *anthill) contract(name string) string { return h.published.At("contracts." + name) }

func (h *anthill) send(from devchain.Account, contract string, data []byte) {
	h.t.Helper()
	h.sendAll(from, []forager.Transaction{{To: common.HexToAddress(h.contract(contract)), Data: data}})
}

// sendAll mines each in a block of its own.
func (h *anthill) sendAll(from devchain.Account, transactions []forager.Transaction) {
	h.t.Helper()
	for _, tx := range transactions {
		if h.chain.Send(from, tx.To.Hex(), tx.Data).Status != types.ReceiptStatusSuccessful {
			h.t.Fatalf("%s reverted at %s", tx.Data, tx.To)
		}
	}
}

func (h *anthill) transactions(reply hosttest.Reply) []forager.Transaction {
	var proposal forager.Proposal
	must(h.t, json.Unmarshal([]byte(reply.OK().Text), &proposal))
	return proposal.Transactions
}

func (h *anthill) amount(tokens string) *forager.Amount {
	amount, err := forager.ParseAmount(tokens)
	must(h.t, err)
	return amount
}

func (h *anthill) ant(tokenID int) hosttest.Reply {
	return h.Tool("market_token", hosttest.Object{"tokenId": tokenID}).OK()
}

// wantOwner asks both the chain and the host.
func (h *anthill) wantOwner(tokenID int, w *antWallet) {
	h.t.Helper()
	word, err := h.chain.Call(h.contract("ants"), pheromone.NewAnts().PackOwnerOf(big.NewInt(int64(tokenID))))
	if owner := common.BytesToAddress(word); err != nil || owner != common.HexToAddress(w.Address) {
		h.t.Fatalf("on the chain, ant %d is of %s, with %v; want %s", tokenID, owner, err, w.Address)
	}
	h.ant(tokenID).Is("owner", w.Address)
}

func (h *anthill) wantBalance(token string, w *antWallet, tokens string) {
	h.t.Helper()
	if got := h.chain.TokenBalance(h.contract(token), w.Address); got.Cmp(h.amount(tokens).Units()) != 0 {
		h.t.Errorf("the wallet has %s base units of %s, want %s tokens", got, token, tokens)
	}
}
