package service

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
)

var (
	goodPaths = []string{"", "/", "?a=1", "/a/b/", "/a.b/.well-known", "/a%20b%2Fc", "/a:b;c=d", "/x?to=//a@b/../c%0A"}
	badPaths  = []string{
		"a", ".a", ":1/", "@a", "/a@b", "//a", "/a//b", "/%2fa", "/.", "/..", "/a/../b", "/%2e%2E/", "/.%2e?x", "/..%2fa", "/%252e%252e",
		"/..;/", "/..%20", "/%c0%ae%c0%ae", "/%u002e", "/．．", `/a\b`, "/a%5cb", "/a#b", "/a?b#c", "/a%3f", "/a b", "/a\n", "/a%0d", "/a%00", "/%", "/%2",
		"/" + strings.Repeat("a", 4096),
	}
)

func TestOnlyPathsThatStayBelowAURLPass(t *testing.T) {
	for want, paths := range map[bool][]string{true: goodPaths, false: badPaths} {
		for _, p := range paths {
			if abi.IsServicePath(p) != want {
				t.Errorf("%.40q passes: %t", p, !want)
			}
		}
	}
}

func FuzzNoPathLeavesItsBase(f *testing.F) {
	for _, p := range append(goodPaths, badPaths...) {
		f.Add(p)
	}
	f.Fuzz(func(t *testing.T, p string) {
		for base, within := range map[string]string{"https://api.example": "/", "https://api.example/v1": "/v1/", "https://api.example/v1/": "/v1/"} {
			r, err := newRequest(t.Context(), http.MethodGet, base, p, nil)
			if (err == nil) != abi.IsServicePath(p) {
				t.Fatalf("%q gives %v", p, err)
			} else if err != nil {
				return
			}
			// As the most careless server would read it.
			seen, _, _ := strings.Cut(r.URL.RequestURI(), "?")
			for range 3 {
				if decoded, err := url.PathUnescape(seen); err == nil {
					seen = strings.NewReplacer(`\`, "/", ";", "/", " ", "").Replace(decoded)
				}
				if r.URL.Host != "api.example" || r.URL.User != nil || r.URL.Fragment != "" || !strings.HasPrefix(path.Clean(seen)+"/", within) {
					t.Fatalf("%s and %q make %s", base, p, r.URL)
				}
			}
		}
	})
}

func charterWith(services ...policy.ServiceTerms) *policy.Charter {
	charter := &policy.Charter{Services: map[string]*policy.Service{}}
	for _, terms := range services {
		terms.MaxBytes, terms.Timeout = 100, time.Minute
		charter.Services[terms.Name] = &policy.Service{ServiceTerms: terms}
	}
	return charter
}

func TestAConfigThatWouldLeakOrDisobeyIsRefusedUnquoted(t *testing.T) {
	t.Setenv("KEY", "secret")
	keyed := map[string]Header{"X-Key": {Env: "KEY"}}
	for _, c := range []struct {
		pinned string
		config Config
		phrase string
	}{
		{"", Config{URL: "https://secret.example", Headers: keyed}, ""},
		{"", Config{URL: "http://[::1]:1", Headers: keyed}, ""},
		{"http://a.example/", Config{URL: "http://a.example"}, ""},
		{"", Config{URL: "http://secret.example", Headers: keyed}, "api.url: plain http"},
		{"http://a.example", Config{Headers: keyed}, "api.url: plain http"},
		{"https://a.example", Config{URL: "https://secret.example"}, "the config names another"},
		{"", Config{URL: "https://me:secret@a.example"}, "no user"},
		{"", Config{URL: "https://a.example?secret"}, "no user, query"},
		{"", Config{URL: "secret.example"}, "http or https"},
		{"", Config{Headers: map[string]Header{"X-Key": {Env: "the secret"}}}, "headers.X-Key.env"},
		{"", Config{Headers: map[string]Header{"host": {Env: "KEY"}}}, "which the host sets"},
	} {
		_, err := Open(map[string]Config{"api": c.config}, charterWith(policy.ServiceTerms{Name: "api", URL: c.pinned}), time.Now)
		if (err == nil) != (c.phrase == "") || err != nil && (!strings.Contains(err.Error(), c.phrase) || strings.Contains(err.Error(), "secret")) {
			t.Errorf("%q and %+v give %v, want %q", c.pinned, c.config, err, c.phrase)
		}
	}
}

func TestASecretIsBlankedHoweverItIsEscaped(t *testing.T) {
	blanker := newBlanker([]string{"a/", `a/"&b`})
	for _, echo := range []string{`a/"&b`, `a/\"&b`, `a\/\"&b`, `a/\"\u0026b`, "a%2F%22%26b"} {
		if got := blanker.Replace(echo); strings.Trim(got, "*") != "" {
			t.Errorf("%s becomes %s", echo, got)
		}
	}
}

func TestAServiceThatIsFullHoldsUpOnlyItsOwnCallers(t *testing.T) {
	var held atomic.Int64
	release := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/held" {
			held.Add(1)
			<-release
		}
	}))
	defer server.Close()
	charter := charterWith(policy.ServiceTerms{Name: "slow"}, policy.ServiceTerms{Name: "rare"})
	services, err := Open(map[string]Config{"slow": {URL: server.URL, PerSecond: 1e6}, "rare": {URL: server.URL, PerSecond: 0.001}}, charter, time.Now)
	if err != nil {
		t.Fatal(err)
	}
	defer services.Close()
	slow, _ := services.Line(charter.Services["slow"])
	rare, _ := services.Line(charter.Services["rare"])

	const distinct = MaxInFlight + 3
	var callers sync.WaitGroup
	for i := range 2 * distinct {
		ctx, leave := context.WithCancel(t.Context())
		if i < distinct {
			leave()
		}
		callers.Go(func() {
			defer leave()
			if response, err := slow.Get(ctx, "/held?"+strconv.Itoa(i%distinct)); i >= distinct && response.Status != http.StatusOK {
				t.Errorf("after an equal caller left, one got %+v and %v", response, err)
			}
		})
	}
	for held.Load() < MaxInFlight {
		time.Sleep(time.Millisecond)
	}
	if response, err := rare.Get(t.Context(), "/"); response.Status != http.StatusOK {
		t.Errorf("the other service gives %+v and %v", response, err)
	}
	if _, err := rare.Get(t.Context(), "/"); err == nil {
		t.Error("a request went past the rate")
	}
	if time.Sleep(200 * time.Millisecond); held.Load() != MaxInFlight {
		t.Errorf("%d are in flight", held.Load())
	}
	close(release)
	if callers.Wait(); held.Load() != distinct {
		t.Errorf("%d distinct GETs made %d requests", distinct, held.Load())
	}
}
