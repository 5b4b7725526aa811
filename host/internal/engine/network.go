package engine

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	maxParallelQueries = 8 // bounds the guest memory that readers take up
	maxKnownGrants     = 50_000
)

// Services is what all the networks of a host share.
type Services struct {
	DB      *store.DB
	Runtime *sandbox.Runtime
	Facts   Facts
	Clock   Clock
	Log     *slog.Logger
	Like    *Program // if set, an open one whose compiled code is shared
}

// Network is one running network.
type Network struct {
	program *Program
	version *Change
	space   *store.Space
	facts   Facts
	clock   Clock
	log     *slog.Logger

	queue   chan *job
	queries chan struct{}
	timers  *scheduler

	head         atomic.Pointer[Head]
	grants       *lru.Cache[string, Grant] // every signed-in request needs one
	paused       atomic.Bool
	halted       atomic.Bool
	onAccessLost atomic.Pointer[func(wallet string)]
	onEffects    atomic.Pointer[func()]

	stopping context.Context
	stop     context.CancelFunc
	calls    sync.RWMutex // held for reading by each call in progress
	workers  sync.WaitGroup
}

// run starts the writer of an installed network.
func run(s Services, version *Change, program *Program) (*Network, error) {
	n := &Network{
		program: program, version: version, space: s.DB.Network(version.Network),
		facts: s.Facts, clock: s.Clock, log: s.Log.With("network", version.Network),
		queue: make(chan *job, maxGroupCalls), queries: make(chan struct{}, maxParallelQueries),
	}
	state := n.space.Snapshot()
	defer state.Discard()
	head, headErr := readHead(state)
	paused, pausedErr := isPaused(state)
	secret, secretErr := state.Get(store.KeySecret)
	if err := errors.Join(headErr, pausedErr, secretErr); err != nil {
		return nil, errors.Join(err, program.Close())
	}
	n.grants, _ = lru.New[string, Grant](maxKnownGrants)
	n.head.Store(&head)
	n.paused.Store(paused)
	n.stopping, n.stop = context.WithCancel(context.Background())
	n.timers = newScheduler(n)
	n.workers.Go((&writer{Network: n, head: head, secret: secret, warn: rate.Sometimes{First: denialsKept, Interval: 10 * time.Second}}).run)
	return n, nil
}

// StartTimers is apart from running, so that what the config changes can be recorded before any timer sees it.
func (n *Network) StartTimers() { n.workers.Go(n.timers.run) }

// Close lets the calls in progress finish, and refuses new ones.
func (n *Network) Close() error {
	n.stop()
	n.calls.Lock()
	close(n.queue)
	n.calls.Unlock()
	n.workers.Wait()
	return n.program.Close()
}

// Program returns the version that is running.
func (n *Network) Program() *Program { return n.program }

// Version returns the signed change that put the program in force.
func (n *Network) Version() *Change { return n.version }

// Head returns the newest committed entry.
func (n *Network) Head() Head { return *n.head.Load() }

// Paused reports whether the operator has paused the network.
func (n *Network) Paused() bool { return n.paused.Load() }

// Halted reports that a commit failed, after which the network only reads.
func (n *Network) Halted() bool { return n.halted.Load() }

// GrantOf returns what a wallet may do now.
func (n *Network) GrantOf(wallet string) (Grant, error) {
	if grant, known := n.grants.Get(wallet); known {
		return grant, nil
	}
	grant, err := grantOf(n.space, wallet)
	if err == nil {
		n.grants.ContainsOrAdd(wallet, grant) // if the writer has been quicker, its word is the newer
	}
	return grant, err
}

// OnAccessLost sets what is told of each wallet that is signed out or suspended. It must not block.
func (n *Network) OnAccessLost(tell func(wallet string)) { n.onAccessLost.Store(&tell) }

// Snapshot returns the committed state. Discard it after use.
func (n *Network) Snapshot() *store.Snapshot { return n.space.Snapshot() }

// Now returns the network's time.
func (n *Network) Now() time.Time { return time.UnixMilli(n.now()) }

// now never runs behind the journal, whatever is done to the clock.
func (n *Network) now() int64 { return max(n.clock.Now().UnixMilli(), n.head.Load().Time) }

// Do runs a call. A command returns only once its entry is on the disk. Errors
// other than an [*abi.Refusal] are the host's own, and are not for the caller's eyes.
func (n *Network) Do(ctx context.Context, call Call) (Reply, error) {
	switch n.program.Handlers[call.Handler] {
	case abi.KindQuery:
		return n.do(ctx, &job{Call: call}, n.query)
	case abi.KindCommand:
		return n.do(ctx, &job{Call: call}, n.command)
	}
	return Reply{}, fmt.Errorf("the protocol has no query or command %q", call.Handler)
}

// do makes attempts until one has all that it asks for.
func (n *Network) do(ctx context.Context, j *job, try func(*job) (Reply, error)) (Reply, error) {
	n.calls.RLock()
	defer n.calls.RUnlock()
	if n.stopping.Err() != nil {
		return Reply{}, ErrStopped
	}
	j.dossier.source = n.facts
	for {
		reply, err := try(j)
		if !errors.Is(err, errMissing) {
			return reply, err
		}
		if err := n.gather(ctx, &j.dossier); err != nil {
			return Reply{}, ErrStopped
		}
	}
}

func (n *Network) gather(ctx context.Context, d *dossier) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(n.stopping, cancel)()
	return d.gather(ctx)
}

func (n *Network) command(j *job) (Reply, error) {
	j.done = make(chan struct{}, 1)
	n.queue <- j
	<-j.done
	return j.reply, j.err
}

func (n *Network) query(j *job) (Reply, error) {
	n.queries <- struct{}{}
	defer func() { <-n.queries }()
	state := n.space.Snapshot()
	defer state.Discard()
	a := &attempt{
		program: n.program, state: state, dossier: &j.dossier,
		header: abi.Header{Handler: j.Handler, Role: j.Role, Caller: j.Caller, Time: n.now()},
	}
	reply, cause := a.run(j.Input)
	refusal, err := n.settle(a, cause)
	if refusal != nil {
		return Reply{}, refusal
	}
	return reply, err
}

// settle sorts how an attempt ended. A refusal or a plugin's failure is an
// outcome, and comes back as what to tell the caller. An error is no outcome at all.
func (n *Network) settle(a *attempt, cause error) (*abi.Refusal, error) {
	if failure, ok := errors.AsType[*Failure](cause); ok {
		n.log.Error("a plugin failed", "handler", a.header.Handler, "error", failure.Error(), "stack", failure.Stack())
		return failure.refusal(), nil
	}
	if len(a.printed) > 0 {
		n.log.Info("the protocol printed", "handler", a.header.Handler, "text", string(a.printed))
	}
	if refusal, ok := errors.AsType[*abi.Refusal](cause); ok {
		return refusal, nil
	}
	return nil, cause
}

// committed brings what is held in memory up to date. It goes by the writes alone.
func (n *Network) committed(head Head, writes []store.Write) {
	n.head.Store(&head)
	for _, w := range writes {
		if due, ok := strings.CutPrefix(w.Key, store.AreaTimersDue); ok && !w.Deleted {
			n.timers.notice(int64(store.ParseNumber(due)))
		} else if wallet, ok := strings.CutPrefix(w.Key, store.AreaAccess); ok {
			grant, _ := parseGrant(w.Value)
			n.grants.Add(wallet, grant)
			if tell := n.onAccessLost.Load(); tell != nil && grant.Access != abi.AccessGranted {
				(*tell)(wallet)
			}
		} else if w.Key == store.KeyPaused {
			n.paused.Store(string(w.Value) == "true")
			n.timers.notice(0)
		}
	}
	if tell := n.onEffects.Load(); tell != nil && slices.ContainsFunc(writes, wakesEffects) {
		(*tell)()
	}
}
