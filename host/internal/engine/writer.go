package engine

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// A group is whatever has queued up, so it is one call when the network is
// quiet and grows with the load. These bounds keep its first call's wait short.
const (
	maxGroupCalls = 256
	maxGroupTime  = 10 * time.Millisecond
)

// job is a command on its way through the writer.
type job struct {
	Call
	dossier dossier

	alarm    *alarm         // set if a timer made the call
	cursor   *effect.Cursor // if a watcher did
	migrator *Program       // if it is a step of that one's migration
	act      act            // if no plugin runs

	recorded *Entry // if it is being replayed
	altered  bool   // under another version than it had

	reply Reply
	err   error
	cause error // of a refusal
	done  chan struct{}
}

// writer is the one goroutine that changes a network.
type writer struct {
	*Network
	standing *standing // ahead of the published one, until the group commits
	head     Head
	secret   []byte
	batch    *store.Batch
	writes   []store.Write // of the whole group
	events   []Event       // likewise
	warn     rate.Sometimes
	journal  func(*Entry) // ends the batch's step with an entry
}

func (w *writer) run() {
	w.journal = func(entry *Entry) {
		w.head.append(w.batch, entry)
		w.writes, w.events = append(w.writes, entry.Writes...), append(w.events, entry.Events()...)
	}
	for first := range w.queue {
		group := w.runGroup(first)
		for _, j := range group {
			j.done <- struct{}{}
		}
	}
}

// runGroup runs calls and commits them with one sync. None is answered before
// that, not even a refusal, which may rest on what an earlier call wrote.
func (w *writer) runGroup(first *job) []*job {
	if w.halted.Load() {
		first.err = ErrStopped
		return []*job{first}
	}
	w.batch, w.writes, w.events = w.space.Begin(), w.writes[:0], nil
	defer w.batch.Discard()
	var group []*job
	for j, began := first, time.Now(); j != nil; j = w.nextInGroup(len(group), began) {
		j.reply, j.err = w.runCall(j)
		w.batch.UndoStep() // whatever did not become an entry
		group = append(group, j)
	}
	if err := w.commitAndPublish(); err != nil {
		// Nobody can say whether the group reached the disk, so nothing may be built on it.
		w.log.Error("the store failed; the network takes no more writes until skep is restarted", "error", err)
		w.halted.Store(true)
		for _, j := range group {
			j.reply, j.err = Reply{}, ErrStopped
		}
		return group
	}
	w.committed(w.head, w.writes)
	if tell := w.onEvents.Load(); tell != nil && len(w.events) > 0 {
		(*tell)(w.events)
	}
	return group
}

func (w *writer) nextInGroup(calls int, began time.Time) *job {
	if calls == maxGroupCalls || w.batch.Full() || time.Since(began) > maxGroupTime {
		return nil
	}
	select {
	case j := <-w.queue:
		return j
	default:
		return nil
	}
}

func (w *writer) runCall(j *job) (Reply, error) {
	if j.act != nil {
		return Reply{}, w.runAct(j)
	}
	if err := w.checkTurn(j); err != nil {
		return Reply{}, err
	}
	if earlier, err := w.earlierAnswer(&j.Call); err != nil {
		return Reply{}, err
	} else if earlier != nil {
		return earlier.answer()
	}
	if err := admit(w.batch, &j.Call); err != nil {
		return Reply{}, err
	}
	now := max(w.now(), w.head.Time)
	book := w.book(now)
	occasion, err := w.takeOccasion(j, book)
	if err != nil {
		return Reply{}, err
	}
	entry := &Entry{
		Time: uint64(now), Role: j.Role, Handler: j.Handler, Caller: j.Caller,
		Input: j.Input, Seed: w.seed(j, occasion), IdempotencyKey: j.IdempotencyKey, Meter: sandbox.MeterVersion,
	}
	a := w.newAttempt(j, w.standing, w.batch, now)
	a.batch, a.writes, a.seq, a.book, a.header.Seed = w.batch, w.batch, w.head.Seq+1, book, hex.EncodeToString(entry.Seed)
	if j.Role == abi.RoleWallet { // signing in is no consent to pay
		a.book.Ledger.Caller, a.consent = j.Caller, effect.Consent{Wallet: j.Caller, Handler: j.Handler, Input: j.Input}
	}
	reply, cause := w.runHandler(j, a)
	refusal, err := w.settle(a, cause)
	if err != nil {
		return Reply{}, err
	}
	entry.Facts, entry.Rules, entry.Fuel = a.facts, a.rules, uint64(a.fuel)
	if refusal != nil {
		w.batch.UndoStep()
	}
	if err := w.keepDenials(entry, a.denials); err != nil {
		return Reply{}, err
	}
	if refusal == nil {
		entry.Reply, entry.ReplyMeta, entry.Published = a.reply, a.meta, a.published
		w.record(entry, true)
		return reply, nil
	}

	entry.Refusal, j.cause = wire.Marshal(refusal), cause
	if _, failed := errors.AsType[*Failure](cause); failed {
		entry.Failure, entry.Exhausted = cause.Error(), exhausts(cause)
	}
	if j.alarm != nil {
		if err := w.backOff(j.alarm, now, cause); err != nil {
			return Reply{}, err
		}
	}
	// What may pass on another try is not the key's last word.
	w.record(entry, entry.Failure == "" && refusal.RetryAfter == 0)
	return Reply{}, refusal
}

func (w *writer) runHandler(j *job, a *attempt) (Reply, error) {
	run := (*attempt).run
	if j.migrator != nil {
		run = w.runMigration
	}
	if j.recorded != nil {
		return j.rerun(a, run)
	}
	return run(a, j.Input)
}

// checkTurn keeps a call from a version that it was not meant for, and from a state that is half migrated.
func (w *writer) checkTurn(j *job) error {
	switch migration := w.standing.migration(); {
	case j.migrator == nil && migration != nil:
		return errHeld
	case j.migrator != nil && (migration == nil || migration.State != change.Migrating):
		return errNothingToDo
	}
	return j.checkVersion(w.standing.program)
}

func (w *writer) record(entry *Entry, final bool) {
	if final && entry.IdempotencyKey != "" {
		w.batch.Put(idempotencyKey(entry.Role, entry.Caller, entry.IdempotencyKey), []byte(store.Number(w.head.Seq+1)))
	}
	w.journal(entry)
}

func idempotencyKey(role abi.Role, caller, key string) string {
	return store.AreaIdempotency + string(role) + caller + "/" + key
}

// earlierAnswer returns the entry that this call repeats, if it is a repeat.
func (w *writer) earlierAnswer(call *Call) (*Entry, error) {
	if call.IdempotencyKey == "" {
		return nil, nil
	}
	seq, err := w.batch.Get(idempotencyKey(call.Role, call.Caller, call.IdempotencyKey))
	if seq == nil {
		return nil, err
	}
	earlier, err := store.Load[Entry](w.batch, store.AreaJournal+string(seq))
	if earlier != nil && (earlier.Handler != call.Handler || string(earlier.Input) != string(call.Input)) {
		return nil, ErrKeyReused
	}
	return earlier, err
}

// takeOccasion returns what sets this call apart from others with the same
// caller, handler and input: for a timer the entry that set it, and otherwise
// how many such calls have committed. A call that is refused or dropped undoes
// the taking, so trying it again meets the same seed.
func (w *writer) takeOccasion(j *job, book effect.Book) (uint64, error) {
	if j.alarm != nil {
		setBy, err := takeTimer(w.batch, j.alarm)
		_, key := j.alarm.id.split()
		j.Role, j.Input = abi.RoleTimer, wire.Marshal(key)
		if err == nil && w.standing.program.Handlers[j.Handler] == abi.KindOutcome {
			var outcome abi.Outcome
			outcome, err = book.TakeOutcome(key)
			j.Role, j.Input = abi.RoleChain, wire.Marshal(outcome)
		}
		return setBy, err
	}
	if j.cursor != nil {
		if err := j.cursor.Apply(book); err != nil {
			return 0, err
		}
	}
	return store.Add(w.batch, store.AreaCallCounts+j.Handler+"/"+j.Caller, 1)
}

func (w *writer) seed(j *job, occasion uint64) []byte {
	if j.recorded != nil {
		return j.recorded.Seed
	}
	mac := hmac.New(sha256.New, w.secret)
	mac.Write([]byte(store.Number(occasion) + j.Handler + "\n" + j.Caller + "\n"))
	mac.Write(j.Input)
	return mac.Sum(nil)
}
