package effect

import (
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Queue holds the effects that wait for one wallet's key, or to be posted, oldest first.
type Queue string

// Transactions is the queue of what a wallet is to send.
func Transactions(wallet string) Queue { return Queue(store.AreaQueues + "t" + wallet) }

// Signatures is apart, so that it waits neither for gas nor for blocks.
func Signatures(wallet string) Queue { return Queue(store.AreaQueues + "s" + wallet) }

func (e *Effect) queue() Queue {
	switch e.Kind {
	case abi.EffectPost:
		return Posts
	case abi.EffectSign:
		return Signatures(e.Sender.Wallet)
	}
	return Transactions(e.Sender.Wallet)
}

func (q Queue) places() string { return string(q) + "/" }

// Len returns how many effects wait.
func (q Queue) Len(r store.Reader) (uint64, error) { return store.Count(r, string(q)) }

// Place is an effect's place in a queue. Positions start at 1, and only grow.
type Place struct {
	Key      string `json:"key"`
	Position uint64 `json:"position"`
}

// After returns up to limit of the places that follow a position.
func (q Queue) After(r store.Reader, position uint64, limit int) (places []Place, err error) {
	err = r.Scan(store.Range{Prefix: q.places(), After: store.Number(position)}, func(at string, key []byte) bool {
		places = append(places, Place{string(key), store.ParseNumber(at)})
		return len(places) < limit
	})
	return places, err
}

// Load returns the effect at a place, or nil if it has left it.
func (p Place) Load(r store.Reader) (*Effect, error) {
	e, err := Load(r, p.Key)
	if e == nil || e.State != Queued || e.Position != p.Position {
		return nil, err
	}
	return e, nil
}

// Place returns where the effect is queued.
func (e *Effect) Place() Place { return Place{e.Outcome.Key, e.Position} }

func (b Book) enqueue(e *Effect) error {
	before, err := store.Add(b.store(), store.KeyEffectCount, 1)
	if err != nil {
		return err
	}
	e.Position = before + 1
	b.save(e, Queued)
	b.store().Put(e.queue().places()+store.Number(e.Position), []byte(e.Outcome.Key))
	_, err = store.Add(b.store(), string(e.queue()), 1)
	return err
}

func (b Book) dequeue(e *Effect) error {
	b.store().Delete(e.queue().places() + store.Number(e.Position))
	_, err := store.Add(b.store(), string(e.queue()), -1)
	return err
}
