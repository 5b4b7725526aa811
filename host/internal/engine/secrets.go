package engine

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"slices"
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
		if a.writes.Delete(earlier.listing(key)); int64(earlier.Until) > a.header.Time {
			kept.Since = earlier.Since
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

// FirstSecret returns the first entry that gives away what the protocol says is still secret, or 0.
func (b *Books) FirstSecret(now time.Time) (first uint64, err error) {
	var openers []uint64
	stillRunning := store.Range{Prefix: store.AreaSecretsByEnd, After: store.Number(uint64(max(now.UnixMilli(), b.Head.Time)))}
	err = b.state.Scan(stillRunning, func(_ string, since []byte) bool {
		openers = append(openers, store.ParseNumber(string(since)))
		return true
	})
	if err != nil || len(openers) == 0 {
		return 0, err
	}
	seeds := map[string]bool{}
	for _, seq := range openers {
		opener, err := store.Load[Entry](b.state, journalKey(seq))
		if opener == nil {
			return 0, cmp.Or(err, fmt.Errorf("the journal lacks entry %d", seq))
		}
		seeds[string(opener.Seed)] = true
	}
	// An earlier try that was refused has recorded the same seed.
	first = slices.Min(openers)
	err = b.Entries(1, first, func(seq uint64, stored []byte) error {
		entry, err := store.Decode[Entry](stored)
		if err == nil && seeds[string(entry.Seed)] {
			first = min(first, seq)
		}
		return err
	})
	return first, err
}

// Capability returns the one for a wallet and a subject. It is derived, so it is stored nowhere and outlives a restart.
func (n *Network) Capability(wallet, subject string) string {
	return hex.EncodeToString(keyedHash(n.capabilityKey, wallet+" "+subject))
}
