package engine

import (
	"errors"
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

// listing is the key by which a timer is found: among the due, or among the parked.
func (id timerID) listing(t *timer) string {
	if t.parked() {
		return store.AreaTimersStuck + string(id)
	}
	return store.AreaTimersDue + store.Number(t.At) + string(id)
}

func (id timerID) put(w store.Writer, t *timer) {
	w.Put(id.key(), store.Encode(t))
	w.Put(id.listing(t), nil)
}

// remove returns the timer that it removed, if there was one.
func (id timerID) remove(w store.Writer) (*timer, error) {
	t, err := store.Load[timer](w, id.key())
	if t != nil {
		w.Delete(id.key())
		w.Delete(id.listing(t))
	}
	return t, err
}

func (a *attempt) timerSet(text, _ []byte) ([]byte, error) {
	id, at, err := a.removeTimer(abi.FuncTimerSet, text)
	if err == nil {
		id.put(a.batch, &timer{At: uint64(max(at, a.header.Time)), SetBy: a.seq})
	}
	return nil, err
}

func (a *attempt) timerCancel(text, _ []byte) ([]byte, error) {
	_, _, err := a.removeTimer(abi.FuncTimerCancel, text)
	return nil, err
}

func (a *attempt) removeTimer(function string, text []byte) (id timerID, at int64, err error) {
	named, err := argument[abi.Timer](function, text)
	switch {
	case err != nil:
		return "", 0, err
	case a.program.Handlers[named.Handler] != abi.KindTimer || strings.Contains(named.Handler, " "):
		return "", 0, misuse("%s: %.70q is not a timer's handler", function, named.Handler)
	case len(named.Handler)+len(named.Key) > maxTimerKey:
		return "", 0, misuse("%s: the handler and key are longer than %d bytes", function, maxTimerKey)
	}
	id = newTimerID(named.Handler, named.Key)
	_, err = id.remove(a.batch)
	return id, named.At, err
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
	a.id.put(w.batch, t)
	if t.parked() {
		w.log.Error("a timer keeps failing and is parked until the operator retries it", "timer", string(a.id), "error", t.Cause)
	}
	return nil
}
