package service

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	// MaxInFlight bounds one service's GETs, and apart from them its posts.
	MaxInFlight = 32

	cacheBytes        = 32 << 20
	mostCached        = 1024
	idempotencyHeader = "Idempotency-Key"
)

// Line is the way to one service. It shares no limit with another, so a slow one holds up only its own callers.
type Line struct {
	services *Services
	terms    policy.ServiceTerms
	base     string
	header   http.Header
	blanker  *strings.Replacer
	rate     *rate.Limiter

	gets   *semaphore.Weighted
	shared singleflight.Group
	cache  *lru.Cache[string, cached]
}

func (s *Services) newLine(terms policy.ServiceTerms) (*Line, error) {
	access := s.access[terms.Name]
	base, err := access.base(terms.URL)
	if err != nil {
		return nil, err
	}
	perSecond := cmp.Or(access.PerSecond, defaultPerSecond)
	l := &Line{
		services: s, terms: terms, base: base.String(), header: access.header, blanker: newBlanker(access.secrets(base, terms.URL != "")),
		rate: rate.NewLimiter(rate.Limit(perSecond), int(min(max(perSecond, 1), MaxInFlight))), gets: semaphore.NewWeighted(MaxInFlight),
	}
	l.cache, err = lru.New[string, cached](int(min(cacheBytes/terms.MaxBytes, mostCached)))
	return l, err
}

// Response is a service's answer, whatever its status.
type Response struct {
	Status     uint64
	Body       string // valid UTF-8, and empty if it is too large
	TooLarge   bool
	RetryAfter time.Duration
}

// IsAbsent reports that the service knows no such thing.
func (r Response) IsAbsent() bool {
	return r.Status == http.StatusNotFound || r.Status == http.StatusGone
}

// IsPassing reports a status that may be another at the next try.
func (r Response) IsPassing() bool {
	return r.Status == http.StatusRequestTimeout || r.Status == http.StatusTooManyRequests || r.Status/100 == 5
}

// AwaitTurn returns once the service's rate has room for a request.
func (l *Line) AwaitTurn(ctx context.Context) error { return l.rate.Wait(ctx) }

// Post makes one try. Its caller has awaited a turn, and keeps to [MaxInFlight].
func (l *Line) Post(ctx context.Context, path string, body []byte, idempotencyKey string) (Response, error) {
	ctx, cancel := context.WithTimeout(ctx, l.terms.Timeout)
	defer cancel()
	return l.send(ctx, http.MethodPost, path, body, http.Header{"Content-Type": {"application/json"}, idempotencyHeader: {idempotencyKey}})
}

var errBadPath = errors.New("the path could leave the service's URL")

func newRequest(ctx context.Context, method, base, path string, body []byte) (*http.Request, error) {
	if !abi.IsServicePath(path) {
		return nil, errBadPath
	} else if strings.HasPrefix(path, "/") {
		base = strings.TrimSuffix(base, "/")
	}
	return http.NewRequestWithContext(ctx, method, base+path, bytes.NewReader(body))
}

func (l *Line) send(ctx context.Context, method, path string, body []byte, header http.Header) (Response, error) {
	request, err := newRequest(ctx, method, l.base, path, body)
	if err != nil {
		return Response{}, errBadPath
	}
	request.Header = http.Header{"User-Agent": {"skep"}, "Accept": {"application/json, */*;q=0.5"}}
	maps.Copy(request.Header, l.header)
	maps.Copy(request.Header, header)
	reply, err := l.services.client.Do(request)
	if err != nil {
		return Response{}, l.fault(err)
	}
	defer reply.Body.Close()
	return l.read(reply)
}

// read counts what the transport has unpacked, so a small gzip cannot grow past the limit.
func (l *Line) read(reply *http.Response) (Response, error) {
	if encoding := reply.Header.Get("Content-Encoding"); encoding != "" && encoding != "identity" {
		return Response{}, errors.New("the response is in an encoding that was not asked for")
	}
	body, err := io.ReadAll(io.LimitReader(reply.Body, l.terms.MaxBytes+1))
	if err != nil {
		return Response{}, l.fault(err)
	}
	seconds, _ := strconv.ParseUint(reply.Header.Get("Retry-After"), 10, 16) // a date counts as none
	response := Response{Status: uint64(reply.StatusCode), TooLarge: int64(len(body)) > l.terms.MaxBytes, RetryAfter: time.Duration(seconds) * time.Second}
	if !response.TooLarge {
		response.Body = strings.ToValidUTF8(l.blanker.Replace(string(body)), "\uFFFD")
	}
	return response, nil
}

// fault words an error anew, since those of net/http name the URL or the address.
func (l *Line) fault(err error) error {
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("the service did not answer within %s", l.terms.Timeout)
	case errors.As(err, new(*net.DNSError)):
		return errors.New("the service's host name could not be resolved")
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return errors.New("the service's certificate is not trusted")
	}
	return errors.New("the connection to the service failed")
}
