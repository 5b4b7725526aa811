// Package worker repeats a step of background work, and keeps what is wrong with it for the operator.
package worker

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"
)

// Pause is how long to wait before the next step.
type Pause struct {
	For      time.Duration
	Wakeable bool
}

// Step does what can be done now. Its error is what keeps it from doing more.
type Step func(context.Context) (Pause, error)

// Worker runs a [Step] over and over.
type Worker struct {
	step    Step
	log     *slog.Logger
	wake    chan struct{}
	problem atomic.Value // string

	logged   string
	loggedAt time.Time
}

// New returns a worker that has yet to be run.
func New(step Step, log *slog.Logger) *Worker {
	return &Worker{step: step, log: log, wake: make(chan struct{}, 1)}
}

// Run returns once ctx has ended.
func (w *Worker) Run(ctx context.Context) {
	for {
		pause, err := w.step(ctx)
		if ctx.Err() != nil {
			return
		}
		w.note(err)
		wake := w.wake
		if !pause.Wakeable {
			wake = nil
		}
		select {
		case <-time.After(pause.For):
		case <-wake:
		case <-ctx.Done():
			return
		}
	}
}

// Wake ends a wakeable pause, this one or the next. It never blocks.
func (w *Worker) Wake() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

// Problem returns the last step's error, or "".
func (w *Worker) Problem() string {
	problem, _ := w.problem.Load().(string)
	return problem
}

// note logs a new problem at most every ten seconds, and one that lasts every ten minutes.
func (w *Worker) note(err error) {
	if err == nil {
		w.problem.Store("")
		return
	}
	w.problem.Store(err.Error())
	if since := time.Since(w.loggedAt); since > 10*time.Minute || since > 10*time.Second && err.Error() != w.logged {
		w.logged, w.loggedAt = err.Error(), time.Now()
		w.log.Warn("background work is waiting", "why", err)
	}
}
