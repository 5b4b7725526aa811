package store

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/time/rate"
)

func open(t *testing.T) *DB {
	t.Helper()
	db, err := Open(t.TempDir(), slog.New(slog.DiscardHandler))
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type model map[string]string

func (m model) scan(r Range, limit int) (rows []string) {
	keys := slices.Sorted(maps.Keys(m))
	if r.Descending {
		slices.Reverse(keys)
	}
	for _, key := range keys {
		rest, inRange := strings.CutPrefix(key, r.Prefix)
		past := r.After == "" || r.Descending && rest < r.After || !r.Descending && rest > r.After
		if inRange && past && len(rows) < limit {
			rows = append(rows, rest+"="+m[key])
		}
	}
	return rows
}

// dice draws keys and ranges that often collide.
type dice struct {
	*rand.Rand
	t    *testing.T
	seed uint64
}

func newDice(t *testing.T, seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 0)), t, seed} }

func (d dice) word(longest int) (text string) {
	for range d.IntN(longest + 1) {
		text += []string{"\x00", "a", "b", "\xff"}[d.IntN(4)]
	}
	return text
}

// write makes the same write to both, under a prefix.
func (d dice) write(w Writer, m model, prefix string) {
	if key := prefix + d.word(3); d.IntN(3) == 0 {
		w.Delete(key)
		delete(m, key)
	} else {
		m[key] = strings.Repeat(d.word(2), 1+d.IntN(2)*valueLogThreshold)
		w.Put(key, []byte(m[key]))
	}
}

func (d dice) agree(reader Reader, want model, prefix string) {
	d.t.Helper()
	key := prefix + d.word(3)
	got, err := reader.Get(key)
	if value, exists := want[key]; err != nil || exists != (got != nil) || string(got) != value {
		d.t.Fatalf("seed %d: %q is %q (%v), want %q", d.seed, key, got, err, value)
	}
	r, limit := Range{Prefix: prefix + d.word(1), After: d.word(2), Descending: d.IntN(2) == 0}, 1+d.IntN(20)
	var rows []string
	must(d.t, reader.Scan(r, func(key string, value []byte) bool {
		rows = append(rows, key+"="+string(value))
		return len(rows) < limit
	}))
	if !slices.Equal(rows, want.scan(r, limit)) {
		d.t.Fatalf("seed %d: %#v gives\n%q, want\n%q", d.seed, r, rows, want.scan(r, limit))
	}
}

func TestBatchesAndSnapshotsAgreeWithAMap(t *testing.T) {
	db := open(t)
	for seed := range uint64(12) {
		random := newDice(t, seed)
		agree := func(reader Reader, want model) { t.Helper(); random.agree(reader, want, "") }

		// Each seed's space has the earlier ones for neighbours.
		space, committed := []func(string) *Space{db.Network, db.Draft}[seed%2](fmt.Sprint("n", seed)), model{}
		for range 25 {
			before, batch, kept := space.Snapshot(), space.Begin(), maps.Clone(committed)
			for range random.IntN(6) {
				step := maps.Clone(kept)
				for range random.IntN(12) {
					random.write(batch, step, "")
					agree(batch, step)
				}
				if random.IntN(4) == 0 {
					batch.UndoStep()
				} else {
					batch.EndStep()
					kept = step
				}
				agree(batch, kept)
			}
			if random.IntN(5) > 0 {
				must(t, batch.Commit())
				agree(before, committed)
				committed = kept
			}
			batch.Discard()
			before.Discard()
			after := space.Snapshot()
			agree(after, committed)
			after.Discard()
		}
	}
}

func TestAnUndoLogShowsAndRestoresTheStateBeforeIt(t *testing.T) {
	db, log := open(t), UndoLog("u")
	for seed := range uint64(8) {
		random, space, original := newDice(t, seed), db.Network(fmt.Sprint("n", seed)), model{}
		commit := func(step func(*Batch)) {
			batch := space.Begin()
			defer batch.Discard()
			step(batch)
			must(t, batch.Commit())
		}
		look := func(through func(*Snapshot) Reader, want model) {
			state := space.Snapshot()
			defer state.Discard()
			for range 30 {
				random.agree(through(state), want, "s")
			}
		}
		asItIs := func(state *Snapshot) Reader { return state }
		commit(func(b *Batch) {
			for range 60 {
				random.write(b, original, "s")
			}
		})
		migrated := maps.Clone(original)
		for range 10 {
			commit(func(b *Batch) {
				for range 10 {
					random.write(&Undoable{Writer: b, Log: log}, migrated, "s")
				}
			})
			look(log.Before, original)
			look(asItIs, migrated)
		}
		end, want := log.Undo, original
		if seed%2 == 0 {
			end, want = log.Forget, migrated
		}
		for more := true; more; {
			commit(func(b *Batch) {
				var err error
				more, err = end(b)
				must(t, err)
			})
		}
		look(asItIs, want)
		look(log.Before, want)
	}
}

func TestABatchThatIsNotFullHasRoomForTheLargestStep(t *testing.T) {
	db := open(t)
	for _, valueSize := range []int{0, valueLogThreshold - 1, valueLogThreshold} {
		batch, keys := db.Network(strings.Repeat("n", 32)).Begin(), uint64(0)
		for range 2 {
			if batch.Full() {
				t.Fatalf("a batch of one step is full, with values of %d bytes", valueSize)
			}
			for ; batch.StepSize().Weight+2*valueLogThreshold < MaxStepWeight; keys++ {
				batch.Put(Number(keys), bytes.Repeat([]byte{1}, valueSize))
			}
			batch.EndStep()
		}
		if !batch.Full() {
			t.Errorf("a batch of two full steps is not full, with values of %d bytes", valueSize)
		}
		must(t, batch.Commit())
		batch.Discard()
	}
}

func TestHotKeysNeverGoStale(t *testing.T) {
	space := open(t).Host()
	for round := range 3 {
		batch := space.Begin()
		for i := range uint64(3 * hotGeneration / 2) {
			got, err := batch.Get(Number(i))
			if want := strings.Repeat("x", round); err != nil || string(got) != want {
				t.Fatalf("round %d: key %d is %q (%v), want %q", round, i, got, err, want)
			}
			batch.Put(Number(i), append(slices.Clone(got), 'x'))
		}
		must(t, batch.Commit())
		batch.Discard()
	}
}

func TestTheHeadOfAQueueIsFoundWithoutSteppingOverItsPast(t *testing.T) {
	space, random, queue := open(t).Network("n"), rand.New(rand.NewPCG(5, 6)), model{}
	for round := range uint64(300) {
		batch := space.Begin()
		for range random.IntN(6) {
			// Most join at the back, and some anywhere, the very front included.
			key := "q" + Number(100*round+random.Uint64N(100))
			if draw := random.IntN(40); draw < 3 {
				key = []string{"q", "q\x00", "q" + Number(random.Uint64N(100*round+1))}[draw]
			}
			queue[key] = "x"
			batch.Put(key, []byte("x"))
		}
		must(t, batch.Commit())
		batch.Discard()

		batch = space.Begin()
		var head []string
		limit := 1 + random.IntN(6)
		must(t, batch.Scan(Range{Prefix: "q"}, func(key string, _ []byte) bool {
			head = append(head, key+"=x")
			return len(head) < limit
		}))
		if want := queue.scan(Range{Prefix: "q"}, limit); !slices.Equal(head, want) {
			t.Fatalf("round %d: the head is %q, want %q", round, head, want)
		}
		for _, row := range head {
			delete(queue, "q"+strings.TrimSuffix(row, "=x"))
			batch.Delete("q" + strings.TrimSuffix(row, "=x"))
		}
		must(t, batch.Commit())
		batch.Discard()
	}

	batch := space.Begin()
	defer batch.Discard()
	must(t, batch.Scan(Range{Prefix: "q"}, func(string, []byte) bool { return false }))
	whole, err := batch.base.scan(Range{Prefix: "q"}, func(string, []byte) bool { return false })
	must(t, err)
	if floor := space.floors["q"]; whole.count < 500 || floor != whole.last {
		t.Errorf("the floor is %q, and %d keys are dead up to %q", floor, whole.count, whole.last)
	}
}

func TestADraftCommitsABatchThatNoTransactionCouldHold(t *testing.T) {
	space := open(t).Draft("d")
	batch, keys := space.Begin(), uint64(0)
	defer batch.Discard()
	for ; !batch.Full(); keys++ {
		batch.Put(Number(keys), bytes.Repeat([]byte{byte(keys)}, valueLogThreshold-1))
		batch.EndStep()
	}
	must(t, batch.Commit())
	next := space.Begin()
	defer next.Discard()
	for key := range keys + 1 {
		if value, err := next.Get(Number(key)); err != nil || (key < keys) != bytes.HasSuffix(value, []byte{byte(key)}) {
			t.Fatalf("key %d of %d holds %.9q, with %v", key, keys, value, err)
		}
	}
}

// The pacer leans on the wording of Badger's log.
func TestACompactionWaitsForThePacerAtEachTable(t *testing.T) {
	const turns = 1000
	dir, paced := t.TempDir(), pacer{badgerLog{slog.New(slog.DiscardHandler)}, rate.NewLimiter(0, turns)}
	db, err := openWith(tuned(dir).WithLogger(paced).WithCompactL0OnClose(true))
	must(t, err)
	must(t, db.Close())
	if left := paced.tables.Tokens(); left != turns-1 {
		t.Errorf("compacting one table took %v turns", turns-left)
	}
}

func valueLogs(t *testing.T, dir string) (files []string) {
	files, err := filepath.Glob(filepath.Join(dir, "*.vlog"))
	must(t, err)
	return files
}

// filled writes 400 values of 10 KiB, and replaces every third.
func filled(t *testing.T, dir string) (reopen func() *DB, want func(key uint64) []byte) {
	want = func(key uint64) []byte { return bytes.Repeat([]byte{byte(key)}, 1+int(min(key%3, 1))*10<<10) }
	reopen = func() *DB {
		db, err := openWith(tuned(dir).WithLogger(nil).WithValueLogFileSize(1 << 20).WithCompactL0OnClose(true))
		must(t, err)
		return db
	}
	db := reopen()
	for round := range uint64(2) {
		for key := range uint64(400) {
			batch := db.Host().Begin()
			if round == 0 {
				batch.Put(Number(key), bytes.Repeat([]byte{byte(key)}, 1+10<<10))
			} else if key%3 == 0 {
				batch.Put(Number(key), want(key))
			}
			must(t, batch.Commit())
			batch.Discard()
		}
	}
	must(t, db.Close())
	return reopen, want
}

func TestCollectingGivesRoomBackAndKeepsEveryValue(t *testing.T) {
	dir := t.TempDir()
	reopen, want := filled(t, dir)
	db, old := reopen(), valueLogs(t, dir)[0]
	defer db.Close()
	for found, err := true, error(nil); found; {
		found, err = db.Collect()
		must(t, err)
	}
	if slices.Contains(valueLogs(t, dir), old) {
		t.Errorf("%s, of which a third is dead, is still there", old)
	}
	for key := range uint64(400) {
		if value, err := db.Host().Get(Number(key)); err != nil || !bytes.Equal(value, want(key)) {
			t.Fatalf("key %d has %d bytes, with %v", key, len(value), err)
		}
	}
}

func TestALostValueIsAnErrorAndNotAnEmptyOne(t *testing.T) {
	dir := t.TempDir()
	reopen, _ := filled(t, dir)
	must(t, os.Remove(valueLogs(t, dir)[0]))
	db := reopen()
	defer db.Close()
	if value, err := db.Host().Get(Number(1)); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %d bytes and %v", len(value), err)
	}
	if err := db.Each(func(string, []byte) error { return nil }); !errors.Is(err, ErrDamaged) {
		t.Errorf("a backup would have ended with %v", err)
	}
}
