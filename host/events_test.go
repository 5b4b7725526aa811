package host_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/export"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/internal/hosttest"
)

type listener struct {
	t    *testing.T
	conn *websocket.Conn
}

func dial(t *testing.T, h *hosttest.Host) (listener, error) {
	conn, _, err := websocket.Dial(t.Context(), h.URL+"/ws", nil) //nolint:bodyclose // Dial closes it
	if err == nil {
		t.Cleanup(func() { _ = conn.CloseNow() })
	}
	return listener{t, conn}, err
}

func listen(t *testing.T, h *hosttest.Host, topic string) listener {
	t.Helper()
	l, err := dial(t, h)
	must(t, err)
	return l.says(`{"op":"sub","topics":["` + topic + `"]}`).hears(`{"subscribed":["` + topic + `"]}`)
}

func (l listener) says(text string) listener {
	l.t.Helper()
	must(l.t, l.conn.Write(l.t.Context(), websocket.MessageText, []byte(text)))
	return l
}

func (l listener) read() ([]byte, error) {
	ctx, cancel := context.WithTimeout(l.t.Context(), time.Minute)
	defer cancel()
	_, text, err := l.conn.Read(ctx)
	return text, err
}

func (l listener) hears(phrase string) listener {
	l.t.Helper()
	if text, err := l.read(); !strings.Contains(string(text), phrase) {
		l.t.Fatalf("the next message is %.200s (%v), want one with %s", text, err, phrase)
	}
	return l
}

// isClosed returns how many messages came first.
func (l listener) isClosed(status websocket.StatusCode) (messages int) {
	l.t.Helper()
	for ; ; messages++ {
		if _, err := l.read(); websocket.CloseStatus(err) == status {
			return messages
		} else if err != nil {
			l.t.Fatalf("it ends with %v, want %v", err, status)
		}
	}
}

func notice(topic, kind string) object {
	return object{"topic": topic, "type": kind, "data": object{"text": "<b>"}}
}

func TestSubscribersHearOnlyOfCommittedCallsAndTheirOwnTopics(t *testing.T) {
	d := deskOf(t, startProbe(t))
	global, other := listen(t, d.Host, "global"), listen(t, d.Host, "other")
	d.Post("/publish", object{"topic": "global", "type": "refused", "refuse": true}).Refusal(400, "asked_to")
	for _, misuse := range []object{
		notice("unlisted", "x"), notice("global", ""),
		{"topic": "global", "type": "large", "padding": 16 << 10}, {"topic": "global", "type": "many", "repeats": 64},
	} {
		d.Post("/publish", misuse).Refusal(500, "plugin_failed")
	}
	for range 2 {
		d.With("Idempotency-Key", "once").Post("/publish", notice("global", "first")).OK()
	}
	global.hears(`{"topic":"global","type":"first","data":{"text":"<b>"},"entry":7,"time":`)

	d.ship(repack(setting(t, "2", "version")))
	d.Post("/publish", notice("global", "changed")).OK()
	global.hears(`"changed"`).says(`{"op":"unsub","topics":["global"]}`).hears(`{"subscribed":[]}`)
	d.Post("/publish", notice("global", "unheard")).OK()
	d.Post("/publish", notice("other", "last")).OK()
	other.hears(`"last"`)

	for _, bad := range []string{"{", `{"op":"sub"}`, `{"op":"pub","topics":["global"]}`, `{"op":"sub","topics":"global"}`} {
		global.says(bad).hears(`"code":"invalid_input"`)
	}
	global.says(`{"op":"sub","topics":["global","nowhere"]}`).hears(`"code":"unknown_topic"`)
	global.says(strings.Repeat(" ", 5000)).isClosed(websocket.StatusMessageTooBig)
	d.Get("/ws").Refusal(426, "websocket_only")

	original := d.export(export.Options{})
	inStore(t, d.Host, func(db *store.DB) {
		wantFailure(t, forged(t, db, original, 7, func(entries []*engine.Entry) []*engine.Entry {
			entries[6].Published[0].Type = "forged"
			return entries
		}), "entry 7", "event 1: the journal's type")
	})
	other.isClosed(websocket.StatusGoingAway)
}

func TestEventsComeInTheJournalsOrder(t *testing.T) {
	h := startProbe(t)
	l := listen(t, h, "global")
	var callers sync.WaitGroup
	for i := range 50 {
		callers.Go(func() { h.Post("/publish", notice("global", fmt.Sprint(i))).OK() })
	}
	callers.Wait()
	wantReplays(t, h)
	for _, entry := range journalOf(t, h)[1:] {
		var event engine.Event
		text, err := l.read()
		must(t, err)
		must(t, json.Unmarshal(text, &event))
		if event.Entry != entry.Seq || event.Time != entry.Time || event.Type != entry.Published[0].Type {
			t.Fatalf("%s stands for entry %d, %s", text, entry.Seq, entry.Input)
		}
	}
}

func TestASlowSubscriberIsDroppedAndHoldsNobodyUp(t *testing.T) {
	const calls, eventsEach = 24, 64 // far more than a socket's buffers hold
	h := startProbe(t)
	slow, quick := listen(t, h, "global"), listen(t, h, "global")
	for range calls {
		h.Post("/publish", object{"topic": "global", "type": "bulk", "padding": 16_000, "repeats": eventsEach - 1}).OK()
		for range eventsEach {
			quick.hears(`"bulk"`)
		}
	}
	// It is told why, unless a write to it has timed out first.
	for heard := 0; heard < calls*eventsEach; heard++ {
		if _, err := slow.read(); err != nil {
			t.Logf("after %d events: %v", heard, err)
			return
		}
	}
	t.Error("the host kept everything for it")
}

func TestAnAddressHasFewWebSockets(t *testing.T) {
	h := startProbe(t)
	first := listen(t, h, "global")
	for range 63 {
		listen(t, h, "global")
	}
	if _, err := dial(t, h); err == nil || !strings.Contains(err.Error(), "429") {
		t.Errorf("one more gets %v", err)
	}
	must(t, first.conn.Close(websocket.StatusNormalClosure, ""))
	hosttest.Eventually(t, "there is room again", func() bool { _, err := dial(t, h); return err == nil })
}
