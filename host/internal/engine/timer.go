package engine

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	maxTimerKey = 255
	// A failing timer waits 1 s, 4 s, 16 s and so on, 23 minutes in all, and is then parked.
	firstBackOff     = time.Second
	backOffGrowth    = 4
	maxTimerFailures = 7
)

// timer is the stored form of one.
type timer struct {
	At       uint64
	SetBy    uint64 // the entry that set it
	Failures uint64
	Cause    string // of the last failure
	FailedIn uint64 // the version then
}

func (t *timer) parked() bool { return t.Failures >= maxTimerFailures }

// timerID is a handler and a key.
type timerID string

func newTimerID(handler, key string) timerID { return timerID(handler + " " + key) }

func (id timerID) split() (handler, key string) {
	handler, key, _ = strings.Cut(string(id), " ")
	return handler, key
}

func (id timerID) key() string { return store.AreaTimers + string(id) }

// listings are the keys by which a timer is found: among the due, the failed or both.
func (id timerID) listings(t *timer) (keys []string) {
	if !t.parked() {
		keys = append(keys, store.AreaTimersDue+store.Number(t.At)+string(id))
	}
	if t.Failures > 0 {
		keys = append(keys, store.AreaTimersFailed+store.Number(t.FailedIn)+string(id))
	}
	return keys
}

// put is for a timer that is not set.
func (id timerID) put(w store.Writer, t *timer) {
	w.Put(id.key(), store.Encode(t))
	for _, key := range id.listings(t) {
		w.Put(key, nil)
	}
}

func (id timerID) set(w store.Writer, t *timer) error {
	_, err := id.remove(w)
	id.put(w, t)
	return err
}

// remove returns the timer that it removed, if there was one.
func (id timerID) remove(w store.Writer) (*timer, error) {
	t, err := store.Load[timer](w, id.key())
	if t != nil {
		w.Delete(id.key())
		for _, key := range id.listings(t) {
			w.Delete(key)
		}
	}
	return t, err
}

func (a *attempt) timerSet(text, _ []byte) ([]byte, error) {
	id, at, err := a.namedTimer(abi.FuncTimerSet, text, abi.KindTimer)
	if err != nil {
		return nil, err
	}
	return nil, id.set(a.writes, &timer{At: uint64(max(at, a.header.Time)), SetBy: a.seq})
}

// timerCancel also takes a handler that only an earlier version had.
func (a *attempt) timerCancel(text, _ []byte) ([]byte, error) {
	id, _, err := a.namedTimer(abi.FuncTimerCancel, text, abi.KindTimer, "")
	if err == nil {
		_, err = id.remove(a.writes)
	}
	return nil, err
}

func (a *attempt) namedTimer(function string, text []byte, kinds ...abi.HandlerKind) (id timerID, at int64, err error) {
	named, err := argument[abi.Timer](function, text)
	switch {
	case err != nil:
		return "", 0, err
	case !slices.Contains(kinds, a.program.Handlers[named.Handler]) || strings.Contains(named.Handler, " "):
		return "", 0, misuse("%s: %.70q is not a timer's handler", function, named.Handler)
	case len(named.Handler)+len(named.Key) > maxTimerKey:
		return "", 0, misuse("%s: the handler and key are longer than %d bytes", function, maxTimerKey)
	}
	return newTimerID(named.Handler, named.Key), named.At, nil
}

// alarm is a timer that the scheduler, or the operator, has found to be due.
type alarm struct {
	id timerID
	at uint64
}

// errStaleAlarm drops the call of a timer that has since fired, moved or been cancelled.
var errStaleAlarm = errors.New("the timer is no longer set for that time")

// takeTimer removes a timer in the transaction of its own call, and returns the entry that set it.
func takeTimer(w store.Writer, a *alarm) (uint64, error) {
	t, err := a.id.remove(w)
	if err != nil {
		return 0, err
	} else if t == nil || t.At != a.at {
		return 0, errStaleAlarm
	}
	return t.SetBy, nil
}

func (w *writer) backOff(a *alarm, now int64, cause error) error {
	t, err := a.id.remove(w.batch)
	if err != nil {
		return err
	}
	wait := firstBackOff
	for range min(t.Failures, maxTimerFailures) {
		wait *= backOffGrowth
	}
	t.At, t.Failures, t.Cause = uint64(now+wait.Milliseconds()), t.Failures+1, cause.Error()
	t.FailedIn = w.standing.program.Version.Number
	a.id.put(w.batch, t)
	if t.parked() {
		w.log.Error("a timer keeps failing and is parked until the next change, or until the operator retries it", "timer", string(a.id), "error", t.Cause)
	}
	return nil
}
