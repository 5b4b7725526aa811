package sandbox

import (
	"fmt"
	"sync"

	"github.com/skephost/skep/host/internal/sandbox/rewrite"
)

// Options are a module's limits and prices.
type Options struct {
	// MemoryMiB is the guest's memory limit, from 1 to 1024.
	MemoryMiB int
	// Prices is the extra fuel for each call of a named skep host function, on
	// top of a base price and a price per byte.
	Prices map[string]int64
}

func (o Options) check() error {
	if most := rewrite.MaxMemory >> 20; o.MemoryMiB < 1 || o.MemoryMiB > most {
		return fmt.Errorf("the memory limit must be from 1 to %d MiB, not %d", most, o.MemoryMiB)
	}
	for name, price := range o.Prices {
		if price < 0 || price > maxFuel {
			return fmt.Errorf("the price of %s is out of range: %d", name, price)
		}
	}
	return nil
}

// A Module is compiled code that can be started any number of times. It is safe
// for concurrent use.
type Module struct {
	runtime     *Runtime
	program     *program
	giveBack    func() error
	memoryLimit int

	mu     sync.Mutex
	closed bool
	users  int // of the program: the module until it is closed, and each plugin
}

// Compile validates, rewrites and compiles a module. Its error says what the
// module does that is not allowed.
func (r *Runtime) Compile(wasm []byte, o Options) (*Module, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	memoryLimit := o.MemoryMiB << 20
	p, giveBack, err := r.borrow(wasm, memoryLimit, o.Prices)
	if err != nil {
		return nil, err
	}
	m := &Module{runtime: r, program: p, giveBack: giveBack, memoryLimit: memoryLimit, users: 1}
	if err := r.adopt(m); err != nil {
		return nil, err
	}
	return m, nil
}

// Close refuses further starts. Plugins already started carry on, and the code
// is given up with the last of them.
func (m *Module) Close() error {
	m.mu.Lock()
	wasClosed := m.closed
	m.closed = true
	m.mu.Unlock()
	if wasClosed {
		return nil
	}
	m.runtime.forget(m)
	return m.release()
}

// retain keeps the program alive until a matching release.
func (m *Module) retain() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.closed {
		return ErrClosed
	}
	m.users++
	return nil
}

// retainAgain is for one who is a user already.
func (m *Module) retainAgain() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.users++
}

func (m *Module) release() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.users--; m.users > 0 {
		return nil
	}
	return m.giveBack()
}
