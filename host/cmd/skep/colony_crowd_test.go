package main

import (
	"crypto/sha256"
	"fmt"
	"log/slog"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/internal/colonytest"
	"github.com/skephost/skep/internal/hosttest"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// crowd is the data of a colony that was paused just before the last midnight, so that resuming it closes the day.
//
// A dozen agents have really lived there for two days. The other workers are copies of those who were active on the
// second: of every key that names their wallet, under another wallet, handle and funder.
type crowd struct {
	t            testing.TB
	data, config string
	date         string
	pot          sdk.Amount
	agent        hosttest.Wallet // a real one
	first, last  worker          // of the copies, in the order of paying
}

func newCrowd(t testing.TB, workers int) *crowd {
	const weiPerWorker = 2e15
	midnight := time.Now().UTC().Truncate(world.Day)
	c := colonytest.Start(t, midnight.Add(-2*world.Day), host.NetworkConfig{
		Params:  []byte(`{"probationDays": 1, "minTransfer": "1"}`),
		Charter: []byte(`{"effectsPerDay": 1000000, "assets": {"BNB": {"caps": [{"window": "24h", "total": "1000", "perWallet": "1000"}]}}}`),
	})
	c.Live(12, 2*world.Day-10*time.Minute)
	c.Tax(new(big.Int).Mul(big.NewInt(weiPerWorker), big.NewInt(int64(workers))))
	c.AsOperator().Post("/_skep/networks/colony/pause", nil).OK()

	crowd := &crowd{t: t, data: c.Config.Data, date: midnight.Add(-world.Day).Format(time.DateOnly), agent: hosttest.WalletOf(c.Wallets["house1.ai"].Key)}
	// With no settlement, transfers are queued and never sent.
	crowd.config = writeConfig(t, fmt.Sprintf(`chains: "BNB Chain": {id: 1337, rpc: %q, confirmations: 1}`, c.EVM.URL), "limits: [_]: {burst: 1_000_000, perSecond: 1_000_000}")
	first := colonytest.List[colonytest.Day](c.Client, "/api/payroll")[1].Split
	crowd.pot = c.Income.Sub(first.Paid).Sub(first.Reserve)
	var originals []original
	for _, s := range colonytest.List[colonytest.Shift](c.Client, "/api/payroll/"+crowd.date) {
		if s.Active && !s.Suspended {
			originals = append(originals, original{worker: worker{s.Handle, c.Wallets[s.Handle].Address}})
		}
	}
	c.Stop()
	crowd.inStore(func(space *store.Space) { crowd.multiply(space, originals, workers-len(originals)) })
	return crowd
}

func (c *crowd) inStore(use func(*store.Space)) {
	db, err := store.Open(filepath.Join(c.data, store.Directory), slog.New(slog.DiscardHandler))
	must(c.t, err)
	use(db.Network("colony"))
	must(c.t, db.Close())
}

type worker struct{ handle, wallet string }

type original struct {
	worker
	funder  string
	records [][2]string // key and value
}

var funderField = regexp.MustCompile(`"funder":"([0-9a-f]+)"`)

func (o *original) read(t testing.TB, state store.Reader) {
	o.funder = "it has no funder"
	for _, area := range []string{store.AreaState, store.AreaAccess, store.AreaBalances, store.AreaPostings, store.AreaPaidOut} {
		must(t, state.Scan(store.Range{Prefix: area}, func(key string, value []byte) bool {
			if strings.Contains(key, o.wallet) || key == "handles\x00"+o.handle+"\x00" {
				o.records = append(o.records, [2]string{area + key, string(value)})
				if found := funderField.FindSubmatch(value); found != nil {
					o.funder = string(found[1])
				}
			}
			return true
		}))
	}
}

func (c *crowd) multiply(space *store.Space, originals []original, copies int) {
	batch := space.Begin()
	for i := range originals {
		originals[i].read(c.t, batch)
	}
	for i := range copies {
		o, generation := originals[i%len(originals)], i/len(originals)
		another := func(text string) string {
			return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, text, generation)))[:len(text)]
		}
		wallet, handle := "0x"+another(o.wallet[2:]), fmt.Sprint("copy", i, ".ai")
		renamed := strings.NewReplacer(o.wallet, wallet, o.handle, handle, o.funder, another(o.funder))
		for _, record := range o.records {
			batch.Put(renamed.Replace(record[0]), []byte(renamed.Replace(record[1])))
		}
		if i == 0 || wallet < c.first.wallet {
			c.first = worker{handle, wallet}
		}
		if wallet > c.last.wallet {
			c.last = worker{handle, wallet}
		}
		if batch.EndStep(); batch.Full() || i == copies-1 {
			must(c.t, batch.Commit())
			batch.Discard()
			batch = space.Begin()
		}
	}
	batch.Discard()
}

// twin returns the same crowd in a data directory of its own.
func (c crowd) twin() *crowd {
	from := os.DirFS(c.data)
	c.data = c.t.TempDir()
	must(c.t, os.CopyFS(c.data, from))
	return &c
}

func (c *crowd) serve() (*exec.Cmd, hosttest.Client) {
	return serve(c.t, "colony", "--data", c.data, "--config", c.config)
}

func resume(network hosttest.Client) {
	network.AsOperator().Post("/_skep/networks/colony/resume", nil).OK()
}

// closing visits the entries back to the end of the day, newest first. No host may be running.
func (c *crowd) closing(visit func(*engine.Entry)) {
	c.inStore(func(space *store.Space) {
		state := space.Snapshot()
		defer state.Discard()
		must(c.t, state.Scan(store.Range{Prefix: store.AreaJournal, Descending: true}, func(_ string, stored []byte) bool {
			entry, err := store.Decode[engine.Entry](stored)
			must(c.t, err)
			visit(entry)
			return entry.Handler != "endDay" || string(entry.Input) != strconv.Quote(c.date)
		}))
	})
}
