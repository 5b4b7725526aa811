// Package plugin times one plugin call in skep's sandbox and in Extism's.
package plugin

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/skephost/skep/host/bench/report"
	"github.com/skephost/skep/host/internal/build"
	"github.com/skephost/skep/host/internal/sandbox"
)

// Plan is how much to measure.
type Plan struct {
	Rounds int
	Calls  int // by each contender in each round
}

// FullPlan has rounds long enough for an Extism guest to collect its garbage in each.
var FullPlan = Plan{Rounds: 5, Calls: 2000}

const speedupGoal = 4

// extismSetups are the peers. Only with a timeout can Extism stop a guest, as skep always can.
var extismSetups = []struct {
	name, export string
	timeout      time.Duration
	hasGoal      bool
}{
	{"Extism with a timeout", "post_wire", time.Minute, true},
	{"Extism by default", "post_wire", 0, false},
	{"Extism with a timeout, encoding/json", "post_json", time.Minute, false},
	{"Extism by default, encoding/json", "post_json", 0, false},
}

// Measure builds the guests and has them take turns at the same inputs.
func Measure(ctx context.Context, plan Plan) ([]report.Section, error) {
	log.Print("building the guests")
	skepWasm, err := build.Module(ctx, "plugin/skepguest")
	if err != nil {
		return nil, err
	}
	extismWasm, err := build.Module(ctx, "plugin/extismguest")
	if err != nil {
		return nil, err
	}
	runtime, err := sandbox.NewRuntime("")
	if err != nil {
		return nil, err
	}
	defer runtime.Close()

	guest, err := startSkep(runtime, skepWasm, state{})
	if err != nil {
		return nil, err
	}
	contenders := []*contender{{name: "skep", post: guest.post, state: guest.state}}
	for _, setup := range extismSetups {
		peer, err := startExtism(ctx, extismWasm, setup.export, setup.timeout, state{})
		if err != nil {
			return nil, err
		}
		defer peer.Close(ctx)
		contenders = append(contenders, &contender{name: setup.name, post: peer.post, state: peer.state})
	}

	inputs := posts(plan.Calls)
	if err := race(ctx, contenders, inputs, plan.Rounds); err != nil {
		return nil, err
	}
	title := fmt.Sprintf("A plugin call (%d B in, 4 gets, 4 puts, a reply)", len(inputs[0]))
	return []report.Section{
		section(title+": elapsed time", contenders, func(c *contender) report.Samples { return c.elapsed }),
		section(title+": CPU time", contenders, func(c *contender) report.Samples { return c.cpu }),
	}, nil
}

func race(ctx context.Context, contenders []*contender, inputs [][]byte, rounds int) error {
	warmUp := inputs[:len(inputs)/10]
	for round := range rounds {
		log.Printf("plugins: round %d of %d", round+1, rounds)
		for _, c := range contenders {
			if err := c.run(warmUp); err != nil {
				return err
			}
			if err := c.sample(inputs); err != nil {
				return err
			}
			if err := c.checkAgainst(contenders[0]); err != nil {
				return err
			}
			if err := ctx.Err(); err != nil {
				return err
			}
		}
	}
	return nil
}

func section(title string, contenders []*contender, samples func(*contender) report.Samples) report.Section {
	skep, peers := contenders[0], contenders[1:]
	rows := []report.Row{report.Figure(skep.name, "µs", samples(skep))}
	for i, peer := range peers {
		speedup := report.Ratio(peer.name+" ÷ skep", samples(peer), samples(skep))
		if extismSetups[i].hasGoal {
			speedup = speedup.AtLeast(speedupGoal)
		}
		rows = append(rows, report.Figure(peer.name, "µs", samples(peer)), speedup)
	}
	return report.Section{Title: title, Rows: rows}
}
