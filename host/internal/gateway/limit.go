package gateway

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Limits is how often each network may be asked. schemas/config.cue describes each.
type Limits struct {
	Address          Rate `json:"address"`
	Wallet           Rate `json:"wallet"`
	WalletsAtAddress Rate `json:"walletsAtAddress"`
}

// Rate is a token bucket.
type Rate struct {
	Burst     int     `json:"burst"`
	PerSecond float64 `json:"perSecond"`
}

type limiters struct{ address, wallet, walletsAtAddress *limiter }

func newLimiters(l Limits) limiters {
	return limiters{
		newLimiter(l.Address, "this network address"),
		newLimiter(l.Wallet, "this wallet"),
		newLimiter(l.WalletsAtAddress, "the wallets at this network address"),
	}
}

// maxBuckets bounds a limiter's memory. The bucket that has been idle longest gives way.
const maxBuckets = 100_000

type limiter struct {
	rate    Rate
	whom    string
	now     func() time.Time
	mu      sync.Mutex
	buckets *simplelru.LRU[string, *rate.Limiter]
}

func newLimiter(r Rate, whom string) *limiter {
	buckets, _ := simplelru.NewLRU[string, *rate.Limiter](maxBuckets, nil)
	return &limiter{rate: r, whom: whom, now: time.Now, buckets: buckets}
}

// paces holds a limiter for each perMinute of a manifest.
type paces map[int]*limiter

// newPaces goes by the network's clock, since the pace is one of the network's rules.
func newPaces(manifest *bundle.Manifest, now func() time.Time) paces {
	p := paces{}
	for _, endpoints := range []map[string]bundle.Endpoint{manifest.Tools, manifest.Routes} {
		for _, endpoint := range endpoints {
			if n := endpoint.PerMinute; n > 0 {
				p[n] = newLimiter(Rate{Burst: n, PerSecond: float64(n) / 60}, "this network address")
				p[n].now = now
			}
		}
	}
	return p
}

func (p paces) take(endpoint *bundle.Endpoint, handler string, who caller) error {
	if endpoint.PerMinute == 0 || who.address == "" {
		return nil
	}
	return p[endpoint.PerMinute].take(handler + " " + who.address)
}

func (l *limiter) take(key string) error { return l.spend(key, 1) }

// peek fails if take would, and takes nothing.
func (l *limiter) peek(key string) error { return l.spend(key, 0) }

// await is take, but waits for a turn that is near.
func (l *limiter) await(ctx context.Context, key string) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	if l.bucket(key).Wait(ctx) == nil {
		return nil
	}
	return l.take(key)
}

func (l *limiter) bucket(key string) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket, ok := l.buckets.Get(key)
	if !ok {
		bucket = rate.NewLimiter(rate.Limit(l.rate.PerSecond), l.rate.Burst)
		l.buckets.Add(key, bucket)
	}
	return bucket
}

func (l *limiter) spend(key string, tokens int) error {
	bucket, now := l.bucket(key), l.now()
	if bucket.TokensAt(now) >= 1 && bucket.AllowN(now, tokens) {
		return nil
	}
	return &abi.Refusal{
		Status: http.StatusTooManyRequests, Code: "rate_limited", Message: "too many requests from " + l.whom,
		RetryAfter: 1 + int64((1-bucket.TokensAt(now))/l.rate.PerSecond),
	}
}

// clientAddress returns the key by which a request's sender is limited.
// X-Forwarded-For is read from its end, and only as far as configured proxies wrote it.
func (g *Gateway) clientAddress(r *http.Request) string {
	client := parseAddress(r.RemoteAddr)
	if g.isProxy(client) {
		for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
			forwarded := parseAddress(strings.TrimSpace(hop))
			if !forwarded.IsValid() {
				break
			}
			if client = forwarded; !g.isProxy(client) {
				break
			}
		}
	}
	if client.Is6() {
		// One subscriber holds a whole /64.
		return netip.PrefixFrom(client, 64).Masked().String()
	}
	return client.String()
}

func parseAddress(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap()
	}
	address, _ := netip.ParseAddr(text)
	return address.Unmap()
}

func (g *Gateway) isProxy(address netip.Addr) bool {
	return slices.ContainsFunc(g.options.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}
