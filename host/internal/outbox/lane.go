package outbox

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"sync"
	"sync/atomic"
	"time"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/worker"
)

// lane sends one wallet's transactions. What it keeps in memory only paces it.
type lane struct {
	*Outbox
	name    string
	wallet  Wallet
	address string
	backlog *backlog
	worker  *worker.Worker

	lookedAt, offeredAt time.Time

	// After a restore, a node that lags may hide that the chain is ahead. So the lane
	// sends one transaction at a time until one that this process signed is confirmed.
	trial  *uint64 // that one's nonce
	proven atomic.Bool

	inStep  atomic.Bool // the chain has been seen, and was not ahead
	balance atomic.Pointer[big.Int]

	surveying sync.Mutex
	survey    *survey
}

// view is what one step goes by: the journal's nonces and the chain's.
type view struct {
	*effect.Lane
	chain.Account
}

var errAhead = errors.New("the chain has transactions from this wallet that the journal lacks, as after a restore, so nothing is paid; run skep reconcile")

func (l *lane) step(ctx context.Context) (worker.Pause, error) {
	nonces, err := l.open()
	if err != nil {
		return l.busy(), err
	}
	effects, putOff, err := l.backlog.ready()
	if err != nil {
		return l.busy(), err
	}
	working := len(effects) > 0 || putOff || nonces.Open < nonces.Next || nonces.Address != l.address || l.worker.Problem() != ""
	if !working && time.Since(l.lookedAt) < idle.For {
		return idle, nil
	}
	err = unlessStale(l.advance(ctx, nonces, effects))
	if working || err != nil {
		return l.busy(), err
	}
	return idle, nil
}

func (l *lane) nonces() (*effect.Lane, error) {
	state := l.network.Snapshot()
	defer state.Discard()
	return effect.LaneOf(state, l.name)
}

// open returns the lane's nonces. Until it has used one, the config can say anew where they start.
func (l *lane) open() (*effect.Lane, error) {
	nonces, err := l.nonces()
	if err != nil {
		return nil, err
	}
	if nonces != nil && nonces.ChainID == l.chain.ID() && (nonces.First < nonces.Next || nonces.Given == l.wallet.Nonce || nonces.Address != l.address) {
		return nonces, nil
	}
	if err := l.reopen(); err != nil {
		return nil, err
	}
	return l.nonces()
}

func (l *lane) reopen() error {
	l.lookedAt, l.trial = time.Time{}, nil
	l.proven.Store(false)
	return l.network.Record(effect.Opened{Wallet: l.name, ChainID: l.chain.ID(), Address: l.address, Nonce: l.wallet.Nonce})
}

// advance takes every transaction as far as it can go now.
func (l *lane) advance(ctx context.Context, nonces *effect.Lane, effects []*effect.Effect) error {
	v, err := l.look(ctx, nonces)
	if err != nil {
		return err
	}
	confirmErr := l.confirm(ctx, v)
	switch {
	case v.Ahead:
		return errAhead
	case l.network.Paused():
		return confirmErr
	case v.Address != l.address && v.Open == v.Next && (v.Mined == v.Next || v.First == v.Next):
		return l.reopen() // the old key is accounted for
	case v.Mined < v.Open:
		return l.refill(ctx, v)
	}
	funds, pushErr := l.push(ctx, v)
	switch {
	case confirmErr != nil || funds == nil:
		return errors.Join(confirmErr, pushErr)
	case v.Address == l.address:
		return errors.Join(pushErr, l.send(ctx, v, funds, effects))
	}
	return fmt.Errorf("the key has changed, and waits for the last transactions of %s; if they are stuck, go back to that key until they are through", v.Address)
}

func (l *lane) look(ctx context.Context, nonces *effect.Lane) (*view, error) {
	account, err := l.chain.Account(ctx, nonces.Address)
	if err != nil {
		return nil, err
	}
	l.lookedAt = time.Now()
	l.balance.Store(account.Balance)
	overtaken := account.Known > nonces.Next && !nonces.Ahead
	nonces.Ahead = nonces.Ahead || overtaken
	l.inStep.Store(!nonces.Ahead && nonces.Address == l.address)
	if overtaken {
		err = l.network.Record(effect.Overtaken{Wallet: l.name, Nonce: account.Known})
	}
	return &view{nonces, account}, err
}

// flights returns those from one nonce up to another, as far as the store has them.
func (l *lane) flights(from, end uint64) (flights []*effect.Flight, err error) {
	state := l.network.Snapshot()
	defer state.Discard()
	for nonce := from; nonce < end; nonce++ {
		flight, err := effect.FlightOf(state, l.name, nonce)
		if flight == nil {
			return flights, err
		}
		flights = append(flights, flight)
	}
	return flights, nil
}
