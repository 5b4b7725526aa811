package engine

import (
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	maxAlarmsInFlight = 256
	// The clock may be stepped, or the machine suspended, during a longer sleep.
	maxSleep = time.Second
	never    = math.MaxInt64
)

// scheduler turns due timers into calls. It only reads: the writer decides
// whether an alarm still stands, so raising one twice does no harm.
type scheduler struct {
	network  *Network
	inFlight chan struct{}
	wake     chan struct{}

	// cursor is the last listing raised. Going on from it, and not from the
	// start, keeps the scan clear of the keys that fired timers leave deleted.
	cursor string

	mu       sync.Mutex
	earliest int64 // no timer that has yet to be raised is due before this
}

func newScheduler(n *Network) *scheduler {
	return &scheduler{network: n, inFlight: make(chan struct{}, maxAlarmsInFlight), wake: make(chan struct{}, 1)}
}

// notice is told of each timer that is committed.
func (s *scheduler) notice(at int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if at < s.earliest {
		s.earliest = at
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
}

// takeEarliest returns the earliest time, and resets it if that has come.
func (s *scheduler) takeEarliest(now int64) int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	earliest := s.earliest
	if earliest <= now {
		s.earliest = never
	}
	return earliest
}

func (s *scheduler) run() {
	n := s.network
	for n.stopping.Err() == nil {
		now, sleep := n.now(), maxSleep
		if !n.Paused() && !n.Halted() && n.published.Load().migration() == nil {
			earliest := s.takeEarliest(now)
			if earliest > now {
				sleep = time.Duration(min(earliest-now, maxSleep.Milliseconds())) * time.Millisecond
			} else if s.raiseDue(earliest, now) {
				continue
			}
		}
		select {
		case <-n.clock.After(sleep):
		case <-s.wake:
		case <-n.stopping.Done():
		}
	}
}

// raiseDue starts the calls of the next timers that are due, and reports whether the store could be read.
func (s *scheduler) raiseDue(earliest, now int64) bool {
	s.cursor = min(s.cursor, store.Number(uint64(earliest)))
	var due []*alarm
	state := s.network.Snapshot()
	err := state.Scan(store.Range{Prefix: store.AreaTimersDue, After: s.cursor}, func(listing string, _ []byte) bool {
		at := store.ParseNumber(listing)
		if int64(at) > now || len(due) == maxAlarmsInFlight {
			s.notice(int64(at))
			return false
		}
		due, s.cursor = append(due, &alarm{timerID(listing[8:]), at}), listing
		return true
	})
	state.Discard()
	for _, a := range due {
		s.inFlight <- struct{}{}
		s.network.workers.Go(func() {
			defer func() { <-s.inFlight }()
			s.raise(a)
		})
	}
	if err != nil {
		s.network.log.Error("the timers cannot be read", "error", err)
		s.retryLater(now)
	}
	return err == nil
}

func (s *scheduler) raise(a *alarm) {
	err := s.network.fire(context.Background(), a)
	// A refusal has been journaled with its back-off; a pause or a migration ends with a scan from the start.
	if _, refused := errors.AsType[*abi.Refusal](err); err != nil && !refused && !errors.Is(err, errStaleAlarm) {
		s.network.log.Error("a timer could not be run", "timer", string(a.id), "error", err)
		s.retryLater(int64(a.at))
	}
}

func (s *scheduler) retryLater(at int64) { time.AfterFunc(maxSleep, func() { s.notice(at) }) }

// fire leaves the call's input to the writer, which knows whether it is a timer's key or an effect's outcome.
func (n *Network) fire(ctx context.Context, a *alarm) error {
	handler, _ := a.id.split()
	_, err := n.do(ctx, &job{Call: Call{Handler: handler, Role: abi.RoleTimer}, alarm: a}, n.command)
	return err
}

// RetryFailedTimers gives those of [Network.FailedTimers] one more try each, and returns how many went through.
func (n *Network) RetryFailedTimers(ctx context.Context) (done int, err error) {
	failed, err := n.FailedTimers()
	for _, t := range failed {
		if n.fire(ctx, &t.alarm) == nil {
			done++
		}
	}
	return done, err
}
