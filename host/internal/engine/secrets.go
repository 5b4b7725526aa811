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
	kept := &secret{Since: a.seq, Until: uint64(max(end, 0))}
	earlier, err := store.Load[secret](a.writes, store.AreaSecrets+string(key))
	if earlier != nil {
		kept.Since = earlier.Since
		a.writes.Delete(earlier.listing(key))
	}
	if end <= a.header.Time {
		a.writes.Delete(store.AreaSecrets + string(key))
		return nil, err
	}
	a.writes.Put(store.AreaSecrets+string(key), store.Encode(kept))
	a.writes.Put(kept.listing(key), []byte(store.Number(kept.Since)))
	return nil, err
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
