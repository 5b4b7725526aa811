package host_test

import (
	"bytes"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/hosttest"
)

func TestADerivedWalletHoldsMoneyAndPaysItOutUnderOneMasterKeyOnly(t *testing.T) {
	t.Parallel()
	n, config, _ := deployProbe(t)
	file := probeFile(t, func(files map[string][]byte) {
		files[bundle.FileManifest] = bytes.Replace(files[bundle.FileManifest], []byte(`"derivedWallets":[]`), []byte(`"derivedWallets":["price-oracle"]`), 1)
	})
	probe := config.Networks["probe"]
	probe.Charter = []byte(strings.Replace(chainCharter, `"contract": "dollar",`, `"contract": "dollar", "otherWallets": ["price-oracle"],`, 1))
	config.Networks["probe"] = probe
	n.Host = hosttest.Start(t, func(c *host.Config) { c.Chains, c.Networks = config.Chains, config.Networks }, file)
	oracle, owner := n.AsOperator().Get("/_skep/networks/probe/status").At("deployment.wallets.price-oracle"), someone()
	n.chain.Fund(oracle, big.NewInt(1e18))
	balance := func(account string) hosttest.Reply {
		return n.AsOperator().Get("/_skep/networks/probe/balances/USD/" + account)
	}

	n.Post("/post", posting("in", "USD", "issuer", "job", 10)).OK()
	pass := object{"key": "fee", "kind": "pass", "asset": "USD", "from": "job", "name": "price-oracle", "account": "earned", "amount": "7"}
	for _, wrong := range []object{{"name": "main"}, {"from": "issuer"}, {"from": owner}, {"account": owner}, {"asset": "GOLD"}} {
		n.Post("/effect", with(pass, wrong)).Refusal(400, "not_allowed")
	}
	n.Post("/effect", with(pass, object{"amount": "11"})).Refusal(400, "insufficient_funds")
	n.Post("/effect", pass).OK()
	n.await("fee", 1).Is("0.done", false) // the chain has none of it yet
	balance("job").Is("balance", 10)
	n.stock(n.payer.Address, 10)
	n.Post("/effect", pass).OK()
	n.await("fee", 2).Is("1.done", true)
	balance("job").Is("balance", 3)

	n.Post("/post", posting("share", "USD", "earned", owner, 5)).OK()
	n.Post("/effect", with(payment("out", "USD", owner, 5), object{"sender": "stranger"})).Refusal(400, "not_allowed")
	n.Post("/effect", with(payment("out", "USD", owner, 5), object{"sender": "price-oracle"})).OK()
	n.await("out", 1).Is("0.done", true)
	balance("earned").Is("balance", 2)
	n.wantTokens(n.dollar, oracle, 2)
	n.wantTokens(n.dollar, owner, 5)

	n.Stop()
	withMaster := func(variable string) host.Config {
		return edited(n.Config, func(c *host.Config, s *host.SettlementConfig) {
			c.Networks["probe"] = host.NetworkConfig{Settlement: s, MasterKeyEnv: variable}
		})
	}
	madeUp := withMaster(hosttest.KeyInEnv(t, "0x"+strings.Repeat("1", 64)).Env)
	wantRefusal(t, madeUp, "has been using "+oracle+", and this master key gives 0x397409e3d4c2a7569c4e3ae77244d2ba4ceda9bf")
	wantRefusal(t, withMaster("SKEP_TEST_UNSET"), "masterKeyEnv")
	must(t, os.Remove(filepath.Join(n.Config.Data, "probe.master.key")))
	wantRefusal(t, n.Config, "put that file back")

	madeUp.Data, madeUp.Chains["Dev"] = t.TempDir(), host.ChainConfig{ID: 1, RPC: host.URLs{chaintest.NewNode(t, 1).URL}}
	clear(madeUp.Networks["probe"].Settlement.Contracts)
	wantRefusal(t, madeUp, "could be guessed", file)
}
