package chain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/internal/chaintest"
)

var (
	someHash    = "0x" + strings.Repeat("ab", 32)
	someAddress = "0x" + strings.Repeat("cd", 20)
)

func open(t *testing.T, configs ...chain.Config) *chain.Chains {
	t.Helper()
	chains, _ := openLogged(t, configs...)
	return chains
}

func openLogged(t *testing.T, configs ...chain.Config) (*chain.Chains, *bytes.Buffer) {
	t.Helper()
	var log bytes.Buffer
	chains, err := chain.Open(t.Context(), configs, slog.New(slog.NewTextHandler(&log, nil)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(chains.Close)
	return chains, &log
}

func ethereum(urls ...string) chain.Config { return chain.Config{Name: "Ethereum", URLs: urls} }

// tamper returns the URL of a server that answers one method itself and leaves the rest to the node.
// The handler's request can still be given to the node, with forward.
func tamper(t *testing.T, node *chaintest.Node, method string, handler http.HandlerFunc) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		var request struct{ Method string }
		if json.Unmarshal(body, &request) == nil && request.Method == method {
			handler(w, r)
		} else {
			forward(node, w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func forward(node *chaintest.Node, w http.ResponseWriter, r *http.Request) {
	resp, err := http.Post(node.URL, "application/json", r.Body)
	if err != nil {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	defer resp.Body.Close()
	w.WriteHeader(resp.StatusCode)
	_, _ = io.Copy(w, resp.Body)
}

func body(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, text) }
}

func result(text string) http.HandlerFunc {
	return body(`{"jsonrpc":"2.0","id":1,"result":` + text + `}`)
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Fatalf("got %v, want an error with %q", err, part)
	}
}
