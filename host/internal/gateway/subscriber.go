package gateway

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	maxSubscribers   = 4096
	maxRequestBytes  = 4 << 10
	maxBytesBehind   = 4 << 20
	exampleOfRequest = `{"op":"sub","topics":["NAME"]}`
)

var (
	errNoWebSocket = refuse(http.StatusUpgradeRequired, "websocket_only", "open a WebSocket here, and send "+exampleOfRequest)
	errBadRequest  = invalidInput("a message is JSON such as " + exampleOfRequest + `, and its op is "sub" or "unsub"`)
	errFeedIsFull  = &abi.Refusal{
		Status: http.StatusServiceUnavailable, Code: "too_many_subscribers", RetryAfter: 30,
		Message: "the network has as many subscribers as it takes",
	}
	errHungUp = errors.New("the host has closed the WebSocket")
)

// subscriber is an open WebSocket.
type subscriber struct {
	*surface
	conn    *websocket.Conn
	address string
	place   *bulletin // in the feed

	mu     sync.Mutex // is held while sending, so that no event contradicts the last answer
	topics map[string]bool
}

// subscribe serves the network's events to anyone.
func (s *surface) subscribe(w http.ResponseWriter, r *http.Request, who caller) error {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		return errNoWebSocket
	}
	if !s.subscribers.TryAcquire(1) {
		return errFeedIsFull
	}
	defer s.subscribers.Release(1)
	closing, end := context.WithCancel(context.Background())
	defer end()
	address, open := s.clientAddress(r), &stream{who: who, end: end}
	if !s.streams.add(address, open) {
		return errTooManyStreams
	}
	defer s.streams.remove(address, open)

	// A page of any origin may listen: the events are public, and no credentials count here.
	if conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err == nil { // else it has answered
		(&subscriber{surface: s, conn: conn, address: address, place: s.feed.coming.Load(), topics: map[string]bool{}}).serve(closing)
	}
	return nil
}

func (s *subscriber) serve(closing context.Context) {
	defer func() { _ = s.conn.CloseNow() }() // it may be closed already
	s.conn.SetReadLimit(maxRequestBytes)
	// The end of this context cuts the connection, so it comes only after the client has had time to say goodbye.
	patience, cut := context.WithCancel(context.Background())
	defer cut()
	defer context.AfterFunc(closing, func() { time.AfterFunc(lastWords, cut) })()

	jobs, ctx := errgroup.WithContext(patience)
	jobs.Go(func() error { return s.follow(ctx) })
	jobs.Go(func() error { return s.answerRequests(ctx) })
	jobs.Go(func() error { return s.keepAlive(ctx, closing) })
	_ = jobs.Wait() // a subscriber may leave in any way
}

func (s *subscriber) answerRequests(ctx context.Context) error {
	for {
		_, request, err := s.conn.Read(ctx)
		if err == nil {
			err = s.answer(ctx, request)
		}
		if err != nil {
			return err
		}
	}
}

func (s *subscriber) answer(ctx context.Context, request []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.limiters.address.take(s.address); err != nil {
		return s.hangUp(websocket.StatusTryAgainLater, err.Error())
	}
	if refusal := s.changeTopics(request); refusal != nil {
		return s.send(ctx, refusalBody(refusal))
	}
	return s.send(ctx, wire.Marshal(jsontree.Object{"subscribed": slices.Sorted(maps.Keys(s.topics))}))
}

func (s *subscriber) changeTopics(text []byte) *abi.Refusal {
	var request struct {
		Op     string   `json:"op"`
		Topics []string `json:"topics"`
	}
	if wire.Unmarshal(text, &request) != nil || request.Op != "sub" && request.Op != "unsub" || len(request.Topics) == 0 {
		return errBadRequest
	}
	events := s.network.Program().Manifest.Events
	for _, topic := range request.Topics {
		if !events.Has(topic) && !s.topics[topic] {
			return refuse(http.StatusNotFound, "unknown_topic", fmt.Sprintf("topics: the network has none named %.70q; its manifest lists them", topic))
		}
	}
	for _, topic := range request.Topics {
		if s.topics[topic] = true; request.Op == "unsub" {
			delete(s.topics, topic)
		}
	}
	return nil
}

func (s *subscriber) follow(ctx context.Context) error {
	for ; ; s.place = s.place.next {
		select {
		case <-s.place.ready:
		case <-ctx.Done():
			return ctx.Err()
		}
		for i := range s.place.events {
			if err := s.deliver(ctx, s.place, i); err != nil {
				return err
			}
		}
	}
}

func (s *subscriber) deliver(ctx context.Context, b *bulletin, i int) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.feed.since(b) > maxBytesBehind {
		return s.hangUp(websocket.StatusPolicyViolation, "too slow: events have been dropped")
	} else if !s.topics[b.events[i].Topic] {
		return nil
	}
	return s.send(ctx, b.texts()[i])
}

func (s *subscriber) keepAlive(ctx, closing context.Context) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-closing.Done():
			return s.hangUp(websocket.StatusGoingAway, "the host is stopping")
		case <-time.After(keepAliveInterval):
		}
		if err := inTime(ctx, s.conn.Ping); err != nil {
			return err
		}
	}
}

func (s *subscriber) send(ctx context.Context, text []byte) error {
	return inTime(ctx, func(ctx context.Context) error { return s.conn.Write(ctx, websocket.MessageText, text) })
}

func inTime(ctx context.Context, write func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, streamWriteTimeout)
	defer cancel()
	return write(ctx)
}

func (s *subscriber) hangUp(status websocket.StatusCode, reason string) error {
	return errors.Join(errHungUp, s.conn.Close(status, reason))
}
