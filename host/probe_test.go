package host_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/build"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/export"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/internal/hosttest"
)

type object = hosttest.Object

var buildProbe = sync.OnceValues(func() ([]byte, error) { return build.Bundle(context.Background(), "testdata/probe") })

// probeFile returns the probe bundle as a file, after edit, which may be nil, has changed its content.
func probeFile(t *testing.T, edit func(files map[string][]byte)) string {
	t.Helper()
	packed, err := buildProbe()
	must(t, err)
	if edit != nil {
		b, err := bundle.Open(packed)
		must(t, err)
		edit(b.Files)
		packed, err = bundle.Pack(b.Files)
		must(t, err)
	}
	path := filepath.Join(t.TempDir(), "probe.skep")
	must(t, os.WriteFile(path, packed, 0o600))
	return path
}

const probeCharter = `{
	"chains": ["Ethereum", "Base"],
	"assets": {
		"GOLD": {"decimals": 2, "issuable": true, "caps": [{"window": "1h", "total": "1.5", "perWallet": "1"}]},
		"FIXED": {"decimals": 0}
	},
	"site": {"maxBytesPerDay": 10000000},
	"guards": {"echo": "output: n: <=100"}
}`

func startProbe(t *testing.T, configure ...func(*host.Config)) *hosttest.Host {
	t.Helper()
	t.Parallel()
	return hosttest.Start(t, func(c *host.Config) {
		c.Networks["probe"] = host.NetworkConfig{Charter: json.RawMessage(probeCharter)}
		for _, apply := range configure {
			apply(c)
		}
	}, probeFile(t, nil))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// inStore stops the host and opens its database.
func inStore(t *testing.T, h *hosttest.Host, use func(*store.DB)) {
	t.Helper()
	h.Stop()
	db, err := store.Open(filepath.Join(h.Config.Data, "db"), h.Config.Log)
	must(t, err)
	defer db.Close()
	use(db)
}

// journalOf stops the host and returns the probe's journal, whose chain it has checked.
func journalOf(t *testing.T, h *hosttest.Host) (entries []*engine.Entry) {
	t.Helper()
	inStore(t, h, func(db *store.DB) { entries = entriesIn(t, exportOf(t, db)) })
	return entries
}

func exportOf(t *testing.T, db *store.DB) []byte {
	t.Helper()
	books, err := engine.OpenBooks(db, "probe")
	must(t, err)
	defer books.Close()
	var exported bytes.Buffer
	must(t, export.Write(&exported, books, export.Options{Secrets: true}))
	return exported.Bytes()
}

func entriesIn(t *testing.T, exported []byte) (entries []*engine.Entry) {
	t.Helper()
	reader, err := export.NewReader(bytes.NewReader(exported))
	must(t, err)
	defer reader.Close()
	must(t, reader.Each(func(e *engine.Entry) error {
		entries = append(entries, e)
		return nil
	}))
	return entries
}

func posting(key, asset, from, to string, amount int) object {
	return object{"key": key, "asset": asset, "from": from, "to": to, "amount": fmt.Sprint(amount)}
}
