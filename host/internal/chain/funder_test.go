package chain_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/internal/chaintest"
)

type transfers = []chaintest.Transfer

var (
	funded    = someAddress
	first     = "0x" + strings.Repeat("f1", 20)
	other     = "0x" + strings.Repeat("02", 20)
	otherHash = "0x" + strings.Repeat("02", 32)
)

func withExplorer(t *testing.T, nodeURL, explorerURL, key string) chain.Chain {
	t.Helper()
	config := ethereum(nodeURL)
	config.Explorer, config.Timeout = &chain.Explorer{URL: explorerURL, Key: key, PerSecond: 1e6}, 2*time.Second
	on, _ := open(t, config).Get("Ethereum")
	return on
}

func repeated(count int, transfer chaintest.Transfer) transfers {
	return slices.Repeat(transfers{transfer}, count)
}

func TestTheFunderSentTheFirstCoinThatArrived(t *testing.T) {
	funding := chaintest.Transfer{From: first, To: funded, Wei: 1, Block: 5, Tx: someHash}
	internal := funding
	internal.Internal = true
	empty := chaintest.Transfer{From: other, To: funded, Block: 2}
	for name, c := range map[string]struct {
		listed   transfers
		want     error
		requests int
	}{
		"ordinary, then internal": {transfers{funding, {From: other, To: funded, Wei: 9, Block: 6, Internal: true}}, nil, 2},
		"internal, then ordinary": {transfers{internal, {From: other, To: funded, Wei: 9, Block: 6}}, nil, 2},
		"internal, same block":    {transfers{internal, {From: other, To: funded, Wei: 9, Block: 5, Tx: otherHash}}, nil, 2},
		"ordinary, same block":    {transfers{funding, {From: other, To: funded, Wei: 9, Block: 5, Tx: otherHash, Internal: true}}, nil, 2},
		"at its deployment":       {transfers{{From: "0x" + strings.ToUpper(first[2:]), To: funded, Wei: 1, Creates: true}}, nil, 2},
		"after what is no funding": {transfers{
			empty, {From: other, To: funded, Wei: 9, Failed: true}, {From: funded, To: other, Wei: 9}, {From: funded, To: funded, Wei: 9}, funding,
		}, nil, 2},
		"on a later page":             {append(repeated(100, empty), funding, chaintest.Transfer{From: other, To: funded, Wei: 9, Block: 6, Internal: true}), nil, 4},
		"before a long list of sends": {append(repeated(2000, chaintest.Transfer{From: funded, To: other, Wei: 1, Block: 6}), internal), nil, 2},
		"too far in":                  {append(repeated(1000, empty), funding), chain.ErrTooLong, 21},
		"too recent":                  {transfers{{From: first, To: funded, Wei: 1, Block: chaintest.Lead}}, chain.ErrUnconfirmed, 2},
		"nobody":                      {transfers{empty}, chain.ErrNotFound, 2},
	} {
		t.Run(name, func(t *testing.T) {
			block := result(fmt.Sprintf(`{"hash":%q,"transactions":[%[1]q,%q]}`, someHash, otherHash))
			explorer, node := chaintest.NewExplorer(t, 1), tamper(t, chaintest.NewNode(t, 1), "eth_getBlockByNumber", block)
			explorer.Add(c.listed...)
			got, err := withExplorer(t, node, explorer.URL, chaintest.ExplorerKey).Funder(t.Context(), funded)
			if !errors.Is(err, c.want) || err == nil && got != first || explorer.Requests() != c.requests {
				t.Errorf("got %q, %v in %d requests; want the error %v in %d", got, err, explorer.Requests(), c.want, c.requests)
			}
		})
	}
}

func TestAnExplorerThatLagsIsNotBelieved(t *testing.T) {
	node := chaintest.NewNode(t, 1)
	node.SetBalance(funded, 1)
	on := withExplorer(t, node.URL, chaintest.NewExplorer(t, 1).URL, chaintest.ExplorerKey)
	if _, err := on.Funder(t.Context(), funded); !errors.Is(err, chain.ErrUnconfirmed) {
		t.Errorf("got %v for a wallet that holds coin", err)
	}
}

func TestAnExplorersFailureIsNoAnswerAndQuotesNothing(t *testing.T) {
	elsewhere := chaintest.NewExplorer(t, 1)
	for _, c := range []struct {
		reply http.HandlerFunc
		want  string
	}{
		{body(`{"status":"0","message":"NOTOK","result":"Max rate limit reached, please use API Key"}`), "rate limit"},
		{body(`{"status":"0","message":"NOTOK","result":"Invalid API Key secret"}`), "API key"},
		{body(`{"status":"0","message":"Query Timeout","result":[]}`), "refused"},
		{body(`{"status":"2","message":"Some are not yet processed","result":[]}`), "refused"},
		{body(`{"status":"0","message":"No transactions found","result":"secret"}`), "malformed"},
		{body(`{"status":"1","result":null}`), "malformed"},
		{body(`{"status":"1","result":[{"from":"` + first + `"}]}`), "malformed"},
		{body(`<html>secret`), "malformed"},
		{body(strings.Repeat(" ", 17<<20)), "larger than 16 MiB"},
		{http.RedirectHandler(elsewhere.URL, http.StatusFound).ServeHTTP, "HTTP 302"},
		{func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "connection failed"},
	} {
		server := httptest.NewServer(c.reply)
		_, err := withExplorer(t, chaintest.NewNode(t, 1).URL, server.URL+"/secret", "secret").Funder(t.Context(), funded)
		server.Close()
		if wantError(t, err, c.want); strings.Contains(err.Error(), "secret") || strings.Contains(err.Error(), "127.0.0.1") {
			t.Errorf("the error gives something away: %v", err)
		}
	}
	if elsewhere.Requests() > 0 {
		t.Error("a redirect was followed")
	}
}

func TestAFeeIsGasAtItsPriceAndWhatARollupAdds(t *testing.T) {
	for fields, want := range map[string]string{
		`"gasUsed":"0x10","effectiveGasPrice":"0x2"`:               "32",
		`"gasUsed":"0x10","effectiveGasPrice":"0x2","l1Fee":"0x7"`: "39",
		`"gasUsed":"0x10","effectiveGasPrice":"0x0","l1Fee":null`:  "0",
		`"gasUsed":"0x10","effectiveGasPrice":2`:                   "",
		`"gasUsed":"0x10"`:                                         "",
	} {
		node := chaintest.NewNode(t, 1)
		node.Add(fmt.Appendf(nil, `{"transactionHash":%q,"blockHash":%[1]q,"blockNumber":"0x1","status":"0x0","logs":[],%s}`, someHash, fields), time.Time{})
		on, _ := open(t, ethereum(node.URL)).Get("Ethereum")
		if got, err := on.Receipt(t.Context(), someHash); err != nil || got.Fee != want {
			t.Errorf("%s: got %+v, %v; want the fee %q", fields, got, err, want)
		}
	}
}
