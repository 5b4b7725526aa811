package gateway

import (
	"sync"
	"sync/atomic"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// feed is a chain of bulletins, which each subscriber follows at its own pace. The writer only adds
// a link, however many they are, and a bulletin is freed once the last of them has passed it.
type feed struct{ coming atomic.Pointer[bulletin] }

// bulletin holds the events of one group of calls, once it is ready.
type bulletin struct {
	offset int64 // the size of all that came before it
	ready  chan struct{}

	events []engine.Event
	texts  func() [][]byte // their JSON, made by the first subscriber who needs it
	next   *bulletin
}

func newFeed() *feed {
	f := new(feed)
	f.coming.Store(&bulletin{ready: make(chan struct{})})
	return f
}

// publish is for the network's writer alone.
func (f *feed) publish(events []engine.Event) {
	const envelopeBytes = 80
	b := f.coming.Load()
	b.events, b.next = events, &bulletin{offset: b.offset, ready: make(chan struct{})}
	for _, event := range events {
		b.next.offset += int64(envelopeBytes + len(event.Type) + len(event.Data))
	}
	b.texts = sync.OnceValue(func() (texts [][]byte) {
		for _, event := range events {
			texts = append(texts, wire.Marshal(event))
		}
		return texts
	})
	f.coming.Store(b.next)
	close(b.ready)
}

// since returns how many bytes have been published after a bulletin that is ready.
func (f *feed) since(b *bulletin) int64 { return f.coming.Load().offset - b.next.offset }
