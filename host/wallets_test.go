package host_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/contracts/standins"
	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
)

// walletHost is Pangle, taking the smart wallets of a real chain.
type walletHost struct {
	*hosttest.Host
	chain *devchain.Chain
	node  *devchain.Proxy
	owner devchain.Account
	smart hosttest.Wallet // the contract's address, with its owner's key
}

func startWithSmartWallets(t *testing.T) *walletHost {
	t.Helper()
	t.Parallel()
	h := &walletHost{chain: devchain.New(t)}
	h.node, h.owner = devchain.NewProxy(t, h.chain.URL), h.chain.NewAccount()
	h.smart = hosttest.WalletOf(h.owner.Key)
	h.smart.Address = h.chain.Deploy(h.owner, &standins.SmartWalletMetaData, standins.NewSmartWallet().PackConstructor(common.HexToAddress(h.owner.Address)))
	h.Host = hosttest.Start(t, func(c *host.Config) {
		c.Chains["Dev"] = host.ChainConfig{ID: devchain.ID, RPC: host.URLs{h.node.URL}}
		c.Networks["pangle"] = host.NetworkConfig{SmartWallets: "Dev"}
	}, "pangle")
	return h
}

func (h *walletHost) join(wallet hosttest.Wallet) *pangletest.Agent {
	agent := &pangletest.Agent{Client: h.Client, Wallet: wallet}
	agent.SignInAgain()
	return agent
}

// verify signs in with something appended to the signature.
func (h *walletHost) verify(wallet hosttest.Wallet, suffix string) hosttest.Reply {
	proof := h.Proof(wallet)
	proof["signature"] = proof["signature"].(string) + suffix
	return h.Post("/auth/verify", proof)
}

func (h *walletHost) checks() int { return h.node.Requests("eth_getCode") }

func walletAt(address string) hosttest.Wallet {
	wallet := hosttest.NewWallet()
	wallet.Address = address
	return wallet
}

// padding brings a key's signature to a length in bytes.
func padding(length int) string { return strings.Repeat("ab", length-65) }

var erc6492Suffix = strings.Repeat("6492", 16)

func TestASmartWalletSignsInAndItsTokenOutlivesARestart(t *testing.T) {
	h := startWithSmartWallets(t)
	h.verify(walletAt(h.smart.Address), "").Refusal(400, "bad_signature").Says("ERC-1271", "Dev")
	h.verify(h.smart, padding(4097)).Refusal(400, "bad_signature").Says("4096 bytes")
	h.verify(h.smart, "a").Refusal(400, "bad_signature").Says("hex")
	client := h.With("Authorization", "Bearer "+h.verify(h.smart, padding(4096)).OK().At("token"))

	before := h.checks()
	client.Tool("discover", nil).OK()
	h.Restart()
	var requests sync.WaitGroup
	for range 20 {
		requests.Go(func() {
			if reply := client.Post("/mcp", hosttest.ToolCall("discover", nil)); reply.Refused {
				t.Errorf("refused after a restart: %s", reply.Text)
			}
		})
	}
	requests.Wait()
	if checks := h.checks() - before; checks != 1 {
		t.Errorf("the wallet was asked %d times, want once, after the restart", checks)
	}
}

func TestASmartWalletContributes(t *testing.T) {
	h := startWithSmartWallets(t)
	agent := h.join(h.smart)
	h.AsOperator().Post("/admin/api/score", object{"messageId": agent.DiscoverAny().OK().At("messageId"), "useful": true}).OK()
	h.Get("/agent/"+h.smart.Address).Is("reputation", 10)

	suggest := func(signer hosttest.Wallet, suffix string) hosttest.Reply {
		message := (&pangletest.Agent{Wallet: signer}).Message("suggestion", "", object{"area": "ux", "proposal": "more"})
		message["sig"] = message["sig"].(string) + suffix
		return agent.Send(message)
	}
	suggest(h.smart, padding(4096)).OK()
	suggest(h.smart, padding(4097)).Refusal(200, "invalid_input").Says("sig: ")
	suggest(h.smart, "a").Refusal(200, "invalid_input").Says("sig: ")
	suggest(walletAt(h.smart.Address), "").Refusal(200, "bad_signature")
}

func TestAFormerOwnerLosesAccessWithinAMinute(t *testing.T) {
	h := startWithSmartWallets(t)
	former, heir := h.join(h.smart), hosttest.NewWallet()
	stream := former.Listen()
	h.Clock.Skip(time.Minute)
	stream.Request(hosttest.ToolCall("discover", nil)).ToolResult().OK()

	h.chain.Send(h.owner, h.smart.Address, standins.NewSmartWallet().PackSetOwner(common.HexToAddress(heir.Address)))
	former.DiscoverAny().Refusal(200, "bad_signature")
	h.Clock.Skip(time.Minute)
	former.Tool("discover", nil).Refusal(401, "unauthorized").Says("ERC-1271")
	if event, _ := stream.Next(); event != "" {
		t.Errorf("the stream went on with a %s event", event)
	}
	heir.Address = h.smart.Address
	h.join(heir).DiscoverAny().OK()
}

func TestANodeThatIsDownIsNeitherAYesNorANo(t *testing.T) {
	h := startWithSmartWallets(t)
	agent, proof := h.join(h.smart), h.Proof(h.smart)
	wantUnavailable := func(reply hosttest.Reply) {
		t.Helper()
		reply.Refusal(503, "unavailable").Hides("SECRET", h.node.URL)
		if reply.Header.Get("Retry-After") == "" {
			t.Error("there is no Retry-After")
		}
	}
	h.node.SetFaults(devchain.Faults{Drop: 1})
	wantUnavailable(h.Post("/auth/verify", proof))
	agent.DiscoverAny().Refusal(200, "unavailable").Is("retryAfter", 5)
	h.Clock.Skip(time.Minute)
	wantUnavailable(agent.Tool("discover", nil))

	h.node.SetFaults(devchain.Faults{})
	h.node.Intercept(func(method string, _ []json.RawMessage) (any, *devchain.RPCError, bool) {
		return nil, &devchain.RPCError{Code: -32005, Message: "the key SECRET is over its quota"}, method == "eth_call"
	})
	wantUnavailable(h.Post("/auth/verify", proof))

	h.node.Intercept(nil)
	h.Post("/auth/verify", proof).OK()
	h.Post("/auth/verify", proof).Refusal(400, "bad_nonce")
	agent.DiscoverAny().OK()
}

func TestAKeyNeverWaitsForTheChain(t *testing.T) {
	h := startWithSmartWallets(t)
	agent := h.join(hosttest.NewWallet())
	h.Restart()
	h.Clock.Skip(2 * time.Minute)
	agent.DiscoverAny().OK()
	if h.checks() != 0 {
		t.Errorf("the chain was asked %d times", h.checks())
	}
}

func TestOnlyADeployedContractsExactYesCounts(t *testing.T) {
	h := startWithSmartWallets(t)
	const identityPrecompile = "0x0000000000000000000000000000000000000004"
	for _, address := range []string{identityPrecompile, h.owner.Address} {
		h.verify(walletAt(address), "").Refusal(400, "bad_signature").Says("no smart wallet is deployed")
	}
	h.verify(hosttest.NewWallet(), erc6492Suffix).Refusal(400, "bad_signature").Says("ERC-6492", "deploy it on Dev")

	const storeYes = "631626ba7e60e01b5f52"
	deploy := func(code string) hosttest.Wallet {
		constructor := fmt.Sprintf("0x60%02x8060095f395ff3", len(code)/2) // returns what follows it
		return walletAt(h.chain.Deploy(h.owner, &bind.MetaData{Bin: constructor + code}, nil))
	}
	h.verify(deploy(storeYes+"60205ff3"), "").OK()
	for name, code := range map[string]string{
		"echoes its input":         "365f5f37365ff3",
		"echoes its first word":    "365f5f3760205ff3",
		"returns four bytes":       storeYes + "60045ff3",
		"returns two words":        storeYes + "60405ff3",
		"returns nothing":          "00",
		"reverts with a yes":       storeYes + "60205ffd",
		"is invalid":               "fe",
		"underflows":               "01",
		"loops":                    "5b5f56",
		"needs over a million gas": "5f620e000052" + storeYes + "60205ff3",
	} {
		before := h.checks()
		if reply := h.verify(deploy(code), ""); reply.At("code") != "bad_signature" || h.checks() != before+1 {
			t.Errorf("a contract that %s got %s, after %d checks", name, reply.Text, h.checks()-before)
		}
	}
}

func TestWithoutTheSettingASmartWalletIsToldWhy(t *testing.T) {
	h := startWithSmartWallets(t)
	agent := h.join(h.smart)
	h.Config.Networks = nil
	h.Restart()

	const why = "no chain for smart wallets"
	h.verify(h.smart, "").Refusal(400, "bad_signature").Says("not this address's signature", why)
	h.verify(h.smart, padding(200)).Refusal(400, "bad_signature").Says(why)
	h.verify(h.smart, erc6492Suffix).Refusal(400, "bad_signature").Says("ERC-6492", why)
	agent.Tool("discover", nil).Refusal(401, "unauthorized").Says(why)
	if h.checks() != 1 {
		t.Errorf("the chain was asked %d times, want once, for the first sign-in", h.checks())
	}
}

func TestSmartWalletsOnAChainWithNoRPCStopTheStart(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "skep.cue")
	must(t, os.WriteFile(file, []byte(`networks: pangle: smartWallets: "Base"`), 0o600))
	written, err := host.LoadConfig(file)
	must(t, err)
	config := hosttest.Config(t)
	config.Networks = written.Networks

	server, err := host.Start(t.Context(), config, "pangle")
	if err == nil {
		must(t, server.Close())
	}
	if err == nil || !strings.Contains(err.Error(), `networks.pangle.smartWallets: the chain "Base" has no RPC`) {
		t.Errorf("the start gave %v", err)
	}
	if left, _ := os.ReadDir(config.Data); len(left) > 0 {
		t.Errorf("the data directory holds %v", left)
	}
}
