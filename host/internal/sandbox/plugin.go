package sandbox

import (
	"errors"
	"sync"
)

// A Plugin is a started module. It is safe for concurrent use.
type Plugin struct {
	module   *Module
	snapshot *snapshot
	maxIdle  int

	mu      sync.Mutex
	idle    []*instance
	running int
	closed  bool
}

// A Result describes a call, whether or not it failed.
type Result struct {
	// Fuel is how much the call used: all that it was given, if it ran out.
	Fuel int64
	// Log is the start of what the guest wrote to stdout and stderr.
	Log []byte
}

// Start runs the guest's start function, _initialize and skep_setup, and takes
// the snapshot that every call will begin from. It fails as [Plugin.Call] does.
func (m *Module) Start(setup []byte, host Host) (*Plugin, error) {
	if err := m.retain(); err != nil {
		return nil, err
	}
	return m.startRetained(setup, host)
}

// Another starts the same code afresh, with no compile. The plugin must be open, but its module need not be.
func (p *Plugin) Another(setup []byte, host Host) (*Plugin, error) {
	p.mu.Lock()
	closed := p.closed
	if !closed {
		p.module.retainAgain()
	}
	p.mu.Unlock()
	if closed {
		return nil, ErrClosed
	}
	return p.module.startRetained(setup, host)
}

func (m *Module) startRetained(setup []byte, host Host) (*Plugin, error) {
	in, err := m.newInstance()
	if err != nil {
		return nil, errors.Join(err, m.release())
	}
	p := &Plugin{module: m, idle: []*instance{in}, maxIdle: min(2*cores()+2, 32)}
	if err := in.start(setup, host); err != nil {
		_ = p.Close() // the caller needs the very error that stopped the guest
		return nil, err
	}
	p.snapshot = takeSnapshot(in)
	if err := m.runtime.adopt(p); err != nil {
		return nil, err
	}
	return p, nil
}

// Call runs skep_call from the snapshot. The error is a [*Trap] if the guest
// failed, and the host's own error if that stopped it; any other is a fault of
// the host's, such as a panic in [Host.Call].
//
// Call never waits for another call, so a host function may call any plugin.
func (p *Plugin) Call(input []byte, fuel int64, host Host) (Result, error) {
	in, err := p.enter()
	if err != nil {
		return Result{}, err
	}
	reusable := false
	defer func() { p.leave(in, reusable) }()
	if in == nil {
		if in, err = p.module.newInstance(); err != nil {
			return Result{}, err
		}
		p.snapshot.load(in)
	}
	result, err := in.run(in.call, input, fuel, host)
	// An instance keeps its native stack, which is huge after calling too deep.
	reusable = !in.tooDeep() && p.snapshot.reset(in)
	return result, err
}

// enter counts a call as running, and gives it an idle instance if there is one.
func (p *Plugin) enter() (*instance, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return nil, ErrClosed
	}
	p.running++
	last := len(p.idle) - 1
	if last < 0 {
		return nil, nil
	}
	in := p.idle[last]
	p.idle[last], p.idle = nil, p.idle[:last]
	return in, nil
}

// leave ends a call. Its outcome stands even if the cleaning up fails.
func (p *Plugin) leave(in *instance, reusable bool) {
	p.mu.Lock()
	if reusable && !p.closed && len(p.idle) < p.maxIdle {
		p.idle, in = append(p.idle, in), nil
	}
	p.running--
	last := p.closed && p.running == 0
	p.mu.Unlock()

	if in != nil {
		_ = in.close()
	}
	if last {
		_ = p.module.release()
	}
}

// Close refuses further calls and frees the plugin's memory. It does not wait:
// calls in flight finish, and free theirs then.
func (p *Plugin) Close() error {
	p.mu.Lock()
	idle, last := p.idle, !p.closed && p.running == 0
	p.idle, p.closed = nil, true
	p.mu.Unlock()

	p.module.runtime.forget(p)
	var errs []error
	for _, in := range idle {
		errs = append(errs, in.close())
	}
	if last {
		errs = append(errs, p.module.release())
	}
	return errors.Join(errs...)
}
