package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"time"

	"github.com/skephost/skep/host/bench/meter"
)

// process is a server that runs apart from the load, so that its CPU time is its own.
type process struct {
	url string
	cmd *exec.Cmd
}

// announcement is the line that a server prints once it is listening.
type announcement struct {
	Listen string `json:"listen"`
}

func startProcess(cmd *exec.Cmd) (*process, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &process{cmd: cmd}
	var up announcement
	if err := json.NewDecoder(stdout).Decode(&up); err != nil || up.Listen == "" {
		p.stop()
		return nil, fmt.Errorf("%s did not start: %s", cmd.Path, &stderr)
	}
	p.url = "http://" + up.Listen
	return p, nil
}

// stop need not be gentle: the data is thrown away.
func (p *process) stop() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

// cpuFor returns the CPU time that work costs the process, with whatever it leaves running in the background.
func (p *process) cpuFor(work func() error) (time.Duration, error) {
	before, err := p.cpuOnceIdle()
	if err != nil {
		return 0, err
	}
	if err := work(); err != nil {
		return 0, err
	}
	after, err := p.cpuOnceIdle()
	return after - before, err
}

func (p *process) cpuOnceIdle() (time.Duration, error) {
	const interval = 20 * time.Millisecond
	previous := -interval
	for start := time.Now(); time.Since(start) < patience; time.Sleep(interval) {
		used, err := meter.CPU(p.cmd.Process.Pid)
		if err != nil || used-previous < interval/20 {
			return used, err
		}
		previous = used
	}
	return 0, fmt.Errorf("%s is still busy after %v without load", p.cmd.Path, patience)
}
