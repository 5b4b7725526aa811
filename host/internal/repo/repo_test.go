package repo_test

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/repo"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// counting counts the reads of a batch that is never committed.
type counting struct {
	store.Writer
	reads int
}

func (c *counting) Get(key string) ([]byte, error) {
	c.reads++
	return c.Writer.Get(key)
}

func emptyState(t testing.TB) *counting {
	db, err := store.OpenScratch(slog.Default())
	if err != nil {
		t.Fatal(err)
	}
	batch := db.Network("test").Begin()
	t.Cleanup(func() {
		batch.Discard()
		_ = db.Close()
	})
	return &counting{Writer: batch}
}

// commitOf has files whose paths are a format of their numbers.
func commitOf(pathFormat string, first, count, bytesEach int) *abi.Commit {
	commit := &abi.Commit{Author: "frog", Message: "Ship"}
	for i := range count {
		commit.Files = append(commit.Files, abi.File{Path: fmt.Sprintf(pathFormat, first+i), Content: strings.Repeat("x", bytesEach)})
	}
	return commit
}

func draft(t testing.TB, state store.Writer, commit *abi.Commit) *repo.Draft {
	d, err := repo.NewDraft(state, commit, "test", time.Unix(2e9, 0))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestACommitCostsTheSameAfterAnyHistory(t *testing.T) {
	state := emptyState(t)
	cost := func() [2]int64 {
		state.reads = 0
		d := draft(t, state, commitOf("apps/mine/%d.js", 0, 3, 10))
		d.Save()
		return [2]int64{int64(state.reads), d.Bytes}
	}
	draft(t, state, commitOf("other/%d", 0, 1, 0)).Save()
	cost()
	early := cost()
	for i := range 500 {
		draft(t, state, commitOf("other/%d", i, 1, i)).Save()
	}
	if late := cost(); late != early {
		t.Errorf("reads and bytes were %v, and are now %v", early, late)
	}
}

func TestACommitThatIsTooLargeIsDenied(t *testing.T) {
	_, err := repo.NewDraft(emptyState(t), commitOf("%d", 0, 4, 1<<20), "test", time.Now())
	if _, denied := errors.AsType[*abi.Denial](err); !denied || !strings.Contains(err.Error(), "4 MiB") {
		t.Errorf("it gives %v", err)
	}
}

// BenchmarkDraft is the writer's work for 20 files of 15 kB, beside some other apps.
func BenchmarkDraft(b *testing.B) {
	for _, apps := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(apps), func(b *testing.B) {
			state := emptyState(b)
			for first := 0; first < apps; first += 100 {
				draft(b, state, commitOf("apps/app-%d/index.html", first, 100, 0)).Save()
			}
			commit := commitOf("apps/mine/%d.js", 0, 20, 15_000)
			for b.Loop() {
				draft(b, state, commit)
			}
			b.ReportMetric(float64(draft(b, state, commit).Bytes), "stored-bytes")
		})
	}
}
