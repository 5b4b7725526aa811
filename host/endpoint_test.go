package host_test

import (
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/internal/hosttest"
)

func TestARouteCanTakeItsBodyVerbatimAndChooseItsStatus(t *testing.T) {
	h := startProbe(t)
	for _, body := range []string{`{"b": 1, "a": 1.0}`, `{"b":`, `[]`, ""} {
		h.Post("/verbatim/hello", body).Is("body", body, "word", "hello")
	}
	h.Post("/verbatim/hello", "a\xffb").Is("body", "a\uFFFDb")
	h.Post("/verbatim/hello", strings.Repeat("x", 1<<20+1)).Refusal(413, "too_large")

	for asked, want := range map[int]int{202: 202, 418: 418, 204: 500, 302: 500, 1000: 500} {
		if got := h.Post("/status", object{"n": asked}); got.Status != want {
			t.Errorf("asked for %d, it gave %d %s", asked, got.Status, got.Text)
		}
	}
}

func TestOnlyThePathsInAReplysLinksGetTheNetworksURL(t *testing.T) {
	h := startProbe(t)
	const quoted = `{"url":"/in/a/text"}`
	h.Post("/links", object{
		"url": "/a", "deep": []object{{"url": "/b"}, {"url": "https://example.org/c"}}, "curl": "/d", `x"url`: "/e", "text": quoted,
	}).Is("url", h.URL+"/a", "deep.0.url", h.URL+"/b", "deep.1.url", "https://example.org/c", "curl", "/d", `x"url`, "/e", "text", quoted)
}

func TestAnEndpointsPaceHoldsAnAddressButNotTheOperator(t *testing.T) {
	h := startProbe(t)
	wallet, _ := h.SignIn(hosttest.NewWallet())
	h.Post("/paced", object{}).OK()
	wallet.Post("/mine/paced", object{}).OK()
	h.Post("/paced", object{}).Refusal(429, "rate_limited")
	h.Post("/links", object{}).OK()
	for range 3 {
		h.AsOperator().Post("/paced", object{}).OK()
	}
	h.Clock.Skip(30 * time.Second)
	h.Post("/paced", object{}).OK()
	wallet.Post("/mine/paced", object{}).Refusal(429, "rate_limited")
}
