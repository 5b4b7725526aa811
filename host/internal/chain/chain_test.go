package chain_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/internal/chaintest"
)

func TestLookup(t *testing.T) {
	for name, id := range map[string]uint64{
		"Ethereum": 1, "Base": 8453, "Arbitrum": 42161, "Optimism": 10, "Polygon": 137, "BNB Chain": 56,
		"Avalanche": 43114, "PulseChain": 369, "zkSync Era": 324, "Linea": 59144, "Scroll": 534352,
		"Blast": 81457, "Mantle": 5000, "Gnosis": 100, "Sonic": 146, "Celo": 42220, "X Layer": 196,
	} {
		if k, ok := chain.Lookup(name); !ok || k.Name != name || k.ID != id || k.Confirmations < 1 || k.Confirmations > 12 {
			t.Errorf("%s: got %+v", name, k)
		}
	}
	for spelling, want := range map[string]string{
		"bnb_chain": "BNB Chain", "BSC": "BNB Chain", "56": "BNB Chain", "mainnet": "Ethereum",
		"ZKSYNC-ERA": "zkSync Era", "xlayer": "X Layer", "": "", "-1": "", "31337": "", "Solana": "",
	} {
		if k, ok := chain.Lookup(spelling); k.Name != want || ok != (want != "") {
			t.Errorf("%q: got %+v, want %q", spelling, k, want)
		}
	}
}

func TestOpenRefuses(t *testing.T) {
	base := chaintest.NewNode(t, 8453)
	urls := []string{base.URL + "/SECRET"}
	for want, configs := range map[string][]chain.Config{
		"give its id":         {{Name: "Moon", URLs: urls}},
		"looks like a URL":    {{Name: base.URL + "/SECRET?key", URLs: urls}},
		"has no RPC URL":      {ethereum()},
		"URL 1 is not":        {ethereum(strings.Replace(urls[0], "http", "ws", 1))},
		"URL 2 is not":        {ethereum(base.URL, base.URL+"/SECRET%zz")},
		"valid http or https": {ethereum("/SECRET/node.ipc")},
		"given the id 7":      {{Name: "1", ID: 7, URLs: urls}},
		"negative time-out":   {{Name: "Base", URLs: urls, Timeout: -1}},
		"the ids 7 and 8":     {{Name: "dev", ID: 7, URLs: urls}, {Name: "Dev", ID: 8, URLs: urls}},
		"is that of chain 1":  {{Name: "Ethereum", ID: 7, URLs: urls}, {Name: "mainnet", URLs: urls}},

		"on chain 8453 (Base), not on chain 1; correct": {ethereum(urls...)},
	} {
		t.Run(want, func(t *testing.T) {
			_, err := chain.Open(t.Context(), configs, nil)
			wantError(t, err, want)
			if text := err.Error(); strings.Contains(text, "SECRET") || strings.Contains(text, "127.0.0.1") {
				t.Errorf("the error reveals the URL: %v", err)
			}
		})
	}
}

func TestNames(t *testing.T) {
	chains := open(t,
		chain.Config{Name: "bsc", URLs: []string{chaintest.NewNode(t, 56).URL}},
		chain.Config{Name: "My Net", ID: 777, URLs: []string{chaintest.NewNode(t, 777).URL}},
		chain.Config{Name: "31337", URLs: []string{chaintest.NewNode(t, 31337).URL}},
	)
	if got := chains.Names(); !slices.Equal(got, []string{"31337", "BNB Chain", "My Net"}) {
		t.Errorf("got %q", got)
	}
	for name, want := range map[string]bool{
		"BNB Chain": true, "bnb": true, "56": true, "my-net": true, "777": true, "31337": true, "Ethereum": false, "": false,
	} {
		if chains.Serves(name) != want {
			t.Errorf("Serves(%q) is not %v", name, want)
		}
	}
	if allocs := testing.AllocsPerRun(10, func() { chains.Serves("BNB Chain"); chains.Serves("zkSync Era") }); allocs > 0 {
		t.Errorf("Serves makes %v allocations for proper names", allocs)
	}
}

func TestNoChains(t *testing.T) {
	for _, chains := range []*chain.Chains{nil, open(t)} {
		_, receiptErr := chains.Receipt(t.Context(), "Ethereum", someHash)
		_, codeErr := chains.HasCode(t.Context(), "Ethereum", someAddress)
		if chains.Serves("Ethereum") || chains.Names() != nil ||
			!errors.Is(receiptErr, chain.ErrNotServed) || !errors.Is(codeErr, chain.ErrNotServed) {
			t.Errorf("got %v, %v, %v", chains.Names(), receiptErr, codeErr)
		}
		chains.Close()
	}
}

func TestConfigsOfOneChainMerge(t *testing.T) {
	first, second := chaintest.NewNode(t, 1), chaintest.NewNode(t, 1)
	chains := open(t,
		chain.Config{Name: "eth", URLs: []string{first.URL}, Confirmations: new(uint64(500))},
		chain.Config{Name: "1", URLs: []string{first.URL, second.URL}, Confirmations: new(uint64(2))},
	)
	if first.Requests() != 1 || len(chains.Names()) != 1 {
		t.Errorf("%d requests to the repeated URL, and chains %q", first.Requests(), chains.Names())
	}
	_, err := chains.Receipt(t.Context(), "Ethereum", second.Mine(chaintest.Tx{}))
	wantError(t, err, "101 of 500 confirmations")
}

func TestHasCode(t *testing.T) {
	node := chaintest.NewNode(t, 1)
	chains := open(t, ethereum(node.URL))
	for _, want := range []bool{true, false} {
		node.SetCode(someAddress, want)
		if got, err := chains.HasCode(t.Context(), "Ethereum", "0x"+strings.ToUpper(someAddress[2:])); got != want || err != nil {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
	for _, reply := range []string{`null`, `""`, `"0xzz"`, `1`} {
		chains := open(t, ethereum(tamper(t, node, "eth_getCode", result(reply))))
		_, err := chains.HasCode(t.Context(), "Ethereum", someAddress)
		wantError(t, err, "malformed reply")
	}
}

func TestMalformedArgumentsSendNothing(t *testing.T) {
	node := chaintest.NewNode(t, 1)
	chains := open(t, ethereum(node.URL))
	before := node.Requests()
	for _, spoil := range []func(string) string{
		func(string) string { return "" },
		func(s string) string { return s[2:] },
		func(s string) string { return s + "00" },
		func(s string) string { return s[:9] + "g" + s[10:] },
	} {
		_, err := chains.Receipt(t.Context(), "Ethereum", spoil(someHash))
		wantError(t, err, "64 hex digits")
		_, err = chains.HasCode(t.Context(), "Ethereum", spoil(someAddress))
		wantError(t, err, "40 hex digits")
	}
	if node.Requests() != before {
		t.Error("a request was sent")
	}
}
