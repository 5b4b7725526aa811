// Package service makes a network's HTTP requests, to the services that its charter lists and
// within the charter's terms. Nothing that it returns holds a config's URL or a credential.
package service

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/skephost/skep/host/internal/policy"
)

// Services is those of one network. It is given a charter's terms with each use, and so follows a change at once.
type Services struct {
	access map[string]access
	client *http.Client
	now    func() time.Time

	closing context.Context
	close   context.CancelFunc

	mu    sync.Mutex
	lines map[string]*Line
}

// Open reads the credentials that the config names, and refuses what goes against the charter. It connects to nothing.
func Open(configs map[string]Config, charter *policy.Charter, now func() time.Time) (_ *Services, err error) {
	s := &Services{access: map[string]access{}, client: newClient(), now: now, lines: map[string]*Line{}}
	for _, name := range slices.Sorted(maps.Keys(configs)) {
		if s.access[name], err = configs[name].read(); err == nil && charter.Services[name] != nil {
			_, err = s.Line(charter.Services[name])
		}
		if err != nil && !errors.Is(err, ErrNoURL) {
			return nil, fmt.Errorf("%s.%w", name, err)
		}
	}
	s.closing, s.close = context.WithCancel(context.Background())
	return s, nil
}

// newClient uses no proxy of the environment's, and follows no redirect: the charter has allowed neither.
func newClient() *http.Client {
	return &http.Client{
		Transport: &http.Transport{
			ForceAttemptHTTP2:      true,
			TLSHandshakeTimeout:    10 * time.Second,
			IdleConnTimeout:        90 * time.Second,
			MaxIdleConnsPerHost:    MaxInFlight,
			MaxResponseHeaderBytes: 64 << 10,
			HTTP2:                  &http.HTTP2Config{SendPingTimeout: 15 * time.Second},
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// Line returns the way to a service, or why this host has none. It never waits.
func (s *Services) Line(service *policy.Service) (*Line, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if line := s.lines[service.Name]; line != nil && line.terms == service.ServiceTerms {
		return line, nil
	}
	line, err := s.newLine(service.ServiceTerms)
	s.lines[service.Name] = line
	return line, err
}

// Close ends the GETs that are in flight.
func (s *Services) Close() error {
	s.close()
	s.client.CloseIdleConnections()
	return nil
}
