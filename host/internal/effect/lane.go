package effect

import "github.com/skephost/skep/host/internal/store"

// Lane is the nonces of one of the host's wallets.
type Lane struct {
	ChainID uint64 `json:"chainId"`
	Address string `json:"address"`

	Given uint64 `json:"-"`     // the config's nonce
	First uint64 `json:"first"` // what came before it is none of this network's
	Open  uint64 `json:"open"`  // the lowest that is not confirmed
	Next  uint64 `json:"next"`  // the lowest that has not been signed

	// Ahead means that the chain has seen a nonce which the journal has not. Nothing is signed until a [Reconciled].
	Ahead bool `json:"ahead"`
}

// LaneOf returns a wallet's lane, or nil if it has none yet.
func LaneOf(r store.Reader, wallet string) (*Lane, error) {
	return store.Load[Lane](r, store.AreaLanes+wallet)
}

func (b Book) saveLane(wallet string, lane *Lane) {
	b.store().Put(store.AreaLanes+wallet, store.Encode(lane))
}

// Flight is all that has been signed for one nonce. The versions differ only in their fees, so at most one is mined.
type Flight struct {
	Key      string
	Hashes   []string // of each version, oldest first
	Raw      []byte   // the newest
	SignedAt uint64   // that one, in Unix milliseconds
}

// flightsKept is how many confirmed transactions can be sent again, should the chain drop them after all.
const flightsKept = 4096

func flightKey(wallet string, nonce uint64) string {
	return store.AreaSent + wallet + "/" + store.Number(nonce)
}

// FlightOf returns nil unless the nonce is open, or was recently confirmed as done.
func FlightOf(r store.Reader, wallet string, nonce uint64) (*Flight, error) {
	return store.Load[Flight](r, flightKey(wallet, nonce))
}

// Mined is a confirmed transaction.
type Mined struct {
	Tx          string `json:"tx"`
	Block       uint64 `json:"block"`
	Fee         string `json:"fee,omitempty"` // in wei
	Reverted    bool   `json:"reverted,omitempty"`
	TransferLog bool   `json:"transferLog,omitempty"` // the contract that it called logged an ERC-20 Transfer
}

// endBy ends an effect as its transaction did.
func (b Book) endBy(e *Effect, mined Mined) error {
	e.Outcome.Tx, e.Outcome.Block, e.Outcome.Fee = mined.Tx, mined.Block, mined.Fee
	switch {
	case mined.Reverted:
		e.Outcome.Reason = "the transaction reverted"
	case e.NeedsTransferLog && !mined.TransferLog:
		e.Outcome.Reason = "the token transferred nothing"
	default:
		e.Outcome.Done = true
	}
	if err := b.countSpent(e, mined); err != nil {
		return err
	}
	return b.end(e)
}

// land closes the lane's lowest open nonce.
func (b Book) land(wallet string, lane *Lane, keep bool) {
	if !keep {
		b.store().Delete(flightKey(wallet, lane.Open))
	}
	if lane.Open >= flightsKept {
		b.store().Delete(flightKey(wallet, lane.Open-flightsKept))
	}
	lane.Open++
	lane.Next = max(lane.Next, lane.Open)
}
