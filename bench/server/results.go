package server

import (
	"fmt"
	"time"

	"github.com/skephost/skep/host/bench/report"
)

// The most that contribute may cost, as a multiple of an echo and of itself on a near-empty network.
const (
	overheadGoal = 5
	growthGoal   = 1.2
)

// The sizes of network.
const (
	small = iota
	full
	sizes
)

// series names what is sampled once in each round.
type series struct {
	over     transport
	workload string
	size     int
}

func echoSeries(over transport) series { return series{over: over, workload: "echo"} }

type results struct {
	cpu          map[series]report.Samples
	filling      report.Samples
	finalThreads int

	smallMemory, filledMemory, finalMemory report.Samples
}

func (r *results) add(s series, cpu time.Duration, calls int) {
	samples := r.cpu[s]
	samples.AddPerCall(cpu, calls)
	r.cpu[s] = samples
}

func (r *results) sections(plan Plan) (sections []report.Section) {
	atFull := fmt.Sprintf("%d+ threads", plan.Threads)
	for _, over := range transports {
		echo, onSmall, onFull := r.cpu[echoSeries(over)], r.cpu[series{over, contributeName, small}], r.cpu[series{over, contributeName, full}]
		rows := []report.Row{report.Figure("mcp-go echo", "µs", echo)}
		for _, w := range workloads {
			rows = append(rows,
				report.Figure(w.name+", near empty", "µs", r.cpu[series{over, w.name, small}]),
				report.Figure(w.name+", "+atFull, "µs", r.cpu[series{over, w.name, full}]))
		}
		rows = append(rows,
			report.Ratio("contribute, near empty ÷ echo", onSmall, echo).AtMost(overheadGoal),
			report.Ratio("contribute, "+atFull+" ÷ near empty", onFull, onSmall).AtMost(growthGoal))
		sections = append(sections, report.Section{Title: fmt.Sprintf("Server CPU per request: %s, %d agents", over.name, plan.Agents), Rows: rows})
	}
	return append(sections, report.Section{Title: "skep over the whole run", Rows: []report.Row{
		// A median of short rounds can miss the store's occasional flushes. This mean cannot.
		report.Figure(fmt.Sprintf("contribute, mean CPU of the first %d", plan.Threads), "µs", r.filling),
		report.Figure("RssAnon, near empty, after a round", "MiB", r.smallMemory),
		report.Figure(fmt.Sprintf("RssAnon at %d threads", plan.Threads), "MiB", r.filledMemory),
		report.Figure(fmt.Sprintf("RssAnon at the end, at %d threads", r.finalThreads), "MiB", r.finalMemory),
	}})
}
