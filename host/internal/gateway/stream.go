package gateway

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	maxStreamsPerCaller = 64
	streamWriteTimeout  = 10 * time.Second
	// Clients and proxies hang up on a stream that is silent for a minute or more.
	keepAliveInterval = 25 * time.Second
	// lastWords lets the reply to the call that signed a wallet out reach it first.
	lastWords = 500 * time.Millisecond
	// tokenWatchInterval is how often a smart wallet's stream looks whether its token is due for a check.
	tokenWatchInterval = 2 * time.Second
)

var errTooManyStreams = &abi.Refusal{
	Status: http.StatusTooManyRequests, Code: "too_many_streams", RetryAfter: 5,
	Message: "too many event streams are open for this caller; close one first",
}

// stream is an open event stream.
type stream struct {
	who    caller
	writer *streamWriter // nil for a WebSocket
	end    func()
}

type streamKey struct{}

// streams keeps a surface's open streams by wallet or, for strangers, by network address.
type streams struct {
	mu     sync.Mutex
	open   map[string][]*stream
	closed bool
}

func newStreams() *streams { return &streams{open: map[string][]*stream{}} }

// stream serves a long-lived response, which ends with the caller's token or access, or when it goes unread.
func (s *surface) stream(w http.ResponseWriter, r *http.Request, who caller, serve http.Handler) error {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	writer := newStreamWriter(w, cancel, keepAliveInterval)
	defer writer.finish()
	owner, open := s.clientAddress(r), &stream{who, writer, writer.close}
	if who.role == abi.RoleWallet {
		owner = who.Wallet
		defer time.AfterFunc(time.Unix(who.ExpiresAt, 0).Sub(s.options.Now()), cancel).Stop()
	}
	if !s.streams.add(owner, open) {
		return errTooManyStreams
	}
	defer s.streams.remove(owner, open)
	if who.Smart {
		go s.watchToken(ctx, bearerToken(r), cancel)
	}

	serve.ServeHTTP(writer, r.WithContext(context.WithValue(ctx, streamKey{}, open)))
	return nil
}

// watchToken ends a stream once a request with its token would be refused, as when a smart wallet changes hands.
func (s *surface) watchToken(ctx context.Context, token string, end func()) {
	defer end()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(tokenWatchInterval):
		}
		if _, known := s.auth.Known(token); known {
			continue
		}
		if _, err := s.auth.Authenticate(ctx, token); err != nil {
			return
		}
	}
}

func (s *streams) add(owner string, open *stream) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed || len(s.open[owner]) >= maxStreamsPerCaller {
		return false
	}
	s.open[owner] = append(s.open[owner], open)
	return true
}

func (s *streams) remove(owner string, open *stream) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open[owner] = slices.DeleteFunc(s.open[owner], func(other *stream) bool { return other == open }); len(s.open[owner]) == 0 {
		delete(s.open, owner)
	}
}

// closeSoon ends the streams that a wallet has open now, and spares any that it opens after signing in again.
func (s *streams) closeSoon(wallet string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, open := range s.open[wallet] {
		time.AfterFunc(lastWords, open.end)
	}
}

func (s *streams) closeAll() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	for _, owned := range s.open {
		for _, open := range owned {
			open.end()
		}
	}
}
