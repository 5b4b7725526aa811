package plugin

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"runtime"
	"time"

	"github.com/skephost/skep/host/bench/meter"
	"github.com/skephost/skep/host/bench/report"
)

// state is the host's side of a guest's tables.
type state map[string][]byte

// contender is one way of running the forum.
type contender struct {
	name  string
	post  func(input []byte) (reply []byte, err error)
	state state

	lastReply    []byte
	elapsed, cpu report.Samples
}

func (c *contender) run(inputs [][]byte) (err error) {
	for _, input := range inputs {
		if c.lastReply, err = c.post(input); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
	}
	return nil
}

// sample times one round. Its CPU time includes the collector's work on other threads.
func (c *contender) sample(inputs [][]byte) error {
	runtime.GC() // of the previous contender's garbage
	cpuBefore, err := meter.CPU(os.Getpid())
	if err != nil {
		return err
	}
	start := time.Now()
	if err := c.run(inputs); err != nil {
		return err
	}
	c.elapsed.AddPerCall(time.Since(start), len(inputs))
	cpuAfter, err := meter.CPU(os.Getpid())
	c.cpu.AddPerCall(cpuAfter-cpuBefore, len(inputs))
	return err
}

// checkAgainst shows that both did the same work, since the records count every call so far.
func (c *contender) checkAgainst(other *contender) error {
	if len(c.lastReply) == 0 || !bytes.Equal(c.lastReply, other.lastReply) {
		return fmt.Errorf("%s replied %q, and %s replied %q", c.name, c.lastReply, other.name, other.lastReply)
	}
	if len(c.state) == 0 || !maps.EqualFunc(c.state, other.state, bytes.Equal) {
		return fmt.Errorf("%s wrote %q, and %s wrote %q", c.name, c.state, other.name, other.state)
	}
	return nil
}
