package shelf

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// watched notes each value that is created as +key, and each that is freed as -key.
type watched struct {
	Shelf[string, string]
	t *testing.T

	eventsMu sync.Mutex
	events   []string
}

func withShelf(t *testing.T, room int, test func(*watched)) {
	synctest.Test(t, func(t *testing.T) {
		w := &watched{t: t}
		w.Room, w.Free = room, func(key string) { w.note("-" + key) }
		test(w)
	})
}

func (w *watched) note(event string) {
	w.eventsMu.Lock()
	defer w.eventsMu.Unlock()
	w.events = append(w.events, event)
}

func (w *watched) borrow(key string) (giveBack func()) {
	value, giveBack, err := w.Borrow(key, len(key), func() (string, error) { w.note("+" + key); return key, nil })
	if value != key || err != nil {
		w.t.Errorf("%s gives %q, %v", key, value, err)
	}
	return giveBack
}

func (w *watched) want(events string) {
	w.t.Helper()
	w.eventsMu.Lock()
	defer w.eventsMu.Unlock()
	if got := strings.Join(w.events, " "); got != events {
		w.t.Errorf("got %q, want %q", got, events)
	}
}

func TestAValueLastsUntilAMomentAfterItsLastBorrower(t *testing.T) {
	withShelf(t, 1, func(w *watched) {
		var borrowers sync.WaitGroup
		for range 5 {
			borrowers.Go(func() { w.borrow("a")() })
		}
		borrowers.Wait()
		time.Sleep(keptFor - time.Second)
		first, last := w.borrow("a"), w.borrow("a")
		first()
		first()
		w.Clear()
		time.Sleep(2 * keptFor)
		w.want("+a")
		last()
		time.Sleep(2 * keptFor)
		w.borrow("a")()
		w.Clear()
		w.want("+a -a +a -a")
	})
}

func TestTheLongestUnusedMakesRoom(t *testing.T) {
	withShelf(t, 3, func(w *watched) {
		defer w.borrow("in use")()
		for _, key := range []string{"a", "b", "a", "cc"} {
			w.borrow(key)()
		}
		w.want("+in use +a +b +cc -b")
	})
}

func TestAFailureIsNotKept(t *testing.T) {
	withShelf(t, 1, func(w *watched) {
		if _, _, err := w.Borrow("a", 1, func() (string, error) { return "", errors.ErrUnsupported }); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("got %v", err)
		}
		w.borrow("a")()
		w.want("+a")
	})
}
