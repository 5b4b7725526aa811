// Package hosttest runs a real host on loopback for a test, and talks to it as its users do.
package hosttest

import (
	"context"
	"log/slog"
	"testing"

	"github.com/skephost/skep/host"
)

// AdminKey is the admin key of every test host.
const AdminKey = "the-admin-key-of-a-test-is-long-enough"

// Host is a running host with a data directory of its own and a clock that a test can move.
type Host struct {
	Client
	Config host.Config
	Clock  *Clock
	Server *host.Server

	t testing.TB
}

// Start serves networks with no rate limits, after configure, which may be nil, has had its say.
func Start(t testing.TB, configure func(*host.Config), networks ...string) *Host {
	t.Helper()
	h := &Host{t: t, Clock: new(Clock), Config: Config(t)}
	h.Config.Clock = h.Clock
	if configure != nil {
		configure(&h.Config)
	}
	h.start(networks...)
	t.Cleanup(h.Stop)
	return h
}

// Config returns the config that [Start] begins with.
func Config(t testing.TB) host.Config {
	t.Helper()
	config, err := host.LoadConfig("")
	if err != nil {
		t.Fatal(err)
	}
	unlimited := host.Rate{Burst: 1 << 30, PerSecond: 1 << 30}
	config.Limits = host.Limits{Address: unlimited, Wallet: unlimited, WalletsAtAddress: unlimited}
	config.Data, config.Listen, config.AdminKey = t.TempDir(), "127.0.0.1:0", AdminKey
	config.Log = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	return config
}

func (h *Host) start(networks ...string) {
	h.t.Helper()
	server, err := host.Start(context.Background(), h.Config, networks...)
	if err != nil {
		h.t.Fatal(err)
	}
	h.Server, h.Config.Listen = server, server.Addr().String()
	h.Client = Client{T: h.t, URL: "http://" + h.Config.Listen}
}

// Stop closes the host.
func (h *Host) Stop() {
	httpClient.CloseIdleConnections()
	if err := h.Server.Close(); err != nil {
		h.t.Error(err)
	}
}

// Restart serves the same data directory again at the same address.
func (h *Host) Restart() {
	h.t.Helper()
	h.Stop()
	h.start()
}
