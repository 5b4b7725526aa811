package outbox

import (
	"errors"

	"github.com/skephost/skep/host/internal/effect"
)

// WalletStatus is how one of the host's wallets stands.
type WalletStatus struct {
	Name string `json:"name"`
	effect.Lane
	Balance  string     `json:"balance,omitempty"` // in wei, when last seen
	Queued   uint64     `json:"queued"`            // transactions and signatures
	InFlight []InFlight `json:"inFlight"`          // the oldest
	Problem  string     `json:"problem,omitempty"`
}

// InFlight is an effect that has been signed and is not confirmed.
type InFlight struct {
	Nonce  uint64   `json:"nonce"`
	Effect string   `json:"effect"`
	Txs    []string `json:"txs"` // its versions, oldest first
}

// Status returns that of each wallet.
func (o *Outbox) Status() (wallets []WalletStatus, err error) {
	wallets = []WalletStatus{}
	state := o.network.Snapshot()
	defer state.Discard()
	for _, l := range o.lanes {
		s := WalletStatus{Name: l.name, Lane: effect.Lane{Address: l.address}, InFlight: []InFlight{}, Problem: l.worker.Problem()}
		nonces, noncesErr := effect.LaneOf(state, l.name)
		if nonces != nil {
			s.Lane = *nonces
		}
		transactions, transactionsErr := effect.Transactions(l.name).Len(state)
		signatures, signaturesErr := effect.Signatures(l.name).Len(state)
		flights, flightsErr := l.flights(s.Open, min(s.Next, s.Open+pageSize))
		if err := errors.Join(noncesErr, transactionsErr, signaturesErr, flightsErr); err != nil {
			return nil, err
		}
		for i, flight := range flights {
			s.InFlight = append(s.InFlight, InFlight{s.Open + uint64(i), flight.Key, flight.Hashes})
		}
		if balance := l.balance.Load(); balance != nil {
			s.Balance = balance.String()
		}
		s.Queued = transactions + signatures
		wallets = append(wallets, s)
	}
	return wallets, nil
}
