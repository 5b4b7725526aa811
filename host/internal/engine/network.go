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

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	maxParallelQueries = 8 // bounds the guest memory that readers take up
	maxKnownGrants     = 50_000
)

// Services is what a host gives a network.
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
	db      *store.DB
	space   *store.Space
	runtime *sandbox.Runtime
	facts   Facts
	clock   Clock
	log     *slog.Logger
	alter   Alter // only in a replay

	capabilityKey []byte

	published atomic.Pointer[standing]
	switching sync.RWMutex // held while a new one commits
	changer   *changer
	pinned    *pinnedRules

	queue   chan *job
	queries chan struct{}
	timers  *scheduler

	head         atomic.Pointer[Head]
	grants       *lru.Cache[string, Grant] // every signed-in request needs one
	paused       atomic.Bool
	halted       atomic.Bool
	onAccessLost atomic.Pointer[func(wallet string)]
	onEffects    atomic.Pointer[func()]
	onEvents     atomic.Pointer[func([]Event)]
	onCommit     atomic.Pointer[func()]

	stopping context.Context
	stop     context.CancelFunc
	calls    sync.RWMutex // held for reading by each call in progress
	workers  sync.WaitGroup
}

// run starts the writer of an installed network.
func run(s Services, history change.History, program *Program) (*Network, error) {
	name := program.Version.Network
	n := &Network{
		db: s.DB, space: s.DB.Network(name), runtime: s.Runtime, clock: s.Clock, log: s.Log.With("network", name),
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
	n.facts = ownFacts{s.Facts, n.space, keyedHash(secret, "funders")}
	n.capabilityKey = keyedHash(secret, "capabilities")
	n.grants, _ = lru.New[string, Grant](maxKnownGrants)
	n.head.Store(&head)
	n.paused.Store(paused)
	n.stopping, n.stop = context.WithCancel(context.Background())
	n.published.Store(newStanding(history, program))
	n.timers, n.changer, n.pinned = newScheduler(n), &changer{Network: n}, newPinnedRules(n)
	n.workers.Go((&writer{Network: n, standing: n.published.Load(), head: head, secret: secret, warn: rate.Sometimes{First: denialsKept, Interval: 10 * time.Second}}).run)
	return n, nil
}

// StartTimers starts all that happens unasked, an open change included. It is apart
// from running, so that what the config changes can be recorded before any timer sees it.
func (n *Network) StartTimers() {
	n.workers.Go(n.timers.run)
	n.workers.Go(n.changer.run)
}

// Close lets the calls in progress finish, and refuses new ones.
func (n *Network) Close() error {
	n.stop()
	n.calls.Lock()
	close(n.queue)
	n.calls.Unlock()
	n.workers.Wait()
	n.changer.mu.Lock()
	defer n.changer.mu.Unlock()
	n.changer.hold(nil)
	n.pinned.started.Purge()
	return n.Program().Close()
}

// Program returns the version that is running.
func (n *Network) Program() *Program { return n.published.Load().program }

// History returns the network's changes.
func (n *Network) History() change.History { return n.published.Load().history }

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
	program := n.Program()
	if err := call.checkVersion(program); err != nil {
		return Reply{}, err
	}
	switch program.Handlers[call.Handler] {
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
	j.dossier.source = n.facts
	for n.stopping.Err() == nil {
		reply, err := try(j)
		switch {
		case errors.Is(err, sandbox.ErrClosed): // a switch has freed the code that it began with
		case errors.Is(err, errHeld):
			if err := n.awaitMigration(ctx); err != nil {
				return Reply{}, err
			}
		case !errors.Is(err, errMissing):
			return reply, err
		case n.gather(ctx, &j.dossier) != nil:
			return Reply{}, ErrStopped
		}
	}
	return Reply{}, ErrStopped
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
	state, s := n.view()
	defer state.Discard()
	if err := j.checkVersion(s.program); err != nil {
		return Reply{}, err
	}
	a := n.newAttempt(j, s, state, n.now())
	if migration := s.migration(); migration != nil {
		a.state = undoLogOf(migration).Before(state)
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
		a.program.troubles.note(failure, a.header.Handler, a.header.Time)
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
		} else if tell := n.onCommit.Load(); tell != nil && w.Key == store.KeySiteHead {
			(*tell)()
		}
	}
	if tell := n.onEffects.Load(); tell != nil && slices.ContainsFunc(writes, wakesEffects) {
		(*tell)()
	}
}
