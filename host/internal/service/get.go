package service

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
)

type cached struct {
	Response
	until time.Time
}

var errBusy = errors.New("more is asked of the service than its limits let through in time")

// Get joins an equal request that is in flight, or takes an answer that the charter lets it reuse.
func (l *Line) Get(ctx context.Context, path string) (Response, error) {
	select {
	case result := <-l.shared.DoChan(path, func() (any, error) { return l.getOrReuse(path) }):
		return result.Val.(Response), result.Err
	case <-ctx.Done():
		return Response{}, ctx.Err()
	}
}

func (l *Line) getOrReuse(path string) (Response, error) {
	now := l.services.now()
	if earlier, known := l.cache.Get(path); known && now.Before(earlier.until) {
		return earlier.Response, nil
	}
	response, err := l.get(path)
	if l.terms.Cache > 0 && (abi.IsSuccess(response.Status) || response.IsAbsent()) {
		l.cache.Add(path, cached{response, now.Add(l.terms.Cache)})
	}
	return response, err
}

// get outlives the caller that started it, since others may have joined. Waiting for a turn counts towards its timeout.
func (l *Line) get(path string) (Response, error) {
	ctx, cancel := context.WithTimeout(l.services.closing, l.terms.Timeout)
	defer cancel()
	if l.gets.Acquire(ctx, 1) != nil {
		return Response{}, errBusy
	}
	defer l.gets.Release(1)
	if l.AwaitTurn(ctx) != nil {
		return Response{}, errBusy
	}
	return l.send(ctx, http.MethodGet, path, nil, nil)
}
