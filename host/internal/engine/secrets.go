package engine

import (
	"cmp"
	"strconv"
	"time"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// secret is something, such as a running puzzle, that the journal gives away from one entry on.
type secret struct {
	Since uint64 // the entry
	Until uint64 // Unix milliseconds
}

func (s *secret) listing(key []byte) string {
	return store.AreaSecretsByEnd + store.Number(s.Until) + string(key)
}

func (a *attempt) secretSet(key, until []byte) ([]byte, error) {
	end, err := strconv.ParseInt(string(until), 10, 64)
	if err != nil || len(key) > maxStateKey {
		return nil, misuse("%s: needs a key of at most %d bytes, and Unix milliseconds", abi.FuncSecretSet, maxStateKey)
	}
	// An earlier try that was refused has recorded the same seed.
	firstTry, tryErr := store.Count(a.writes, refusedKey(a.header.Seed))
	kept := &secret{Since: cmp.Or(firstTry, a.seq), Until: uint64(max(end, 0))}
	earlier, err := store.Load[secret](a.writes, store.AreaSecrets+string(key))
	if err = cmp.Or(err, tryErr); earlier != nil {
		if a.writes.Delete(earlier.listing(key)); int64(earlier.Until) > a.header.Time {
			kept.Since = min(kept.Since, earlier.Since)
		}
	}
	if end <= a.header.Time {
		a.writes.Delete(store.AreaSecrets + string(key))
		return nil, err
	}
	a.writes.Put(store.AreaSecrets+string(key), store.Encode(kept))
	a.writes.Put(kept.listing(key), []byte(store.Number(kept.Since)))
	return nil, err
}

func refusedKey(seed string) string { return store.AreaRefusedSeeds + seed[:min(len(seed), 24)] }

// noteRefusedSeed keeps the first entry that had it.
func (w *writer) noteRefusedSeed(seed string) error {
	first, err := w.batch.Get(refusedKey(seed))
	if first == nil {
		w.batch.Put(refusedKey(seed), []byte(store.Number(w.head.Seq+1)))
	}
	return err
}

// FirstSecret returns the first entry that the protocol says is still secret, or 0.
func (b *Books) FirstSecret(now time.Time) (first uint64, err error) {
	stillRunning := store.Range{Prefix: store.AreaSecretsByEnd, After: store.Number(uint64(max(now.UnixMilli(), b.Head.Time)))}
	err = b.state.Scan(stillRunning, func(_ string, since []byte) bool {
		entry := store.ParseNumber(string(since))
		first = min(cmp.Or(first, entry), entry)
		return true
	})
	return first, err
}
