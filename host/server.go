// Package host runs agent networks. It is what `skep serve` is made of, and can be embedded:
//
//	config, err := host.LoadConfig("")
//	server, err := host.Start(ctx, config, "network.skep")
//	defer server.Close()
package host

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/skephost/skep/host/internal/backup"
	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/gateway"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/host/internal/worker"
	"github.com/skephost/skep/host/internal/workshop"
)

// Server is a running host.
type Server struct {
	config   Config
	services engine.Services
	workshop *workshop.Workshop
	chains   *chain.Chains
	networks []gateway.Served
	gateway  *gateway.Gateway
	failed   chan error
	closers  []func() error // run last first

	listener, sitesListener net.Listener
}

// Start serves networks, each a stock name, the name of one in the data
// directory, or a .skep file. With none, it serves what the data directory holds.
func Start(ctx context.Context, config Config, networks ...string) (*Server, error) {
	config.Log = cmp.Or(config.Log, slog.Default())
	config.Clock = cmp.Or[Clock](config.Clock, engine.SystemClock{})
	s := &Server{config: config, failed: make(chan error, 2)}
	if err := s.start(ctx, networks); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) start(ctx context.Context, networks []string) error {
	// Whatever can be refused is refused before an install, which is for good.
	options, err := s.open(ctx)
	if err != nil {
		return err
	}
	if err := s.startNetworks(ctx, networks); err != nil {
		return err
	}
	s.workshop.Runtime.SpareCores()
	s.gateway = gateway.New(options, s.networks)
	s.serve(s.sitesListener, s.gateway.Sites())
	s.serve(s.listener, s.gateway)
	s.onClose(func() error { s.gateway.CloseStreams(); return nil })
	return nil
}

// open takes hold of the chains, the data directory, the ports and the sandbox.
func (s *Server) open(ctx context.Context) (options gateway.Options, err error) {
	c := &s.config
	options = gateway.Options{AdminKey: c.AdminKey, Limits: c.Limits, Sites: gateway.SiteOptions{Limit: c.Sites.Limit}, Patience: time.Minute, Now: c.Clock.Now, Log: c.Log}
	if options.Proxies, err = c.proxyRanges(); err != nil {
		return options, err
	}
	if s.chains, err = c.openChains(ctx, c.Log); err != nil {
		return options, err
	}
	s.onClose(func() error { s.chains.Close(); return nil })
	if options.SmartWallets, err = c.smartWallets(s.chains); err != nil {
		return options, err
	}

	if err := os.MkdirAll(c.Data, 0o700); err != nil {
		return options, err
	}
	db, err := store.Open(filepath.Join(c.Data, store.Directory), c.Log)
	if err != nil {
		return options, err
	}
	s.onClose(db.Close)
	s.collectGarbage(db)
	options.Backup = func(to io.Writer) error { return backup.Write(to, db, c.Data, c.Clock.Now()) }
	if options.AdminKey == "" {
		if options.AdminKey, err = secretIn(filepath.Join(c.Data, AdminKeyFile)); err != nil {
			return options, err
		}
	}

	if options.Origin, options.Sites.Origin, err = s.openPorts(); err != nil {
		return options, err
	}

	if s.workshop, err = workshop.Open(c.Log); err != nil {
		return options, err
	}
	s.onClose(s.workshop.Close)
	s.services = engine.Services{DB: db, Runtime: s.workshop.Runtime, Clock: c.Clock, Log: c.Log}
	return options, nil
}

// collectGarbage rewrites at most one file in a turn, as that competes with the writers.
func (s *Server) collectGarbage(db *store.DB) {
	collector := worker.New(func(context.Context) (worker.Pause, error) {
		found, err := db.Collect()
		if found {
			return worker.Pause{For: 10 * time.Second}, nil
		}
		return worker.Pause{For: 5 * time.Minute}, err
	}, s.config.Log.With("worker", "garbage"))
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { collector.Run(ctx) })
	s.onClose(func() error { stop(); running.Wait(); return nil })
}

func (s *Server) onClose(closer func() error) { s.closers = append(s.closers, closer) }

// Network describes one of the networks being served.
type Network struct {
	Name    string   `json:"name"`
	Version string   `json:"version"`
	Bundle  string   `json:"bundle"`           // its digest
	URL     string   `json:"url"`              // MCP is at URL/mcp
	Chains  []string `json:"chains"`           // those that it may read and this host can
	PaysOn  string   `json:"paysOn,omitempty"` // the chain that its contracts are on
	Site    string   `json:"site,omitempty"`   // the URL of the files that it commits
}

// Networks returns the networks being served, the one at / first.
func (s *Server) Networks() (networks []Network) {
	for _, n := range s.networks {
		program := n.Program()
		unserved := func(name string) bool { return !s.chains.Serves(name) }
		chains := slices.DeleteFunc(append([]string{}, program.Charter.Chains...), unserved)
		network := Network{Name: program.Manifest.Name, Version: program.Manifest.Version, Bundle: program.Version.Bundle, URL: s.gateway.URL(n.Network), Chains: chains}
		if settlement := s.config.Networks[network.Name].Settlement; settlement != nil {
			network.PaysOn = settlement.Chain
		}
		if program.Manifest.Site != nil {
			network.Site = s.gateway.SiteURL(n.Network)
		}
		networks = append(networks, network)
	}
	return networks
}

// Addr returns the address that the host listens on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// Wait serves until ctx ends or the listener fails, and then closes the host.
func (s *Server) Wait(ctx context.Context) (err error) {
	select {
	case <-ctx.Done():
	case err = <-s.failed:
	}
	return errors.Join(err, s.Close())
}

// Close lets the requests in progress finish and releases everything.
func (s *Server) Close() (err error) {
	for _, closer := range slices.Backward(s.closers) {
		err = errors.Join(err, closer())
	}
	s.closers = nil
	return err
}
