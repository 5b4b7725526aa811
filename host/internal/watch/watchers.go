package watch

import (
	"cmp"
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
	network *engine.Network
	chain   chain.Chain
	at      *effect.Deployment
	log     *slog.Logger

	mu      sync.Mutex
	all     []*Watcher
	stop    context.CancelFunc // nil once closed
	running sync.WaitGroup
}

// Start runs those of the version in force, and of each later one in its turn.
func Start(network *engine.Network, on chain.Chain, at *effect.Deployment, log *slog.Logger) (*Watchers, error) {
	ws := &Watchers{network: network, chain: on, at: at, log: log, stop: func() {}}
	network.OnSwitch(func() {
		if err := ws.restart(); err != nil {
			log.Error("the watchers could not be started", "error", err)
		}
	})
	return ws, ws.restart()
}

func (ws *Watchers) restart() error {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.stop == nil {
		return nil
	}
	ws.stop()
	ws.running.Wait()
	ws.all = nil
	program := ws.network.Program()
	for _, name := range slices.Sorted(maps.Keys(program.Manifest.Watchers)) {
		if ws.at.Contracts[program.Manifest.Watchers[name].Contract] == "" {
			continue
		}
		w, err := ws.newWatcher(name, program)
		if err != nil {
			return err
		}
		ws.all = append(ws.all, w)
	}
	var ctx context.Context
	ctx, ws.stop = context.WithCancel(context.Background())
	for _, w := range ws.all {
		if w.overtaken == "" {
			ws.running.Go(func() { w.worker.Run(ctx) })
		}
	}
	return nil
}

// Close stops them.
func (ws *Watchers) Close() error {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	ws.stop()
	ws.running.Wait()
	ws.stop = nil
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
	ws.mu.Lock()
	defer ws.mu.Unlock()
	statuses := []Status{}
	for _, w := range ws.all {
		statuses = append(statuses, Status{w.name, w.reached.Load(), cmp.Or(w.overtaken, w.worker.Problem())})
	}
	return statuses
}

// Reconcile names the watchers that a deep reorg has stopped. With apply, each goes on from the next block.
func (ws *Watchers) Reconcile(apply bool) []string {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	stopped := []string{}
	for _, w := range ws.all {
		if w.replaced.Load() {
			stopped = append(stopped, w.name)
			w.excused.Store(apply)
		}
	}
	return stopped
}
