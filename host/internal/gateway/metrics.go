package gateway

import (
	"errors"
	"math/big"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// metrics has labels only from manifests and charters, so that no caller can add a series.
type metrics struct {
	gateway *Gateway
	calls   *prometheus.HistogramVec
	handler http.Handler
}

func newMetrics(g *Gateway) *metrics {
	m := &metrics{gateway: g, calls: prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "skep_call_seconds", Help: "How long the calls of tools and routes took, once they had passed their checks.",
		Buckets: []float64{0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 10},
	}, []string{"network", "handler", "outcome"})}
	registry := prometheus.NewRegistry()
	registry.MustRegister(m, m.calls, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	m.handler = promhttp.HandlerFor(registry, promhttp.HandlerOpts{})
	return m
}

func (m *metrics) serve(w http.ResponseWriter, r *http.Request, _ caller) error {
	m.handler.ServeHTTP(w, r)
	return nil
}

func (m *metrics) count(network, handler string, took time.Duration, err error) {
	outcome := "ok"
	if refusal, refused := errors.AsType[*abi.Refusal](err); refused && refusal.Status != http.StatusInternalServerError {
		outcome = "refused"
	} else if err != nil {
		outcome = "failed"
	}
	m.calls.WithLabelValues(network, handler, outcome).Observe(took.Seconds())
}

// Describe implements [prometheus.Collector]. It names nothing, as the series come and go with a network's changes.
func (*metrics) Describe(chan<- *prometheus.Desc) {}

// Collect implements [prometheus.Collector], from what skep status shows.
func (m *metrics) Collect(out chan<- prometheus.Metric) {
	for _, s := range m.gateway.surfaces {
		status, err := s.status()
		if err != nil {
			out <- prometheus.NewInvalidMetric(prometheus.NewInvalidDesc(err), err)
			continue
		}
		series{out, prometheus.Labels{"network": s.name}}.of(&status)
	}
}

type series struct {
	out    chan<- prometheus.Metric
	labels prometheus.Labels
}

func (s series) with(label, value string) series {
	return series{s.out, prometheus.Labels{"network": s.labels["network"], label: value}}
}

func (s series) add(kind prometheus.ValueType, name, help string, value float64) {
	s.out <- prometheus.MustNewConstMetric(prometheus.NewDesc("skep_"+name, help, nil, s.labels), kind, value)
}

func (s series) counter(name, help string, value uint64) {
	s.add(prometheus.CounterValue, name, help, float64(value))
}
func (s series) gauge(name, help string, value float64) {
	s.add(prometheus.GaugeValue, name, help, value)
}

func (s series) flag(name, help string, set bool) {
	s.gauge(name, help, map[bool]float64{true: 1}[set])
}

func (s series) of(status *Status) {
	s.counter("journal_entries_total", "Entries in the journal.", status.Journal.Entries)
	s.gauge("version", "The number of the change in force.", float64(status.Change.Number))
	s.flag("paused", "Whether the network is paused.", status.Paused)
	s.flag("halted", "Whether it has stopped writing after a fault of the store.", status.Halted)
	s.gauge("failed_timers", "Timers whose last try failed, up to 1,000.", float64(len(status.FailedTimers)))
	for _, trouble := range status.Troubles {
		s.with("module", trouble.Module).counter("module_failures_total", "Traps, and broken contracts and guards, since this version was started.", trouble.Count)
	}
	for code, count := range status.Denials.Counts {
		s.with("code", code).counter("denials_total", "What the charter or the ledger has denied the protocol.", count)
	}
	for _, wallet := range status.Wallets {
		s := s.with("wallet", wallet.Name)
		s.gauge("wallet_queued", "Transactions and signatures that wait.", float64(wallet.Queued))
		s.gauge("wallet_in_flight", "Transactions that are signed and not confirmed.", float64(wallet.Next-wallet.Open))
		s.flag("wallet_problem", "Whether skep status shows a problem with the wallet.", wallet.Problem != "")
		if wei, seen := new(big.Float).SetString(wallet.Balance); seen {
			coins, _ := wei.Float64()
			s.gauge("wallet_coins", "The coin that it has for gas.", coins/1e18)
		}
	}
	for _, watcher := range status.Watchers {
		s := s.with("watcher", watcher.Name)
		s.gauge("watcher_block", "The block that it has reached.", float64(watcher.Block))
		s.flag("watcher_problem", "Whether skep status shows a problem with the watcher.", watcher.Problem != "")
	}
	for _, service := range status.Services {
		s.with("service", service.Name).gauge("service_posts_waiting", "Posts that are queued or in flight.", float64(service.Waiting))
	}
}
