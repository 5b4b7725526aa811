package main

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/skephost/skep/internal/hosttest"
)

// practice is a host process with Pheromone on no chain, where a wallet picks its level.
type practice struct{ hosttest.Client }

func startPractice(b *testing.B) practice {
	config := writeConfig(b, noRateLimits, "networks: pheromone: params: attempts: perMinute: 1_000_000")
	_, network := serve(b, "pheromone", "--config", config, "--data", b.TempDir())
	p := practice{network}
	p.prepare(4).start() // the first call of a module pays for warming it
	return p
}

// preparedAttempt is a new wallet's, with only start_attempt left to call.
type preparedAttempt struct {
	hosttest.Client
	input hosttest.Object
}

func (p practice) prepare(level int) preparedAttempt {
	wallet := hosttest.NewWallet()
	client, _ := p.SignIn(wallet)
	return preparedAttempt{client, prepareAttempt(client, wallet, hosttest.Object{"level": level})}
}

func (a preparedAttempt) start() hosttest.Reply { return a.Tool("start_attempt", a.input).OK() }

type timings []time.Duration

func (ts *timings) time(act func()) {
	began := time.Now()
	act()
	*ts = append(*ts, time.Since(began))
}

func (ts timings) medianMs() float64  { return ms(slices.Sorted(slices.Values(ts))[len(ts)/2]) }
func (ts timings) longestMs() float64 { return ms(slices.Max(ts)) }

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkTrailLevels gives the median times of start_attempt and of a first get_fragment, over MCP.
// The levels take turns, so that each meets the same machine. Run it with -benchtime 30x.
func BenchmarkTrailLevels(b *testing.B) {
	const fragmentsAtEveryLevel = 32
	p := startPractice(b)
	var starts, reads [4]timings
	for b.Loop() {
		for i := range starts {
			attempt := p.prepare(i + 1)
			var started hosttest.Reply
			starts[i].time(func() { started = attempt.start() })
			input := hosttest.Object{"attemptId": started.At("attemptId"), "capability": started.At("capability")}
			for fragment := range fragmentsAtEveryLevel {
				input["fragment"] = fragment
				var read hosttest.Reply
				reads[i].time(func() { read = attempt.Post("/mcp", hosttest.ToolCall("get_fragment", input)) })
				read.ToolResult().OK()
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for i := range starts {
		b.ReportMetric(starts[i].medianMs(), fmt.Sprintf("start%d-ms", i+1))
		b.ReportMetric(reads[i].medianMs(), fmt.Sprintf("fragment%d-ms", i+1))
	}
	b.ReportMetric(reads[3].medianMs()/reads[0].medianMs(), "fragment4÷1")
}

// BenchmarkTrailWaits times another wallet's small commands while level-4 attempts are started,
// so many at once, and then for as long again while none is. Run it with -benchtime 30x.
func BenchmarkTrailWaits(b *testing.B) {
	for _, starters := range []int{1, 4} {
		b.Run(fmt.Sprint(starters), func(b *testing.B) {
			p := startPractice(b)
			bystander := p.prepare(1)
			var busy, quiet, starts timings
			for b.Loop() {
				attempts := make([]preparedAttempt, starters)
				for i := range attempts {
					attempts[i] = p.prepare(4)
				}
				busy.ofSmallCommands(bystander.Client, func() { starts.time(func() { startAtOnce(attempts) }) })
				quiet.ofSmallCommands(bystander.Client, func() { time.Sleep(starts[len(starts)-1]) })
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(starts.medianMs(), "starts-ms")
			b.ReportMetric(busy.medianMs(), "busy-median-ms")
			b.ReportMetric(quiet.medianMs(), "quiet-median-ms")
			b.ReportMetric(busy.longestMs(), "busy-longest-ms")
			b.ReportMetric(quiet.longestMs(), "quiet-longest-ms")
			b.ReportMetric(busy.longestMs()/quiet.longestMs(), "longest-busy÷quiet")
		})
	}
}

func startAtOnce(attempts []preparedAttempt) {
	var starting sync.WaitGroup
	for _, attempt := range attempts {
		starting.Go(func() { attempt.start() })
	}
	starting.Wait()
}

// ofSmallCommands prepares attempts for as long as something else goes on. It changes the level, so that each call writes.
func (ts *timings) ofSmallCommands(wallet hosttest.Client, meanwhile func()) {
	var over atomic.Bool
	go func() {
		defer over.Store(true)
		meanwhile()
	}()
	for ; !over.Load(); time.Sleep(time.Millisecond) {
		ts.time(func() { wallet.Tool("prepare_attempt", hosttest.Object{"level": 2 + len(*ts)%2}).OK() })
	}
}
