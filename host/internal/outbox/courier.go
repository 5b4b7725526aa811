package outbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/service"
	"github.com/skephost/skep/host/internal/worker"
)

// retryWaits is the pauses between a post's tries. A service may ask for longer ones, up to longestRetryWait.
var retryWaits = []time.Duration{250 * time.Millisecond, time.Second, 4 * time.Second}

const (
	longestRetryWait = 30 * time.Second
	pausedPoll       = 200 * time.Millisecond
)

// Courier sends a network's posts. It needs no chain, and journals only how each one ends.
type Courier struct {
	network  *engine.Network
	services *service.Services
	log      *slog.Logger
	read     uint64 // the last position in the queue

	mu     sync.Mutex
	rounds map[string]*round // by service

	stop    context.CancelFunc
	running sync.WaitGroup
}

// round is the posts that are under way to one service.
type round struct {
	slots   *semaphore.Weighted
	waiting int
	problem string // of the latest try
}

// StartCourier takes up the posts that are queued, and those to come.
func StartCourier(network *engine.Network, services *service.Services, log *slog.Logger) *Courier {
	ctx, stop := context.WithCancel(context.Background())
	c := &Courier{network: network, services: services, log: log, rounds: map[string]*round{}, stop: stop}
	w := worker.New(c.step, log)
	network.OnEffects(w.Wake)
	c.running.Go(func() { w.Run(ctx) })
	return c
}

// Close stops the courier. What is in flight is sent again after the next start.
func (c *Courier) Close() error {
	c.stop()
	c.running.Wait()
	return nil
}

func (c *Courier) step(ctx context.Context) (worker.Pause, error) {
	state := c.network.Snapshot()
	defer state.Discard()
	if queued, err := effect.Posts.Len(state); queued == 0 { // spares a scan over what ended posts have left deleted
		return idle, err
	}
	places, err := effect.Posts.After(state, c.read, pageSize)
	if len(places) == 0 {
		return idle, err
	}
	for _, place := range places {
		e, err := place.Load(state)
		if e == nil {
			return idle, cmp.Or(err, errLostPost)
		}
		name := e.Post.Service
		if listed := c.network.Program().Charter.Service(name); listed != nil {
			name = listed.Name
		}
		c.read = place.Position
		c.running.Go(func() { c.deliver(ctx, place, name) })
	}
	return worker.Pause{}, nil
}

var errLostPost = errors.New("the store lacks a post that is queued")

func (c *Courier) update(name string, change func(*round)) *round {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.rounds[name] == nil {
		c.rounds[name] = &round{slots: semaphore.NewWeighted(service.MaxInFlight)}
	}
	change(c.rounds[name])
	return c.rounds[name]
}

func (c *Courier) deliver(ctx context.Context, place effect.Place, name string) {
	slots := c.update(name, func(r *round) { r.waiting++ }).slots
	defer c.update(name, func(r *round) { r.waiting-- })
	if slots.Acquire(ctx, 1) != nil {
		return
	}
	defer slots.Release(1)
	state := c.network.Snapshot()
	e, err := place.Load(state) // only now, so that a long queue holds no bodies in memory
	state.Discard()
	if e != nil {
		if posted := c.persist(ctx, e, name); ctx.Err() == nil { // a try that was cut short is no outcome
			err = c.network.Record(posted)
		}
	}
	if err != nil {
		c.log.Warn("a post could not be ended, and is sent again after a restart", "effect", place.Key, "error", err)
	}
}

// persist tries a post until the answer is one that will last, or the tries are used up.
func (c *Courier) persist(ctx context.Context, e *effect.Effect, name string) effect.Posted {
	for tries := 0; ; tries++ {
		response, err := c.try(ctx, e)
		posted, problem := effect.Posted{Place: e.Place(), Status: response.Status, Body: response.Body}, ""
		switch {
		case err != nil:
			posted.Reason, problem = err.Error(), err.Error()
		case response.IsPassing():
			problem = fmt.Sprint("the service answered with the status ", response.Status)
		case response.TooLarge:
			posted.Reason = effect.ReasonTooLarge
		}
		c.update(name, func(r *round) { r.problem = problem })
		if problem == "" || errors.Is(err, errNotAllowed) || errors.Is(err, errNotServed) || tries == len(retryWaits) ||
			sleep(ctx, min(max(retryWaits[tries], response.RetryAfter), longestRetryWait)) != nil {
			return posted
		}
	}
}

var (
	errNotAllowed = errors.New("the charter no longer allows posting to the service")
	errNotServed  = errors.New("the host has no URL for the service")
)

// try goes by the charter that is in force once the wait for a turn, and for the end of a pause, is over.
func (c *Courier) try(ctx context.Context, e *effect.Effect) (service.Response, error) {
	for ctx.Err() == nil {
		program := c.network.Program()
		if c.network.Paused() {
			_ = sleep(ctx, pausedPoll) // the loop looks at ctx
			continue
		}
		listed := program.Charter.Service(e.Post.Service)
		if listed == nil || len(listed.Posts) == 0 {
			return service.Response{}, errNotAllowed
		}
		line, err := c.services.Line(listed)
		if err != nil {
			return service.Response{}, errNotServed
		}
		if line.AwaitTurn(ctx) == nil && !c.network.Paused() && c.network.Program() == program {
			return line.Post(ctx, e.Post.Path, e.Post.Body, effect.IdempotencyKey(program.Version.Instance, e.Outcome.Key))
		}
	}
	return service.Response{}, ctx.Err()
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}
