// Package gateway turns HTTP and MCP requests into engine calls. On the way it
// applies the limits, checks the caller, parses the input once and holds it to its schema.
package gateway

import (
	"context"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/netip"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/deploy"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/mirror"
	"github.com/skephost/skep/host/internal/outbox"
	"github.com/skephost/skep/host/internal/watch"
)

// Options configures a [Gateway].
type Options struct {
	Origin   string // where agents reach the host, with no path
	AdminKey string
	Proxies  []netip.Prefix
	Limits   Limits
	Sites    SiteOptions
	Patience time.Duration // how long a reply may wait for its endpoint's `then`
	Backup   func(io.Writer) error
	Now      func() time.Time
	Log      *slog.Logger

	SmartWallets map[string]*chain.Wallets // by network; nil for one that takes only keys
}

// Served is a running network.
type Served struct {
	*engine.Network
	Mirror  *mirror.Mirror
	Courier *outbox.Courier

	// It has these if the config gives it a settlement.
	Settlement *deploy.Plan
	Outbox     *outbox.Outbox
	Watchers   *watch.Watchers
}

// Gateway serves a host's networks: the first at /, the others at /NAME/, and the host's own API at /_skep/.
type Gateway struct {
	options  Options
	admin    *adminKey
	surfaces []*surface
	router   chi.Router
	metrics  *metrics

	closing context.Context
	close   context.CancelFunc
}

// New returns a gateway to these networks.
func New(options Options, networks []Served) *Gateway {
	g := &Gateway{options: options, admin: newAdminKey(options.AdminKey, options.Log), router: chi.NewRouter()}
	g.metrics = newMetrics(g)
	g.closing, g.close = context.WithCancel(context.Background())
	for i, network := range networks {
		base := ""
		if i > 0 {
			base = "/" + network.Program().Manifest.Name
		}
		g.surfaces = append(g.surfaces, newSurface(g, network, base))
	}
	for _, s := range g.surfaces {
		g.router.Mount(s.base+"/", s)
		if s.base != "" {
			// A page's relative links need the final slash.
			g.router.Handle(s.base, http.RedirectHandler(s.base+"/", http.StatusPermanentRedirect))
		}
	}
	g.router.Mount("/_skep", g.hostAPI())
	return g
}

// URL returns where a network is served, without a final slash.
func (g *Gateway) URL(network *engine.Network) string {
	return g.surface(network.Program().Manifest.Name).url()
}

// SiteURL returns where a network's site is served, likewise.
func (g *Gateway) SiteURL(network *engine.Network) string {
	return g.options.Sites.Origin + "/" + network.Program().Manifest.Name
}

func (g *Gateway) surface(name string) *surface {
	for _, s := range g.surfaces {
		if s.name == name {
			return s
		}
	}
	return nil
}

// CloseStreams ends every open event stream and every wait for a reply, which an HTTP server's shutdown would wait for, and every WebSocket, which it would not.
func (g *Gateway) CloseStreams() {
	g.close()
	for _, s := range g.surfaces {
		s.streams.closeAll()
	}
	for _, s := range g.surfaces {
		_ = s.subscribers.Acquire(context.Background(), maxSubscribers) // each leaves within lastWords
	}
}

var securityHeaders = http.Header{
	"X-Content-Type-Options":     {"nosniff"},
	"X-Frame-Options":            {"DENY"},
	"Referrer-Policy":            {"no-referrer"},
	"X-Robots-Tag":               {"noindex, nofollow"},
	"Cross-Origin-Opener-Policy": {"same-origin"},
}

func (g *Gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	maps.Copy(w.Header(), securityHeaders)
	g.router.ServeHTTP(w, r)
}
