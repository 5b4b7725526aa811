package host_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/hosttest"
)

func TestABalanceIsConfirmedAndFallsByWhatWasSentAndItsFee(t *testing.T) {
	n, to := startOnChain(t, func(_ *onChain, c *host.Config) {
		probe := c.Networks["probe"]
		probe.Charter = []byte(`{"chains": ["Dev"],` + chainCharter[1:])
		c.Networks["probe"] = probe
	}), someone()
	balance := func(address string) hosttest.Reply {
		return n.Post("/balance", object{"chain": "Dev", "address": address})
	}

	n.chain.Fund(to, big.NewInt(5))
	funded := n.chain.Head()
	n.chain.Mine(confirmations - 2)
	balance(to).Is("value.amount", "0", "value.block", funded-1)
	n.chain.Mine(1)
	balance(to).Is("value.amount", "5", "value.block", funded)
	balance("0x12").Is("unavailable", "malformed")

	left := n.chain.Balance(n.payer.Address)
	n.owe("k", "COIN", to, 7)
	fee, _ := new(big.Int).SetString(n.await("k", 1).At("0.fee"), 10)
	spent := fee.Add(fee, big.NewInt(7))
	balance(n.payer.Address).Is("value.amount", left.Sub(left, spent), "value.spent", spent)
}

func TestAFunderIsKnownOnlyByAHashThatIsTheNetworksOwn(t *testing.T) {
	const keyEnv = "SKEP_TEST_EXPLORER_KEY"
	t.Setenv(keyEnv, chaintest.ExplorerKey)
	explorer := chaintest.NewExplorer(t, 1)
	start := func() *hosttest.Host {
		return hosttest.Start(t, func(c *host.Config) {
			c.Networks["probe"] = host.NetworkConfig{Charter: []byte(probeCharter)}
			c.Chains["Base"] = host.ChainConfig{RPC: host.URLs{chaintest.NewNode(t, 8453).URL}}
			c.Chains["Ethereum"] = host.ChainConfig{
				RPC: host.URLs{chaintest.NewNode(t, 1).URL}, Explorer: &host.ExplorerConfig{URL: explorer.URL, KeyEnv: keyEnv, PerSecond: 1000},
			}
		}, probeFile(t, nil))
	}
	funder := func(h *hosttest.Host, wallet string, except ...string) hosttest.Reply {
		return h.Post("/funder", object{"chain": "Ethereum", "address": wallet, "except": except})
	}
	ann, bob, eve, farm, exchange := someone(), someone(), someone(), someone(), someone()
	explorer.Fund(ann, farm)
	explorer.Fund(bob, farm)
	explorer.Fund(eve, exchange)

	h := start()
	source := funder(h, ann).At("value.source")
	h.Restart()
	funder(h, bob, exchange).Is("value.source", source)
	if funder(h, eve).At("value.source") == source || funder(start(), ann).At("value.source") == source {
		t.Error("another funder, or another network, has the same source")
	}
	funder(h, eve, "0x"+strings.ToUpper(exchange[2:])).Is("value", `{"excepted":true}`)
	funder(h, someone()).Is("absent", true)
	h.Post("/funder", object{"chain": "Base", "address": ann}).Is("unavailable", "not_served")
	explorer.SetLimited(true)
	funder(h, someone()).Is("absent", false, "unavailable", "unreachable")

	wantReplays(t, h)
	for _, entry := range journalOf(t, h) {
		for _, private := range []string{farm[2:], chaintest.ExplorerKey, "127.0.0.1"} {
			if strings.Contains(string(store.Encode(entry)), private) {
				t.Errorf("entry %d has %s", entry.Seq, private)
			}
		}
	}
}

func TestAnExplorerThatCannotWorkStopsTheStart(t *testing.T) {
	for want, explorer := range map[string]host.ExplorerConfig{
		"must name an environment variable": {URL: "http://127.0.0.1/api", KeyEnv: "a-secret"},
		"not a valid http or https URL":     {URL: "a-secret"},
	} {
		config := hosttest.Config(t)
		config.Chains["Ethereum"] = host.ChainConfig{RPC: host.URLs{chaintest.NewNode(t, 1).URL}, Explorer: &explorer}
		if _, err := host.Start(t.Context(), config); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "a-secret") {
			t.Errorf("got %v, want it to say %q and quote nothing", err, want)
		}
	}
}

func TestAProtocolIsLentTheEncoderOfCalldata(t *testing.T) {
	h, spender := startProbe(t), someone()
	h.Post("/calldata", object{"method": "approve(address,uint256)", "args": []any{spender, "255"}}).
		Is("data", fmt.Sprintf("0x095ea7b3%064s%064s", spender[2:], "ff"))
	h.Post("/calldata", object{"method": "approve(address,uint256)", "args": []any{spender, "-1"}}).Refusal(500, "plugin_failed")
}
