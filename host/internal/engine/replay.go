package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Alter makes another version of one that a history ran.
type Alter func(change.Terms, *bundle.Bundle) (change.Terms, *bundle.Bundle, error)

// Load returns a stored version as it is to be run: unchanged, if alter is nil.
func (alter Alter) Load(db *store.DB, version change.Terms) (change.Terms, *bundle.Bundle, error) {
	b, err := StoredBundle(db, version.Bundle)
	if err != nil || alter == nil {
		return version, b, err
	}
	return alter(version, b)
}

// Replay is a network's writer, driven by recorded entries in place of callers, clock and chain.
// Give it a history's entries in order, all through one of [Replay.Verify] and [Replay.Vary].
type Replay struct {
	writer
	past     *past
	next     *Program // of the open change
	produced *Entry   // by the last job
	own      ownTimers
	adopted  bool
	isSame   func(slot string) bool // nil if every rule is to be run
	written  int                    // keys, by all entries but a migration's
}

// NewReplay keeps its state under a name in a scratch database, where the history's bundles must be by the time that entries name them.
func NewReplay(db *store.DB, name string, runtime *sandbox.Runtime, alter Alter) *Replay {
	r := &Replay{past: newPast(db.Draft(name + "f"))}
	n := &Network{db: db, space: db.Draft(name), runtime: runtime, facts: r.past, clock: r.past, log: slog.New(slog.DiscardHandler), alter: alter}
	n.head.Store(new(Head))
	n.pinned = newPinnedRules(n)
	r.writer = writer{Network: n, batch: n.space.Begin(), journal: r.keep}
	return r
}

// Close frees the modules.
func (r *Replay) Close() {
	r.batch.Discard()
	r.past.batch.Discard()
	r.pinned.started.Purge()
	for _, program := range []*Program{r.next, r.Program()} {
		if program != nil {
			_ = program.Close() // it only frees memory
		}
	}
}

// KeepRules names the slots whose modules and params are the history's own. A rule is pure,
// so where one of those gets the input that it got before, its recorded output is taken.
func (r *Replay) KeepRules(isSame func(slot string) bool) { r.isSame = isSame }

func (r *Replay) knownRuns(recorded *Entry) (runs []RuleRecord) {
	if r.isSame == nil || recorded == nil || recorded.Failure != "" { // it may have come of what the rules burnt
		return nil
	}
	for _, run := range recorded.Rules {
		if slot, _, _ := strings.Cut(run.Slot, "@"); len(run.Output) > 0 && r.isSame(slot) {
			runs = append(runs, run)
		}
	}
	return runs
}

func (r *Replay) isAltered() bool { return r.alter != nil || r.adopted }

// Program returns the version that the replay has come to, or nil before the install.
func (r *Replay) Program() *Program {
	if r.standing == nil {
		return nil
	}
	return r.standing.program
}

// keep stores only the entries that a later call may ask for.
func (r *Replay) keep(entry *Entry) {
	entry.Seq, entry.Writes = r.head.Seq+1, r.batch.EndStep()
	if entry.Role != abi.RoleMigration {
		r.written += len(entry.Writes)
	}
	if entry.IdempotencyKey != "" {
		r.batch.Put(journalKey(entry.Seq), store.Encode(entry))
		r.batch.EndStep()
	}
	r.produced, r.head = entry, Head{Seq: entry.Seq, Time: int64(entry.Time)}
}

// try runs a job at a time. With no entry, the error says why the writer did not take it.
func (r *Replay) try(j *job, at uint64) (_ *Entry, err error) {
	if err := renew(&r.batch, r.space); err != nil {
		return nil, fatal{err}
	}
	r.past.now, r.past.entry, j.dossier.source, r.produced = time.UnixMilli(int64(at)), j.recorded, r.past, nil
	j.altered, j.dossier.runs = r.isAltered(), r.knownRuns(j.recorded)
	before := r.standing
	for {
		_, err = r.runCall(j)
		if r.batch.UndoStep(); errors.Is(err, errMissing) {
			_ = j.dossier.gather(context.Background()) // which is never cancelled
		} else if !errors.Is(err, sandbox.ErrClosed) {
			break
		}
	}
	if r.standing != before {
		r.published.Store(r.standing)
		if r.standing.program != before.program {
			_, r.next = before.program.Close(), nil
		}
	}
	if r.produced != nil {
		return r.produced, r.past.err
	} else if err == nil {
		err = errors.New("it repeats an earlier call")
	}
	return nil, errors.Join(err, r.past.err)
}

// fatal is a fault of the replay's own, or of the history's, and not another outcome.
type fatal struct{ error }

func (f fatal) Unwrap() error { return f.error }

// renew commits a batch that is full, and begins the next.
func renew(batch **store.Batch, space *store.Space) error {
	if !(*batch).Full() {
		return nil
	}
	defer (*batch).Discard()
	err := (*batch).Commit()
	*batch = space.Begin()
	return err
}

// install is the first entry, which no writer made.
func (r *Replay) install(recorded *Entry) (*Entry, error) {
	var signed change.Change
	if err := wire.Unmarshal(recorded.Input, &signed); err != nil {
		return nil, err
	}
	history := change.History{installed(signed, int64(recorded.Time))}
	if err := history.Verify(); err != nil {
		return nil, err
	}
	program, err := r.start(&signed.Terms)
	if err != nil {
		return nil, err
	}
	r.standing = newStanding(history, program)
	r.published.Store(r.standing)
	r.keep(writeInstall(r.batch, history[0]))
	return r.produced, nil
}

func (r *Replay) start(version *change.Terms) (*Program, error) {
	altered, b, err := r.alter.Load(r.db, *version)
	if err != nil {
		return nil, err
	}
	program, err := cmp.Or(r.Program(), new(Program)).startVersion(r.runtime, &altered, b)
	if err != nil {
		return nil, fmt.Errorf("version %d: %w", version.Number, WithStack(err))
	}
	return program, nil
}
