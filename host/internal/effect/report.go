package effect

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/store"
)

// Report is something that the host has done or seen. It is journaled as JSON,
// under its type's name, and what it writes follows from that and the state alone.
type Report interface{ Apply(Book) error }

// ErrStale refuses a whole report, because what it was made from has changed since.
var ErrStale = errors.New("the report is out of date")

// Opened gives a wallet a lane. One that it had before must have nothing open.
type Opened struct {
	Wallet  string `json:"wallet"`
	ChainID uint64 `json:"chainId"`
	Address string `json:"address"`
	Nonce   uint64 `json:"nonce"`
}

func (r Opened) Apply(b Book) error {
	retired := func(chainID uint64, address string) string { return fmt.Sprint(store.AreaLanes, chainID, "/", address) }
	switch old, err := LaneOf(b.store(), r.Wallet); {
	case err != nil:
		return err
	case old != nil && old.Open != old.Next:
		return ErrStale
	case old != nil && old.First < old.Next:
		b.store().Put(retired(old.ChainID, old.Address), []byte(store.Number(old.Next)))
	}
	// A key that comes back goes on from where it was, or its own payments would be taken for lost ones.
	used, err := store.Count(b.store(), retired(r.ChainID, r.Address))
	first := max(r.Nonce, used)
	b.saveLane(r.Wallet, &Lane{ChainID: r.ChainID, Address: r.Address, Given: r.Nonce, First: first, Open: first, Next: first})
	return err
}

func (b Book) changeLane(wallet string, change func(*Lane) error) error {
	lane, err := LaneOf(b.store(), wallet)
	if lane == nil {
		return cmp.Or(err, ErrStale)
	}
	defer b.saveLane(wallet, lane)
	return change(lane)
}

// Overtaken says that the chain has counted more of a wallet's transactions than the journal.
type Overtaken struct {
	Wallet string `json:"wallet"`
	Nonce  uint64 `json:"nonce"`
}

func (r Overtaken) Apply(b Book) error {
	return b.changeLane(r.Wallet, func(lane *Lane) error {
		if r.Nonce <= lane.Next {
			return ErrStale
		}
		lane.Ahead = true
		return nil
	})
}

// take removes an effect from its queue.
func (b Book) take(place Place) (*Effect, error) {
	e, err := place.Load(b.store())
	if e == nil {
		return nil, cmp.Or(err, ErrStale)
	}
	return e, b.dequeue(e)
}

// takeToSign is the last word on holds. It is given on the writer, so nothing is signed once a pause has been answered.
func (b Book) takeToSign(place Place) (*Effect, error) {
	e, err := b.take(place)
	if err != nil {
		return nil, err
	}
	if held, err := b.Holds(e.Payee); held || err != nil {
		return nil, cmp.Or(err, ErrStale)
	}
	return e, nil
}

// Signed gives effects their nonces. It is committed before any of its bytes leave the process.
type Signed struct {
	Wallet string     `json:"wallet"`
	Nonce  uint64     `json:"nonce"` // of the first
	Txs    []SignedTx `json:"txs"`
}

// SignedTx is one transaction of a [Signed].
type SignedTx struct {
	Place
	Raw hexutil.Bytes `json:"raw"`
}

func (r Signed) Apply(b Book) error {
	return b.changeLane(r.Wallet, func(lane *Lane) error {
		if lane.Ahead || lane.Next != r.Nonce {
			return ErrStale
		}
		for _, tx := range r.Txs {
			e, err := b.takeToSign(tx.Place)
			if err != nil {
				return err
			}
			b.save(e, Sent)
			b.addVersion(r.Wallet, lane.Next, &Flight{Key: tx.Key}, tx.Raw)
			lane.Next++
		}
		return nil
	})
}

func (b Book) addVersion(wallet string, nonce uint64, flight *Flight, raw []byte) {
	flight.Hashes = append(flight.Hashes, crypto.Keccak256Hash(raw).Hex())
	flight.Raw, flight.SignedAt = raw, uint64(b.Ledger.Now.UnixMilli())
	b.store().Put(flightKey(wallet, nonce), store.Encode(flight))
}

// Outbid adds a version with higher fees to transactions that are stuck.
type Outbid struct {
	Wallet string `json:"wallet"`
	Bids   []Bid  `json:"bids"`
}

// Bid is one transaction of an [Outbid].
type Bid struct {
	Nonce uint64        `json:"nonce"`
	Raw   hexutil.Bytes `json:"raw"`
}

func (r Outbid) Apply(b Book) error {
	return b.changeLane(r.Wallet, func(lane *Lane) error {
		if paused, err := b.Holds(""); paused || err != nil {
			return cmp.Or(err, ErrStale)
		}
		for _, bid := range r.Bids {
			flight, err := FlightOf(b.store(), r.Wallet, bid.Nonce)
			if flight == nil || bid.Nonce < lane.Open {
				return cmp.Or(err, ErrStale)
			}
			b.addVersion(r.Wallet, bid.Nonce, flight, bid.Raw)
		}
		return nil
	})
}

// Confirmed ends the effects of the lowest open nonces.
type Confirmed struct {
	Wallet string  `json:"wallet"`
	Nonce  uint64  `json:"nonce"` // of the first
	Txs    []Mined `json:"txs"`
}

func (r Confirmed) Apply(b Book) error {
	return b.changeLane(r.Wallet, func(lane *Lane) error {
		if lane.Open != r.Nonce || r.Nonce+uint64(len(r.Txs)) > lane.Next {
			return ErrStale
		}
		for _, mined := range r.Txs {
			e, err := b.inFlight(r.Wallet, lane.Open)
			if err != nil {
				return err
			}
			if err := b.endBy(e, mined); err != nil {
				return err
			}
			b.land(r.Wallet, lane, e.Outcome.Done)
		}
		return nil
	})
}

var errLostFlight = errors.New("the store lacks the transaction or the effect of an open nonce")

func (b Book) inFlight(wallet string, nonce uint64) (*Effect, error) {
	flight, err := FlightOf(b.store(), wallet, nonce)
	if flight == nil {
		return nil, cmp.Or(err, errLostFlight)
	}
	e, err := Load(b.store(), flight.Key)
	if e == nil || e.State != Sent {
		return nil, cmp.Or(err, errLostFlight)
	}
	return e, nil
}

// Resolved ends effects that take no nonce.
type Resolved struct {
	Effects []Resolution `json:"effects"`
}

// Resolution has a signature, a transaction that [FoundFor] gave, or else the reason why nothing was sent.
type Resolution struct {
	Place
	Signature string `json:"signature,omitempty"`
	Found     *Mined `json:"found,omitempty"`
	Reason    string `json:"reason,omitempty"`
}

func (r Resolved) Apply(b Book) error {
	for _, resolution := range r.Effects {
		if err := resolution.apply(b); err != nil {
			return err
		}
	}
	return nil
}

func (r Resolution) apply(b Book) error {
	take := b.take
	if r.Signature != "" {
		take = b.takeToSign
	}
	e, err := take(r.Place)
	if err != nil {
		return err
	}
	if r.Found != nil {
		return b.useFound(e, *r.Found)
	}
	e.Outcome.Done, e.Outcome.Signature, e.Outcome.Reason = r.Signature != "", r.Signature, r.Reason
	return b.end(e)
}
