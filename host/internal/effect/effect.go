// Package effect keeps the books of what a network does on a chain: what the
// protocol has asked for, which nonce each transaction has, and how each ended.
//
// It does no I/O. The protocol's requests and the outbox's reports both come
// through the network's writer, so every step is a journal entry.
//
//	queued ──signed──▶ sent ──confirmed or reverted──▶ ended ──handler──▶ told
//	  ╰─ would fail, found on the chain, or a signature ─▶ ended
//	  ╰─ cancelled ─▶ told
//
// A commit to the network's site needs no chain, and starts as ended. Nor does a post, which goes from queued to ended.
package effect

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// State is how far an effect has come.
type State string

const (
	Queued State = "queued"
	Sent   State = "sent"  // it has a nonce, and nothing but the chain can end it
	Ended  State = "ended" // its handler has yet to hear
	Told   State = "told"
)

// Effect is the stored form of one.
type Effect struct {
	Outcome abi.Outcome // has the key and the attempt from the start
	Kind    abi.EffectKind
	Handler string
	State   State

	Post *Post `rlp:"nil"` // until it has ended

	Sender    policy.Sender
	Position  uint64 // in the queue
	Content   Content
	Displaced bool // another transaction took its nonce, so it is queued only to be looked for among the found

	// Payee is who gains, if the charter tells. The effect waits while that wallet is suspended.
	Payee string

	// A payment, a pass or a collection moves Amount between two of the ledger's accounts once it is done.
	Asset, From, To string
	Amount          *big.Int

	// A token may answer a transfer with false, and not revert. Only its log then tells.
	NeedsTransferLog bool
	AgreedAt         uint64 // when the wallet agreed to a collection, in Unix milliseconds
}

// Content is what a transaction does, whatever its nonce and fees. For a signature, Data is the digest.
type Content struct {
	To    string
	Value *big.Int
	Data  []byte
}

// Digest is the same for transactions that do the same.
func (c Content) Digest() string { return fmt.Sprintf("%x", sha256.Sum256(store.Encode(c))) }

// Load returns the effect that has this key, or nil.
func Load(r store.Reader, key string) (*Effect, error) {
	return store.Load[Effect](r, store.AreaEffects+key)
}

// Book is a network's effects as one journal entry sees them.
type Book struct {
	Ledger   ledger.Ledger
	Charter  *policy.Charter
	Instance string // of the network
	Network
}

// Network is the engine's part in the same entry.
type Network interface {
	// Holds reports whether a pause or a suspension keeps a payee, which may be "", from being paid.
	Holds(payee string) (bool, error)
	// Tell has a handler called with an effect's outcome.
	Tell(handler, key string, now time.Time)
}

func (b Book) store() store.Writer { return b.Ledger.Store }

func (b Book) save(e *Effect, state State) {
	e.State = state
	b.store().Put(store.AreaEffects+e.Outcome.Key, store.Encode(e))
}

func (b Book) shift(e *Effect, step, from, to string) error {
	return b.Ledger.Shift(fmt.Sprint(e.Outcome.Key, "/", e.Outcome.Attempt, "/", step), e.Asset, from, to, e.Amount)
}

// settle moves an effect's money, if it has any: onwards if it is done, and otherwise back.
func (b Book) settle(e *Effect) error {
	switch {
	case e.Asset != "" && e.Outcome.Done:
		return b.shift(e, "settle", e.From, e.To)
	case e.Kind == abi.EffectPay, e.Kind == abi.EffectPass:
		return b.shift(e, "release", e.From, strings.TrimSuffix(e.From, ledger.Reserved("")))
	}
	return nil
}

// end is for an effect whose outcome has been filled in.
func (b Book) end(e *Effect) error {
	b.save(e, Ended)
	b.Tell(e.Handler, e.Outcome.Key, b.Ledger.Now)
	return b.settle(e)
}

// TakeOutcome is part of the call that tells a handler. From then on, a key that failed may be used again.
func (b Book) TakeOutcome(key string) (abi.Outcome, error) {
	e, err := Load(b.store(), key)
	if err != nil {
		return abi.Outcome{}, err
	} else if e == nil || e.State != Ended {
		return abi.Outcome{}, fmt.Errorf("the effect %q has no outcome to tell", key)
	}
	outcome := e.Outcome
	e.Outcome.Body = "" // the journal has it, and the state need not grow by it
	b.save(e, Told)
	return outcome, nil
}

// Cancel withdraws an effect that is known not to have been signed, and reports whether there was one.
// A post may have left at any moment.
func (b Book) Cancel(key string) (bool, error) {
	e, err := Load(b.store(), key)
	if e == nil || e.State != Queued || e.Kind == abi.EffectPost {
		return false, err
	}
	// After a restore, what is queued may have been done in the history that was lost.
	lane, laneErr := LaneOf(b.store(), e.Sender.Wallet)
	found, foundErr := FoundFor(b.store(), e)
	if err := cmp.Or(laneErr, foundErr); err != nil || found != nil || lane != nil && lane.Ahead {
		return false, err
	}
	if err := b.dequeue(e); err != nil {
		return false, err
	}
	e.Outcome.Reason = "cancelled"
	b.save(e, Told)
	return true, b.settle(e)
}
