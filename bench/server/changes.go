package server

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/skephost/skep/host/bench/report"
)

const longestPauseGoal = 50 // ms

// MeasureChanges ships rules, each a module that the host has never compiled, while agents contribute as fast as they can.
func MeasureChanges(ctx context.Context, plan Plan) ([]report.Section, error) {
	node := httptest.NewServer(http.HandlerFunc(serveNode))
	defer node.Close()
	n, err := startNetwork(ctx, plan, node.URL)
	if err != nil {
		return nil, err
	}
	defer n.remove()
	m, err := n.join(plan.Agents, streamableHTTP)
	if err != nil {
		return nil, err
	}
	defer m.leave()
	if err := n.command(ctx, plan, "build", "../plugins/pangle/rules/scoring", "-o", filepath.Join(n.dir, "rule.wasm")); err != nil {
		return nil, err
	}

	var changing, still pauses
	var took, memory report.Samples
	for i := range plan.Changes {
		log.Printf("changes: %d of %d", i+1, plan.Changes)
		file, err := n.signedChange(ctx, plan, i)
		if err != nil {
			return nil, err
		}
		applying, err := changing.during(m, func() error { return n.command(ctx, plan, "apply", file, "--host", n.url, "--data", n.data()) })
		if err == nil {
			_, err = still.during(m, func() error { time.Sleep(applying); return nil })
		}
		if err == nil {
			err = sampleMemory(&memory, n)
		}
		if err != nil {
			return nil, err
		}
		took = append(took, float64(applying.Milliseconds()))
	}
	early, late := memory[len(memory)/4:(len(memory)+1)/2], memory[len(memory)*3/4:]
	return []report.Section{{Title: fmt.Sprintf("%d rule changes under the full load of %d agents, with no failed call", plan.Changes, plan.Agents), Rows: []report.Row{
		report.Figure("skep apply, with the compile", "ms", took),
		report.Figure("longest time without a reply, in one change", "ms", changing.silence),
		report.Figure("the same with no change", "ms", still.silence),
		report.Figure("slowest call, in one change", "ms", changing.slowest),
		report.Figure("the same with no change", "ms", still.slowest),
		report.Figure("longest time without a reply, in all changes", "ms", report.Samples{slices.Max(changing.silence)}).AtMost(longestPauseGoal),
		report.Figure("RssAnon in the second quarter", "MiB", early),
		report.Figure("RssAnon in the last quarter", "MiB", late),
	}}}, nil
}

func (n *network) command(ctx context.Context, plan Plan, args ...string) error {
	cmd := exec.CommandContext(ctx, plan.Skep, args...)
	cmd.Env = append(cmd.Environ(), "SKEP_CACHE="+n.cache()) // or it would compile for the host
	if printed, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("skep %s: %w\n%s", args[0], err, printed)
	}
	return nil
}

func (n *network) signedChange(ctx context.Context, plan Plan, number int) (file string, err error) {
	rule, err := os.ReadFile(filepath.Join(n.dir, "rule.wasm"))
	if err != nil {
		return "", err
	}
	// A custom section, with only a name, makes it another module.
	name := fmt.Sprint(time.Now().UnixNano())
	rule = append(append(rule, 0, byte(1+len(name)), byte(len(name))), name...)
	wasm, file := filepath.Join(n.dir, "next.wasm"), filepath.Join(n.dir, "next.change")
	if err := os.WriteFile(wasm, rule, 0o600); err != nil {
		return "", err
	}
	if err := n.command(ctx, plan, "propose", "pangle", "--host", n.url, "--data", n.data(), "--rule", "scoring="+wasm, "--set", fmt.Sprint("rewards.suggestion=", number), "-o", file); err != nil {
		return "", err
	}
	return file, n.command(ctx, plan, "sign", file, "--yes", "--key", filepath.Join(n.data(), "operator.key"))
}

// pauses is how long agents had to wait, at worst, in each stretch of load.
type pauses struct{ silence, slowest report.Samples }

func (p *pauses) during(m *members, work func() error) (took time.Duration, err error) {
	var mu sync.Mutex
	var silence, slowest time.Duration
	began := time.Now()
	lastReply, done := began, false
	var load errgroup.Group
	load.Go(func() error {
		return m.each(func(a *agent) error {
			for going := true; going; {
				call := m.contribute(a)
				sent := time.Now()
				if err := call(); err != nil {
					return err
				}
				mu.Lock()
				silence, slowest = max(silence, time.Since(lastReply)), max(slowest, time.Since(sent))
				lastReply, going = time.Now(), !done
				mu.Unlock()
			}
			return nil
		})
	})
	load.Go(func() error {
		err := work()
		mu.Lock()
		defer mu.Unlock()
		took, done = time.Since(began), true
		return err
	})
	err = load.Wait()
	p.silence, p.slowest = append(p.silence, silence.Seconds()*1000), append(p.slowest, slowest.Seconds()*1000)
	return took, err
}
