package watch

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/engine"
)

// Watchers is those of one network whose contracts are deployed.
type Watchers struct {
	all     []*Watcher
	stop    context.CancelFunc
	running sync.WaitGroup
}

// Start runs them.
func Start(network *engine.Network, on chain.Chain, at *effect.Deployment, log *slog.Logger) (*Watchers, error) {
	ws, declared := new(Watchers), network.Program().Manifest.Watchers
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		if at.Contracts[declared[name].Contract] == "" {
			continue
		}
		w, err := newWatcher(name, network, on, at, log)
		if err != nil {
			return nil, err
		}
		ws.all = append(ws.all, w)
	}
	var ctx context.Context
	ctx, ws.stop = context.WithCancel(context.Background())
	for _, w := range ws.all {
		ws.running.Go(func() { w.worker.Run(ctx) })
	}
	return ws, nil
}

// Close stops them.
func (ws *Watchers) Close() error {
	ws.stop()
	ws.running.Wait()
	return nil
}

// Status is how a watcher stands.
type Status struct {
	Name    string `json:"name"`
	Block   uint64 `json:"block"`
	Problem string `json:"problem,omitempty"`
}

// Status returns that of each.
func (ws *Watchers) Status() []Status {
	statuses := []Status{}
	for _, w := range ws.all {
		statuses = append(statuses, Status{w.name, w.reached.Load(), w.worker.Problem()})
	}
	return statuses
}

// Reconcile names the watchers that a deep reorg has stopped. With apply, each goes on from the next block.
func (ws *Watchers) Reconcile(apply bool) []string {
	stopped := []string{}
	for _, w := range ws.all {
		if w.replaced.Load() {
			stopped = append(stopped, w.name)
			w.excused.Store(apply)
		}
	}
	return stopped
}
