package host_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/export"
	"github.com/skephost/skep/internal/hosttest"
)

const (
	credential = "sk-a/credential+of-a-test"
	keyedPath  = "/v1/a-key-that-stands-in-the-path"
)

// outsider is a service on loopback. The last segment of a path says how it answers.
type outsider struct {
	*httptest.Server
	release chan struct{} // lets one request to "held" go on

	mu   sync.Mutex
	keys map[string][]string // by URI, the Idempotency-Key of each request
}

func newOutsider(t *testing.T) *outsider {
	o := &outsider{release: make(chan struct{}), keys: map[string][]string{}}
	o.Server = httptest.NewServer(o)
	t.Cleanup(o.Close)
	return o
}

func (o *outsider) seen(uri string) []string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.keys[uri])
}

func (o *outsider) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	uri := strings.TrimPrefix(r.RequestURI, keyedPath)
	o.mu.Lock()
	o.keys[uri] = append(o.keys[uri], r.Header.Get("Idempotency-Key"))
	count := len(o.keys[uri])
	o.mu.Unlock()
	n, _ := strconv.Atoi(r.URL.Query().Get("n"))
	switch filepath.Base(r.URL.Path) {
	case "status":
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(n)
	case "flaky":
		if count == 1 && n == 0 {
			panic(http.ErrAbortHandler)
		} else if count == 1 {
			w.WriteHeader(n)
		}
	case "packed":
		w.Header().Set("Content-Encoding", "gzip")
		packed := gzip.NewWriter(w)
		defer packed.Close()
		_, _ = packed.Write(bytes.Repeat([]byte("x"), n))
		return
	case "echo":
		fmt.Fprint(w, r.Header.Get("Authorization"), " http://", r.Host, r.RequestURI, " \xff ")
	case "held":
		select {
		case <-o.release:
		case <-r.Context().Done():
		}
	}
	fmt.Fprintf(w, "#%d%s", count, body)
}

// serviced is a probe with three services: "api" by the config, "agent" by the charter, and "nowhere" by neither.
type serviced struct {
	*desk
	api, agent *outsider
}

func (s serviced) get(service, path string) hosttest.Reply {
	s.t.Helper()
	return s.Post("/get", object{"service": service, "path": path}).OK()
}

func sending(key, service, path string) object {
	return object{"key": key, "service": service, "path": path, "body": object{"n": 1}}
}

func (s serviced) outcome(key string) (reply hosttest.Reply) {
	s.t.Helper()
	hosttest.Eventually(s.t, key+" has an outcome", func() bool {
		reply = s.Post("/outcomes", object{"key": key})
		return reply.Text != "null"
	})
	return reply
}

func (s serviced) awaitSeen(by *outsider, uri string, count int) {
	s.t.Helper()
	hosttest.Eventually(s.t, fmt.Sprint(uri, " has had ", count, " requests"), func() bool { return len(by.seen(uri)) == count })
}

func TestServices(t *testing.T) {
	api, agent := newOutsider(t), newOutsider(t)
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	defer log.Close()
	must(t, os.Setenv("SKEP_TEST_SERVICE_KEY", credential)) // t.Setenv would keep the test from running in parallel
	h := startProbe(t, func(c *host.Config) {
		c.Log = slog.New(slog.NewTextHandler(log, nil))
		c.Networks["probe"] = host.NetworkConfig{
			Charter: json.RawMessage(`{"services": {
				"api": {"maxBytes": 1000, "timeout": "2m", "posts": [{"window": "1h", "total": "100"}]},
				"agent": {"url": "` + agent.URL + `/", "cache": "1h", "timeout": "2m"},
				"nowhere": {"posts": [{"window": "1h", "total": "1"}]}}}`),
			Services: map[string]host.ServiceConfig{"api": {
				URL: api.URL + keyedPath, PerSecond: 1000,
				Headers: map[string]host.HeaderConfig{"Authorization": {Env: "SKEP_TEST_SERVICE_KEY", Prefix: "Bearer "}},
			}},
		}
	})
	s := serviced{deskOf(t, h), api, agent}
	s.checkGets()
	s.checkCache()
	s.checkPosts()
	s.checkThen()
	s.checkPauseAndRestart()
	s.checkChange()

	wantReplays(t, h)
	written, err := os.ReadFile(log.Name())
	must(t, err)
	if !bytes.Contains(written, []byte("a service could not be read")) {
		t.Errorf("the log lacks the failures:\n%s", written)
	}
	written = fmt.Append(written, s.status().Text)
	for _, e := range entriesIn(t, s.export(export.Options{Secrets: true})) {
		written = fmt.Appendf(written, "%s %s", e.Input, e.Facts)
		for _, w := range e.Writes {
			written = append(written, w.Value...)
		}
	}
	for _, secret := range []string{credential, api.Listener.Addr().String(), filepath.Base(keyedPath)} {
		if bytes.Contains(written, []byte(secret)) {
			t.Errorf("%s is in the log, the status or the journal", secret)
		}
	}
}

func (s serviced) checkGets() {
	s.get("api", "/price?of=a%20b").Is("served", true, "value.body", "#1")
	s.Post("/look", object{"service": "api", "path": "/price?of=a%20b"}).Is("value.body", "#2")
	s.get("api", "/status?n=404").Is("absent", true)
	s.get("api", "/status?n=410").Is("absent", true)
	s.get("api", "/packed?n=1000").Is("value.body", strings.Repeat("x", 1000))
	blank := func(secret string) string { return strings.Repeat("*", len(secret)) }
	s.get("api", "/echo").Is("value.body", "Bearer "+blank(credential)+" "+blank(s.api.URL+keyedPath)+"/echo \uFFFD #1")
	s.get(s.agent.URL, "/echo").Is("value.body", " "+s.agent.URL+"/echo \uFFFD #1")
	for path, reason := range map[string]string{
		"/packed?n=1001": "too_large", "/status?n=302": "unreachable", "/status?n=403": "unreachable", "/status?n=500": "unreachable",
		"/%2e%2e/elsewhere": "malformed", "elsewhere": "malformed",
	} {
		s.get("api", path).Is("unavailable", reason, "absent", false)
	}
	s.get("nowhere", "/").Is("served", false, "unavailable", "not_served")
	for _, unlisted := range []string{"", "other", s.agent.URL + "/below"} {
		s.get(unlisted, "/elsewhere").Is("served", false, "unavailable", "not_allowed")
	}
	if s.api.seen("/elsewhere") != nil {
		s.t.Error("a redirect was followed")
	}
}

func (s serviced) checkCache() {
	s.get("agent", "/price").Is("value.body", "#1")
	s.get("agent", "/price").Is("value.body", "#1")
	s.Clock.Skip(time.Hour)
	s.get("agent", "/price").Is("value.body", "#2")
	s.get("agent", "/flaky?n=500").Is("unavailable", "unreachable")
	s.get("agent", "/flaky?n=500").Is("value.body", "#2")
}

func (s serviced) checkPosts() {
	paths := []string{"/flaky", "/flaky?n=408", "/flaky?n=429", "/flaky?n=503"}
	for _, path := range append(paths, "/status?n=400", "/status?n=307", "/packed?n=1001", "/echo") {
		s.Post("/send", sending(path, "api", path)).OK()
	}
	keys := map[string]bool{}
	for _, path := range paths {
		s.outcome(path).Is("#", 1, "0.done", true, "0.status", 200, "0.body", `#2{"n":1}`)
		tries := s.api.seen(path)
		if tries[0] != tries[1] || tries[0] == "" || keys[tries[0]] {
			s.t.Errorf("%s came with the keys %q, after %v", path, tries, keys)
		}
		keys[tries[0]] = true
	}
	s.outcome("/status?n=400").Is("0.done", false, "0.status", 400, "0.body", `#1{"n":1}`)
	s.outcome("/status?n=307").Is("0.done", false, "0.status", 307)
	s.outcome("/packed?n=1001").Is("0.done", true, "0.body", "(absent)").Says("maxBytes")
	s.outcome("/echo").Says("Bearer ***")

	s.Post("/send", sending("/echo", "api", "/")).Says("duplicate_key")
	s.Post("/send", sending("k", "api", "/../x")).Says("not_allowed")
	s.Post("/send", sending("k", "agent", "/")).Says("not_allowed")
	s.Post("/send", sending("k", "nowhere", "/")).OK()
	s.outcome("k").Is("0.done", false, "0.reason", "the host has no URL for the service")
	s.Post("/send", sending("k", "nowhere", "/")).Says("over_cap")
}

// checkThen holds two replies up at once, while the network goes on and even changes its version.
func (s serviced) checkThen() {
	wallet := hosttest.NewWallet()
	alice, _ := s.SignIn(wallet)
	ask := func(key string) hosttest.Reply {
		return alice.With("Idempotency-Key", key).Tool("relay", sending(key, "api", "/held?for="+key))
	}
	replies := make(chan hosttest.Reply)
	for _, key := range []string{"a", "b"} {
		go func() { replies <- ask(key) }()
		s.awaitSeen(s.api, "/held?for="+key, 1)
	}
	s.statusSays("posts waiting: 2", "not served: url: neither")
	s.AsOperator().Post("/operator/cancel", object{"key": "a"}).Is("cancelled", false)
	s.get("api", "/meanwhile").Is("value.body", "#1")
	s.ship(set("greeting", "hi"))
	for range 2 {
		s.api.release <- struct{}{}
		(<-replies).Is("outcome.body", `#1{"n":1}`, "caller", strings.ToLower(wallet.Address))
	}
	ask("a").Is("outcome.key", "a", "outcome.body", `#1{"n":1}`)
}

func (s serviced) checkPauseAndRestart() {
	s.Post("/send", sending("cut", "api", "/held")).OK()
	s.awaitSeen(s.api, "/held", 1)
	s.AsOperator().Post("/pause", object{"n": 1}).OK()
	s.Restart()
	s.await("services.1.waiting", 1)
	if time.Sleep(100 * time.Millisecond); len(s.api.seen("/held")) != 1 {
		s.t.Error("a post was sent during a pause")
	}
	s.AsOperator().Post("/pause", object{"n": 0}).OK()
	s.api.release <- struct{}{}
	s.outcome("cut").Is("#", 1, "0.attempt", 1, "0.body", `#2{"n":1}`)
	if keys := s.api.seen("/held"); keys[0] != keys[1] {
		s.t.Errorf("a restart changed the Idempotency-Key: %q", keys)
	}
}

func (s serviced) checkChange() {
	change := amend(`{"services": {"agent": {"timeout": "50ms"}, "api": {"url": "` + s.agent.URL + `/api"},
		"hired": {"url": "` + s.agent.URL + `/hired", "posts": [{"window": "1h", "total": "1"}]}}}`)
	s.reviewSays("services.hired.posts: may now be posted to", change)
	s.ship(change)
	s.Post("/ask", sending("job", s.agent.URL+"/hired/", "/run")).Is("outcome.done", true)
	s.awaitSeen(s.agent, "/hired/run", 1)
	s.get("agent", "/held").Is("unavailable", "unreachable")
	s.get("api", "/price").Is("served", false, "unavailable", "not_served")
	s.statusSays("the config names another")
}
