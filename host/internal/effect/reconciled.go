package effect

import (
	"cmp"
	"errors"

	"github.com/skephost/skep/host/internal/store"
)

// Reconciled takes into the journal what a wallet has done without it: after a
// restore, in the part of history that was lost, or else by other hands.
type Reconciled struct {
	Wallet string     `json:"wallet"`
	Nonce  uint64     `json:"nonce"` // of the first
	Txs    []Observed `json:"txs"`
	More   bool       `json:"more,omitempty"` // the lane stays held for the next part
}

// Observed is what used a nonce. It is empty if no transaction did, as when the wallet signed an EIP-7702 delegation.
type Observed struct {
	Mined
	Digest string `json:"digest"` // of its content
}

func (r Reconciled) Apply(b Book) error {
	return b.changeLane(r.Wallet, func(lane *Lane) error {
		if lane.Open != r.Nonce {
			return ErrStale
		}
		for _, observed := range r.Txs {
			if err := b.adopt(r.Wallet, lane, observed); err != nil {
				return err
			}
			b.land(r.Wallet, lane, false)
		}
		lane.Ahead = r.More
		return nil
	})
}

func (b Book) adopt(wallet string, lane *Lane, observed Observed) error {
	if lane.Open < lane.Next {
		e, err := b.inFlight(wallet, lane.Open)
		if err != nil {
			return err
		}
		if e.Content.Digest() == observed.Digest {
			return b.endBy(e, observed.Mined)
		}
		// Its nonce has gone to another transaction, so none of its versions can be mined.
		e.Displaced = true
		if err := b.enqueue(e); err != nil {
			return err
		}
	}
	// The effect that it was for is queued, or may be asked for again when the protocol catches up.
	if observed.Tx != "" && !observed.Reverted {
		b.store().Put(foundKey(observed.Digest, observed.Tx), store.Encode(observed.Mined))
	}
	return nil
}

func foundKey(digest, tx string) string { return store.AreaFound + digest + tx }

// FoundFor returns a transaction that a reconciliation found to have done what an effect asks, or nil.
func FoundFor(r store.Reader, e *Effect) (found *Mined, err error) {
	scanErr := r.Scan(store.Range{Prefix: foundKey(e.Content.Digest(), "")}, func(_ string, stored []byte) bool {
		found, err = store.Decode[Mined](stored)
		return false
	})
	return found, errors.Join(scanErr, err)
}

// useFound lets a transaction stand for one effect only.
func (b Book) useFound(e *Effect, found Mined) error {
	key := foundKey(e.Content.Digest(), found.Tx)
	if stored, err := b.store().Get(key); stored == nil {
		return cmp.Or(err, ErrStale)
	}
	b.store().Delete(key)
	return b.endBy(e, found)
}
