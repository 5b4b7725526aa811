package chain_test

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/internal/chaintest"
)

func TestVerdictOfTwoNodes(t *testing.T) {
	states := map[string]func(*chaintest.Node){
		"lacks":  func(*chaintest.Node) {},
		"down":   func(n *chaintest.Node) { n.SetDown(true) },
		"has":    func(n *chaintest.Node) { n.Mine(chaintest.Tx{Hash: someHash}) },
		"recent": func(n *chaintest.Node) { n.Mine(chaintest.Tx{Hash: someHash}); n.SetHead(1) },
	}
	for _, c := range []struct{ first, second, want string }{
		{"lacks", "has", ""},
		{"down", "has", ""},
		{"recent", "has", ""},
		{"lacks", "lacks", "not found"},
		{"lacks", "down", "HTTP 503"},
		{"down", "lacks", "HTTP 503"},
		{"lacks", "recent", "not confirmed"},
		{"down", "recent", "not confirmed"},
	} {
		t.Run(c.first+"-"+c.second, func(t *testing.T) {
			t.Parallel()
			first, second := chaintest.NewNode(t, 1), chaintest.NewNode(t, 1)
			chains := open(t, ethereum(first.URL, second.URL))
			states[c.first](first)
			states[c.second](second)
			_, err := chains.Receipt(t.Context(), "Ethereum", someHash)
			if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) ||
				errors.Is(err, chain.ErrNotFound) != (c.want == "not found") {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

func TestHungNodeIsPassedOverAndThenAvoided(t *testing.T) {
	t.Parallel()
	hung, well := chaintest.NewNode(t, 1), chaintest.NewNode(t, 1)
	chains := open(t, ethereum(hung.URL, well.URL))
	hung.SetDelay(time.Hour)
	tx, before := well.Mine(chaintest.Tx{}), hung.Requests()
	for range 3 {
		if _, err := chains.Receipt(t.Context(), "Ethereum", tx); err != nil {
			t.Fatal(err)
		}
	}
	if got := hung.Requests() - before; got != 1 {
		t.Errorf("the hung node got %d requests, want 1", got)
	}
}

func TestTimeoutAndCancellation(t *testing.T) {
	node := chaintest.NewNode(t, 1)
	node.SetDelay(time.Hour)
	chains := open(t, chain.Config{Name: "Ethereum", URLs: []string{node.URL}, Timeout: 20 * time.Millisecond})
	_, err := chains.Receipt(t.Context(), "Ethereum", someHash)
	wantError(t, err, "timed out")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := chains.Receipt(ctx, "Ethereum", someHash); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestPassingFaultIsRetried(t *testing.T) {
	t.Parallel()
	node := chaintest.NewNode(t, 1)
	var calls atomic.Int32
	chains := open(t, ethereum(tamper(t, node, "eth_blockNumber", func(w http.ResponseWriter, r *http.Request) {
		if calls.Add(1) < 3 {
			w.WriteHeader(http.StatusTooManyRequests)
		} else {
			forward(node, w, r)
		}
	})))
	if _, err := chains.Receipt(t.Context(), "Ethereum", node.Mine(chaintest.Tx{})); err != nil {
		t.Error(err)
	}
}

func TestNodeDownAtOpenIsCheckedBeforeUse(t *testing.T) {
	right, wrong := chaintest.NewNode(t, 1), chaintest.NewNode(t, 8453)
	right.SetDown(true)
	wrong.SetDown(true)
	chains, log := openLogged(t, ethereum(wrong.URL, right.URL))
	alone := open(t, ethereum(wrong.URL))
	right.SetDown(false)
	wrong.SetDown(false)

	foreign, before := wrong.Mine(chaintest.Tx{}), wrong.Requests()
	for range 2 {
		if _, err := chains.Receipt(t.Context(), "Ethereum", foreign); !errors.Is(err, chain.ErrNotFound) {
			t.Errorf("got %v for another chain's transaction", err)
		}
	}
	if got := wrong.Requests() - before; got != 1 {
		t.Errorf("the wrong node got %d requests, want only eth_chainId", got)
	}
	for line, want := range map[string]int{"is failing": 2, "on another chain": 1, "answers again": 1} {
		if strings.Count(log.String(), line) != want {
			t.Errorf("want %q %d times in the log:\n%s", line, want, log)
		}
	}
	_, err := alone.Receipt(t.Context(), "Ethereum", foreign)
	wantError(t, err, "on chain 8453")
}

// withKeys puts an API key in each part of a URL that can hold one.
func withKeys(url string) string {
	return strings.Replace(url, "://", "://SECRET:SECRET@", 1) + "/v3/SECRET?key=SECRET"
}

func wantNoSecrets(t *testing.T, err error, log string) {
	t.Helper()
	if errors.Is(err, chain.ErrNotFound) || strings.Contains(err.Error(), "127.0.0.1") || strings.Contains(err.Error()+log, "SECRET") {
		t.Errorf("got %v, and the log:\n%s", err, log)
	}
}

func TestFaultsRevealNothing(t *testing.T) {
	elsewhere := chaintest.NewNode(t, 1)
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Location", elsewhere.URL)
			http.Error(w, r.URL.String(), code)
		}
	}
	compressedFlood := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		zipped, _ := gzip.NewWriterLevel(w, gzip.HuffmanOnly)
		defer zipped.Close()
		fmt.Fprint(zipped, `{"result":"`, strings.Repeat("0", 17<<20))
	}
	for _, c := range []struct {
		want     string
		attempts int32
		handler  http.HandlerFunc
	}{
		{"HTTP 307", 1, status(http.StatusTemporaryRedirect)},
		{"HTTP 401", 1, status(http.StatusUnauthorized)},
		{"HTTP 404", 1, status(http.StatusNotFound)},
		{"HTTP 429", 3, status(http.StatusTooManyRequests)},
		{"HTTP 502", 3, status(http.StatusBadGateway)},
		{"JSON-RPC error -32005", 3, body(`{"error":{"code":-32005,"message":"SECRET is over its limit"}}`)},
		{"JSON-RPC error -32601", 1, body(`{"error":{"code":-32601,"message":"not found","data":"SECRET"}}`)},
		{"malformed reply", 1, body(`<html>SECRET`)},
		{"malformed reply", 1, body(`{"jsonrpc":"2.0","id":1}`)},
		{"connection failed", 3, body(`{"result":{"SECRET`)},
		{"connection failed", 3, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }},
		{"larger than 16 MiB", 1, compressedFlood},
	} {
		t.Run(c.want, func(t *testing.T) {
			t.Parallel()
			var attempts atomic.Int32
			url := tamper(t, chaintest.NewNode(t, 1), "eth_getTransactionReceipt", func(w http.ResponseWriter, r *http.Request) {
				attempts.Add(1)
				c.handler(w, r)
			})
			chains, log := openLogged(t, chain.Config{Name: "Ethereum", URLs: []string{withKeys(url)}, Timeout: time.Minute})
			_, err := chains.Receipt(t.Context(), "Ethereum", someHash)
			wantError(t, err, c.want)
			wantNoSecrets(t, err, log.String())
			if attempts.Load() != c.attempts || elsewhere.Requests() != 0 {
				t.Errorf("%d attempts, want %d; %d redirects followed", attempts.Load(), c.attempts, elsewhere.Requests())
			}
		})
	}
}

func TestUntrustedCertificateRevealsNothing(t *testing.T) {
	server := httptest.NewTLSServer(result(`"0x1"`))
	defer server.Close()
	chains, log := openLogged(t, ethereum(withKeys(server.URL)))
	_, err := chains.HasCode(t.Context(), "Ethereum", someAddress)
	wantError(t, err, "certificate not trusted")
	wantNoSecrets(t, err, log.String())
}

func TestRequestsInFlightAreCapped(t *testing.T) {
	const limit = 16
	var arrived atomic.Int32
	full, release := make(chan struct{}), make(chan struct{})
	url := tamper(t, chaintest.NewNode(t, 1), "eth_getCode", func(w http.ResponseWriter, r *http.Request) {
		if arrived.Add(1) == limit {
			close(full)
		}
		<-release
		result(`"0x"`)(w, r)
	})
	chains := open(t, chain.Config{Name: "Ethereum", URLs: []string{url}, Timeout: time.Minute})
	var reads sync.WaitGroup
	for range 2 * limit {
		reads.Go(func() {
			if _, err := chains.HasCode(t.Context(), "Ethereum", someAddress); err != nil {
				t.Error(err)
			}
		})
	}
	<-full
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := chains.HasCode(ctx, "Ethereum", someAddress); !errors.Is(err, context.DeadlineExceeded) || arrived.Load() != limit {
		t.Errorf("got %v, with %d requests in flight", err, arrived.Load())
	}
	close(release)
	reads.Wait()
}
