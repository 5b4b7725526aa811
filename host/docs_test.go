package host_test

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/build"
	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/internal/hosttest"
)

// saveExample writes the first code block in a language of a page of docs/ to a file.
func saveExample(t *testing.T, page, language, file string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "docs", page))
	must(t, err)
	must(t, os.MkdirAll(filepath.Dir(file), 0o700))
	must(t, os.WriteFile(file, regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindSubmatch(text)[1], 0o600))
}

func TestTheGuestbookOfTheDocsRuns(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	must(t, build.Extract(root))
	saveExample(t, "bundles.md", "cue", filepath.Join(root, "guestbook", "bundle.cue"))
	saveExample(t, "bundles.md", "go", filepath.Join(root, "guestbook", "protocol", "main.go"))
	packed, err := build.Bundle(context.Background(), filepath.Join(root, "guestbook"))
	must(t, err)
	file := filepath.Join(root, "guestbook.skep")
	must(t, os.WriteFile(file, packed, 0o600))

	h := hosttest.Start(t, nil, file)
	guest, _ := h.SignIn(hosttest.NewWallet())
	guest.Tool("sign", object{"text": "hello"}).OK()
	guest.Tool("sign", object{"text": "again"}).Refusal(200, "signed_already")
	h.Get("/notes").Is("#", 1, "0.text", "hello")
}

func TestTheConfigOfTheDocsInstalls(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "skep.cue")
	saveExample(t, "serving.md", "cue", file)
	documented, err := host.LoadConfig(file)
	must(t, err)
	// Not its chains: tests stay on loopback.
	h := hosttest.Start(t, func(c *host.Config) { c.Networks, c.Proxies = documented.Networks, documented.Proxies }, "pangle")
	h.AsOperator().Get("/_skep/networks/pangle/status").Says(`\"discovery\":7`, `\"perWallet\":\"50\"`, `\"decimals\":18`)
}

func TestTheCharterAndTheSettlementOfTheDocsAreValid(t *testing.T) {
	effects, err := os.ReadFile(filepath.Join("..", "docs", "effects.md"))
	must(t, err)
	source := regexp.MustCompile("(?s)## The charter\\s+```cue\n(.*?)```").FindSubmatch(effects)[1]
	document, err := cuedoc.Charter.FromCUE("effects.md", source)
	must(t, err)
	charter, err := policy.ParseCharter(document)
	must(t, err)

	file := filepath.Join(t.TempDir(), "skep.cue")
	saveExample(t, "settlement.md", "cue", file)
	config, err := host.LoadConfig(file)
	must(t, err)
	if charter.Contracts["book"].Signs["Pass"].Recipient != "guest" || config.Networks["pangle"].Settlement.Wallets["main"].Nonce != 1 {
		t.Errorf("they are read as %s and %+v", document, config.Networks)
	}
}
