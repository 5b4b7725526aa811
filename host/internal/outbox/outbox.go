// Package outbox carries out a network's effects: it signs and sends its
// transactions, sees each to its end, makes its EIP-712 signatures, and sends its posts.
//
// All that it must remember is in the journal, by way of package effect, and a
// transaction is there before it is sent. So the process may die at any point.
// Nothing that a node fails to say ends an effect: only a confirmed receipt does,
// or a simulation that fails before the effect has a nonce.
package outbox

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/worker"
)

// Wallet is a key that the host sends with.
type Wallet struct {
	Key   *ecdsa.PrivateKey
	Nonce uint64 // transactions that it sent before it was the network's
}

// Address returns the wallet's, in lower case.
func (w Wallet) Address() string { return ethsig.Address(w.Key) }

// Outbox is that of one network on one chain.
type Outbox struct {
	network *engine.Network
	chain   chain.Chain
	lanes   []*lane

	stop    context.CancelFunc
	running sync.WaitGroup
}

// Start runs a lane and a signer for each wallet.
func Start(network *engine.Network, on chain.Chain, wallets map[string]Wallet, log *slog.Logger) *Outbox {
	ctx, stop := context.WithCancel(context.Background())
	o := &Outbox{network: network, chain: on, stop: stop}
	var workers []*worker.Worker
	for _, name := range slices.Sorted(maps.Keys(wallets)) {
		l := &lane{Outbox: o, name: name, wallet: wallets[name], address: wallets[name].Address(), backlog: newBacklog(network, effect.Transactions(name))}
		s := &signer{Outbox: o, key: wallets[name].Key, backlog: newBacklog(network, effect.Signatures(name))}
		l.worker = worker.New(l.step, log.With("wallet", name))
		o.lanes, workers = append(o.lanes, l), append(workers, l.worker, worker.New(s.step, log.With("signer", name)))
	}
	o.lookFirst(ctx)
	for _, w := range workers {
		o.running.Go(func() { w.Run(ctx) })
	}
	network.OnEffects(func() {
		for _, w := range workers {
			w.Wake()
		}
	})
	return o
}

// lookFirst notices a restore before the protocol acts on what the old state says is unpaid.
// Nodes that do not answer must not keep the host from starting, and each lane will look again.
func (o *Outbox) lookFirst(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	inParallel(o.lanes, func(l *lane) (*view, error) {
		nonces, err := l.open()
		if err != nil {
			return nil, err
		}
		defer func() { l.lookedAt = time.Time{} }()
		return l.look(ctx, nonces)
	})
}

// Close stops the outbox. What is in flight is taken up at the next start.
func (o *Outbox) Close() error {
	o.stop()
	o.running.Wait()
	return nil
}

// busy is the pause between two steps while there is work, which new work does not cut short.
func (o *Outbox) busy() worker.Pause { return worker.Pause{For: o.chain.Poll()} }

var idle = worker.Pause{For: 30 * time.Second, Wakeable: true}

// unlessStale drops the error of a report that something overtook, such as a pause. The next step starts afresh.
func unlessStale(err error) error {
	if errors.Is(err, effect.ErrStale) {
		return nil
	}
	return err
}
