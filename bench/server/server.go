// Package server measures the CPU time that a request costs skep, beside a bare mcp-go echo tool.
package server

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/skephost/skep/host/bench/meter"
	"github.com/skephost/skep/host/bench/report"
)

// Plan is what to measure, and how much.
type Plan struct {
	Skep    string // the binary
	Dir     string // where the networks keep their data
	Rounds  int
	Agents  int
	Calls   int // of contribute, in one sample; at least a page of them
	Threads int // on the full network before the first round
	Changes int
	Entries int // of the history that is replayed
}

// FullPlan keeps a fresh network under 2,000 threads.
var FullPlan = Plan{Rounds: 5, Agents: 32, Calls: 1500, Threads: 20_000, Changes: 20, Entries: 1_000_000}

// trial is one run of a plan. The echo server and the full network last through it.
type trial struct {
	Plan
	results
	nodeURL string
	echo    *process
	full    *network
}

// Measure has the echo server, a fresh network and a full one take turns.
func Measure(ctx context.Context, plan Plan) (_ []report.Section, err error) {
	node := httptest.NewServer(http.HandlerFunc(serveNode))
	defer node.Close()
	t := &trial{Plan: plan, results: results{cpu: map[series]report.Samples{}}, nodeURL: node.URL}
	if t.echo, err = startEcho(ctx); err != nil {
		return nil, err
	}
	defer t.echo.stop()
	if t.full, err = startNetwork(ctx, plan, node.URL); err != nil {
		return nil, err
	}
	defer t.full.remove()

	log.Printf("filling a network with %d threads", plan.Threads)
	if err := t.fill(); err != nil {
		return nil, fmt.Errorf("filling the network: %w", err)
	}
	for round := range plan.Rounds {
		log.Printf("servers: round %d of %d", round+1, plan.Rounds)
		for _, over := range transports {
			if err := t.round(ctx, over); err != nil {
				return nil, fmt.Errorf("%s: %w", over.name, err)
			}
		}
	}
	t.finalThreads = len(t.full.threads)
	if err := sampleMemory(&t.finalMemory, t.full); err != nil {
		return nil, err
	}
	return t.sections(plan), nil
}

func (t *trial) fill() error {
	m, err := t.full.join(t.Agents, streamableHTTP)
	if err != nil {
		return err
	}
	defer m.leave()
	cpu, err := m.cost(t.Threads, m.contribute, nil)
	if err != nil {
		return err
	}
	t.filling.AddPerCall(cpu, t.Threads)
	return sampleMemory(&t.filledMemory, t.full)
}

func (t *trial) round(ctx context.Context, over transport) error {
	fresh, err := startNetwork(ctx, t.Plan, t.nodeURL)
	if err != nil {
		return err
	}
	defer fresh.remove()
	var crowds [sizes]*members
	for size, n := range [sizes]*network{small: fresh, full: t.full} {
		if crowds[size], err = n.join(t.Agents, over); err != nil {
			return err
		}
		defer crowds[size].leave()
	}

	if err := t.sampleEcho(over); err != nil {
		return fmt.Errorf("echo: %w", err)
	}
	for _, w := range workloads {
		calls := t.Calls / w.weight
		for size, m := range crowds {
			cpu, err := m.measure(w, calls)
			if err != nil {
				return fmt.Errorf("%s: %w", w.name, err)
			}
			t.add(series{over, w.name, size}, cpu, calls)
		}
	}
	return sampleMemory(&t.smallMemory, fresh)
}

func (t *trial) sampleEcho(over transport) error {
	c, calls := newCrowd(t.echo, t.Agents), 2*t.Calls
	defer c.leave()
	if err := c.connect(over); err != nil {
		return err
	}
	cpu, err := c.warmCost(calls, echo, nil)
	t.add(echoSeries(over), cpu, calls)
	return err
}

func sampleMemory(samples *report.Samples, n *network) error {
	mebibytes, err := meter.AnonymousMiB(n.cmd.Process.Pid)
	*samples = append(*samples, mebibytes)
	return err
}
