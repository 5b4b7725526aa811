package host_test

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/build"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/export"
	"github.com/skephost/skep/host/internal/lab"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/internal/hosttest"
)

var buildLibrary = sync.OnceValues(func() ([]byte, error) { return build.Bundle(context.Background(), "testdata/library") })

const shelved = 250 // more than two steps take

// startShelved returns the probe with books and timers, and the edits that make it the library.
func startShelved(t *testing.T) (d *desk, toLibrary revision) {
	d = deskOf(t, startProbe(t))
	var shelving sync.WaitGroup
	for i := range shelved {
		shelving.Go(func() {
			d.Post("/shelve", object{"title": fmt.Sprintf("b%03d", i), "shelf": "top", "year": 1900 + i%25}).OK()
		})
	}
	shelving.Wait()
	d.Post("/count", nil).OK()
	for _, key := range []string{"cancelled", "left"} {
		d.Post("/arm", object{"key": key, "n": 7200}).OK()
	}
	library, noGuards := use(buildLibrary()), amend(`{"guards":null}`)
	return d, func(draft *change.Draft) error {
		if err := library(draft); err != nil {
			return err
		}
		return noGuards(draft)
	}
}

// stored restarts the host, and returns what it had under some prefixes meanwhile.
func (d *desk) stored(areas ...string) map[string]string {
	all := map[string]string{}
	inStore(d.t, d.Host, func(db *store.DB) {
		state := db.Network("probe").Snapshot()
		defer state.Discard()
		for _, area := range areas {
			must(d.t, state.Scan(store.Range{Prefix: area}, func(key string, value []byte) bool {
				all[area+key] = string(value)
				return true
			}))
		}
	})
	d.Restart()
	return all
}

func (d *desk) wantOldBooks(shelf string) {
	d.t.Helper()
	d.Get("/peek").Is("count", 1)
	if now := d.Get("/shelf?shelf=top").Is("#", shelved); now.Text != shelf {
		d.t.Fatalf("the shelf was %s and is %s", shelf, now.Text)
	}
}

// dawdle applies a migration that has rewritten every book, and goes on for an hour by the host's clock.
func (d *desk) dawdle(edits ...revision) change.File {
	d.t.Helper()
	file := d.signed(d.draft(append(edits, set("dawdleUntil", d.Clock.Now().Add(time.Hour).Unix()))...), d.operator)
	var began int
	_, _ = fmt.Sscan(d.submit(file).Is("state", "migrating").At("entry"), &began)
	hosttest.Eventually(d.t, "the books are rewritten", func() bool {
		status, err := d.network.Status(d.t.Context())
		return err == nil && status.Journal.Entries > uint64(began+15)
	})
	return file
}

func TestNobodySeesAMigrationHalfDoneAndItGoesOnAfterARestart(t *testing.T) {
	d, toLibrary := startShelved(t)
	d.try(toLibrary, repack(setting(t, 1, "layout"))).Refusal(409, "needs_migration").Says(`the index \"books.decade\" would leave out`)
	d.ship(amend(`{"maxMigration":"2h"}`))
	shelf := d.Get("/shelf?shelf=top").Text

	d.dawdle(toLibrary)
	d.wantOldBooks(shelf)
	d.Restart()
	d.wantOldBooks(shelf)
	d.statusSays("commands wait for a migration")
	must(t, d.network.SetPaused(t.Context(), true))
	must(t, d.network.SetPaused(t.Context(), false))

	held := make(chan hosttest.Reply)
	go func() { held <- d.Post("/count", nil) }()
	d.wantOldBooks(shelf)
	d.Clock.Skip(time.Hour)
	(<-held).Is("n", shelved+1) // the new version's answer, and so every book was counted once
	d.Tool("decade", object{"decade": 1920}).Is("#", 50, "0.name", "top/b020")
	d.Get("/shelf?shelf=top").Refusal(404, "not_found")
	d.try(d.rollBack(2)).Refusal(409, "needs_migration")

	// The timer that the migration left has no handler any more, and says so.
	d.Clock.Skip(time.Hour)
	d.await("failedTimers.0.key", "left")
	d.status().Is("failedTimers.#", 1).Says("an earlier version left it waiting")
	hosttest.Eventually(t, "the undo log is gone", func() bool { return len(d.stored(store.AreaUndo)) == 0 })
	// Each version has only one of the two, and this migration takes fewer steps than the recorded one.
	if result := runUnder(t, lab.Lab.Replay, d.export(export.Options{}), "bonus=1", "dawdleUntil=0"); result.Failures > 0 {
		t.Errorf("under other params, the replay gives %+v", result)
	}
	wantReplays(t, d.Host)
}

func TestAMigrationThatFailsLeavesEveryByteAsItWas(t *testing.T) {
	d, toLibrary := startShelved(t)
	areas := []string{store.AreaState, store.AreaTimers, store.AreaTimersDue, store.AreaBalances, store.AreaUndo}
	before, shelf := d.stored(areas...), d.Get("/shelf?shelf=top").Text

	for mishap, reason := range map[string]string{"panic": "a secret of the state", "refuse": "a book is missing", "spend": "a migration may not call ledger_post"} {
		_, err := d.network.Apply(t.Context(), d.signed(d.draft(toLibrary, set("mishap", mishap)), d.operator))
		if err == nil || !strings.Contains(err.Error(), "the change failed at") {
			t.Fatalf("a migration with a %s ends with %v", mishap, err)
		}
		d.status().Is("latest.state", "failed", "change.number", 1).Says(reason)
		d.Get(changesPath).Hides(reason)
		d.wantOldBooks(shelf)
	}

	d.cancel(d.dawdle(toLibrary), d.operator).OK()
	d.await("latest.state", "cancelled")

	d.dawdle(toLibrary)
	d.Clock.Skip(11 * time.Minute)
	d.await("latest.state", "failed")
	d.statusSays("maxMigration")

	if after := d.stored(areas...); len(before) < 2*shelved || !maps.Equal(before, after) {
		t.Errorf("the state had %d keys, and is not the same with %d", len(before), len(after))
	}
	d.Post("/count", nil).Is("n", 2)
	d.Clock.Skip(2 * time.Hour)
	hosttest.Eventually(t, "both timers have rung", func() bool { return d.Get("/peek").At("rung.#") == "2" })
	wantReplays(t, d.Host)
}

func TestAStoredFieldIsRenamedOnlyWhileNothingIsStored(t *testing.T) {
	d := deskOf(t, startProbe(t))
	d.ship(repack(func(files map[string][]byte) {
		files["protocol.wasm"] = bytes.ReplaceAll(files["protocol.wasm"], []byte(`json:"year"`), []byte(`json:"date"`))
	}))
	d.Post("/shelve", object{"title": "a", "shelf": "top", "date": 1999}).Is("0.date", 1999)
	d.try(d.rollBack(1)).Refusal(409, "needs_migration").Says(`\"books\" would be misread: value loses date and gains year`)
}

func TestAMigrationMayRunAHeavyRuleForEachRow(t *testing.T) {
	d, toLibrary := startShelved(t)
	probe := d.bundleOf(d.history().InForce())
	d.ship(toLibrary, set("consult", "slow"),
		repack(func(files map[string][]byte) {
			files["rules/slow.wasm"] = probe.Files["rules/slow.wasm"]
			setting(t, probe.Manifest.Rules["slow"], "rules", "slow")(files)
		}))
	d.Post("/count", nil).Is("n", shelved+1)
	if !slices.ContainsFunc(journalOf(t, d.Host), func(e *engine.Entry) bool { return len(e.Rules) == 100 }) {
		t.Error("no step ran the rule for each of its rows")
	}
}
