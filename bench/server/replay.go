package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"github.com/skephost/skep/host/bench/meter"
	"github.com/skephost/skep/host/bench/report"
)

// The most that a replay and a rescore may cost, as a share of the live CPU, and the most memory in MiB.
const (
	replayGoal  = 0.5
	rescoreGoal = 0.2
	memoryGoal  = 1024
	linearGoal  = 1.2
)

// history is an export, with what its entries cost when they were made.
type history struct {
	file    string
	entries int
	live    time.Duration
}

// MeasureReplay has a live network make a history, and runs that offline at a tenth of its length and whole.
func MeasureReplay(ctx context.Context, plan Plan) (sections []report.Section, err error) {
	node := httptest.NewServer(http.HandlerFunc(serveNode))
	defer node.Close()
	n, err := startNetwork(ctx, plan, node.URL)
	if err != nil {
		return nil, err
	}
	defer n.remove()
	rule := filepath.Join(n.dir, "tapered.wasm")
	if err := n.command(ctx, plan, "build", "../examples/rules/tapered-scoring", "-o", rule); err != nil {
		return nil, err
	}
	histories, err := n.makeHistories(ctx, plan, plan.Entries/10, plan.Entries)
	if err != nil {
		return nil, err
	}
	n.stop()

	perEntry := map[string][]report.Samples{}
	for _, h := range histories {
		var live report.Samples
		live.AddPerCall(h.live, h.entries)
		rows := []report.Row{report.Figure("live CPU per entry", "µs", live)}
		for _, way := range []struct {
			name  string
			flags []string
			goal  float64
		}{{"replay", nil, replayGoal}, {"rescore", []string{"--rescore"}, rescoreGoal}} {
			log.Printf("%s of %d entries", way.name, h.entries)
			used, err := n.runOffline(ctx, plan, h, append(way.flags, "--rule", "scoring="+rule)...)
			if err != nil {
				return nil, err
			}
			perEntry[way.name] = append(perEntry[way.name], used.cpu)
			rows = append(rows, report.Figure(way.name+", CPU per entry", "µs", used.cpu), report.Figure(way.name+", elapsed per entry", "µs", used.elapsed),
				report.Ratio(way.name+" ÷ live", used.cpu, live).AtMost(way.goal),
				report.Figure(way.name+", peak RssAnon", "MiB", used.anonymous).AtMost(memoryGoal),
				report.Figure(way.name+", peak RSS with mapped files", "MiB", used.resident))
			if both := perEntry[way.name]; len(both) == 2 {
				rows = append(rows, report.Ratio(way.name+" per entry ÷ the same at a tenth", both[1], both[0]).AtMost(linearGoal))
			}
		}
		info, err := os.Stat(h.file)
		if err != nil {
			return nil, err
		}
		rows = append(rows, report.Figure("export, per entry", "B", report.Samples{float64(info.Size()) / float64(h.entries)}))
		sections = append(sections, report.Section{Title: fmt.Sprintf("A history of %d entries under another scoring rule", h.entries), Rows: rows})
	}
	return sections, nil
}

// makeHistories has half the discoveries checked on a chain and paid, which takes a second entry.
func (n *network) makeHistories(ctx context.Context, plan Plan, lengths ...int) (histories []history, err error) {
	m, err := n.join(plan.Agents, streamableHTTP)
	if err != nil {
		return nil, err
	}
	defer m.leave()
	var made history
	for _, length := range lengths {
		for made.entries < length {
			log.Printf("making a history: %d entries", made.entries)
			calls := min(plan.Entries/100+1, (length-made.entries+2)/3)
			paid, paidErr := m.cost(calls, m.contributeForPay, m.awaitPayment)
			unchecked, err := m.cost(calls, m.contribute, nil)
			if err = cmp.Or(paidErr, err); err != nil {
				return nil, err
			}
			made.entries, made.live, n.threads = made.entries+3*calls, made.live+paid+unchecked, nil
		}
		made.file = filepath.Join(n.dir, fmt.Sprint(length, ".export"))
		if err := n.command(ctx, plan, "export", "pangle", "--host", n.url, "--data", n.data(), "-o", made.file); err != nil {
			return nil, err
		}
		histories = append(histories, made)
	}
	return histories, nil
}

type usage struct{ cpu, elapsed, anonymous, resident report.Samples }

func (n *network) runOffline(ctx context.Context, plan Plan, h history, flags ...string) (used usage, err error) {
	var stdout bytes.Buffer
	cmd := exec.CommandContext(ctx, plan.Skep, append([]string{"replay", h.file, "--json"}, flags...)...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(cmd.Environ(), "SKEP_CACHE="+n.cache(), "TMPDIR="+n.dir), &stdout, os.Stderr
	began, ended := time.Now(), make(chan error)
	if err := cmd.Start(); err != nil {
		return used, err
	}
	go func() { ended <- cmd.Wait() }()
	var peak float64
	for running := true; running; {
		select {
		case err = <-ended:
			running = false
		case <-time.After(20 * time.Millisecond):
			now, _ := meter.AnonymousMiB(cmd.Process.Pid) // it may just have ended
			peak = max(peak, now)
		}
	}
	var result struct{ Entries, Diverged int }
	if err = cmp.Or(err, json.Unmarshal(stdout.Bytes(), &result)); err != nil || result.Entries < h.entries || result.Diverged == 0 {
		return used, fmt.Errorf("the replay of %d entries gave %+v: %w", h.entries, result, err)
	}
	used.cpu.AddPerCall(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime(), h.entries)
	used.elapsed.AddPerCall(time.Since(began), h.entries)
	used.anonymous, used.resident = report.Samples{peak}, report.Samples{float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024}
	return used, nil
}
