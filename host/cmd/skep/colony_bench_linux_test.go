package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/internal/colonytest"
	"github.com/skephost/skep/internal/hosttest"
)

// BenchmarkClosing times a host process from midnight until the day is paid, and then until
// the transfers are queued. Run it with -benchtime 1x.
func BenchmarkClosing(b *testing.B) {
	for _, workers := range []int{10_000, 100_000, 200_000} {
		b.Run(fmt.Sprint(workers), func(b *testing.B) {
			c := newCrowd(b, workers)
			process, network := c.serve()
			agent, _ := network.SignIn(c.agent)
			o := observer{b, process.Process.Pid, agent}
			limit, err := strconv.ParseFloat(network.Get("/_skep/networks/colony/manifest").At("protocol.fuel"), 64)
			must(b, err)

			o.settle()
			resume(network)
			paidAt := o.watch("close", func() bool { return colonytest.IsPaid(network, c.date) })
			queuedAt := o.watch("queue", func() bool { return !colonytest.Ledger(network, c.last.wallet).Reserved.IsZero() })
			network.Get("/api/payroll").Is("items.1.split.payees", workers)
			interrupt(b, process)

			var midnight time.Time // as the host saw it, which may be a second after it was resumed
			fuel, transfers := map[string]uint64{}, 0
			c.closing(func(e *engine.Entry) {
				midnight = time.UnixMilli(int64(e.Time))
				fuel[e.Handler] = max(fuel[e.Handler], e.Fuel)
				for _, w := range e.Writes {
					transfers += count(strings.HasPrefix(w.Key, "etransfer/"))
				}
			})
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(paidAt.Sub(midnight).Seconds(), "close-s")
			b.ReportMetric(queuedAt.Sub(paidAt).Seconds(), "queue-s")
			b.ReportMetric(100*float64(fuel["splitPot"])/limit, "split-%fuel")
			b.ReportMetric(float64(transfers), "transfers")
		})
	}
}

// observer watches a host process, and keeps asking it what an agent should do next.
type observer struct {
	b     *testing.B
	pid   int
	agent hosttest.Client
}

const probeEvery = 25 * time.Millisecond

// watch reports what a phase cost, and returns when it was seen to be done.
func (o observer) watch(phase string, done func() bool) time.Time {
	var longestWait time.Duration
	began, cpu, memory := time.Now(), o.cpu(), 0
	for ; !done(); time.Sleep(probeEvery) {
		asked := time.Now()
		o.agent.Post("/v1/next", hosttest.Object{}).OK()
		longestWait, memory = max(longestWait, time.Since(asked)), max(memory, o.residentKiB())
		if time.Since(began) > 5*time.Minute {
			o.b.Fatalf("the %s phase does not end", phase)
		}
	}
	o.b.ReportMetric((o.cpu() - cpu).Seconds(), phase+"-cpu-s")
	o.b.ReportMetric(float64(longestWait.Milliseconds()), phase+"-wait-ms")
	o.b.ReportMetric(float64(memory>>10), phase+"-MiB")
	return time.Now()
}

// settle waits for the store to compact what the seeding wrote.
func (o observer) settle() {
	for before := time.Duration(-1); o.cpu() != before; time.Sleep(time.Second) {
		before = o.cpu()
	}
}

func (o observer) proc(file string) string {
	text, err := os.ReadFile(fmt.Sprint("/proc/", o.pid, "/", file))
	must(o.b, err)
	return string(text)
}

func (o observer) cpu() time.Duration {
	const tick = 10 * time.Millisecond
	var user, system time.Duration
	_, err := fmt.Sscan(strings.Join(strings.Fields(o.proc("stat"))[13:15], " "), &user, &system)
	must(o.b, err)
	return (user + system) * tick
}

// residentKiB leaves mapped files aside.
func (o observer) residentKiB() (size int) {
	_, rest, _ := strings.Cut(o.proc("status"), "RssAnon:")
	_, err := fmt.Sscan(rest, &size)
	must(o.b, err)
	return size
}
