// Package sandbox runs untrusted WebAssembly so that the same input gives the
// same bytes and fuel on any instance and any machine, and a failure ends only
// its own call.
//
// A [Runtime] compiles a [Module], which is started as a [Plugin]. Starting
// ends with a snapshot. Every call begins from it, because whatever a call
// wrote is put back afterwards. Package rewrite adds the bookkeeping for that,
// and for the limits, to the guest's own code. See docs/sandbox.md.
package sandbox

import (
	"errors"
	"io"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/skephost/skep/host/internal/sandbox/rewrite"
)

// MeterVersion identifies the fuel prices and the depth limit. Figures from
// different versions cannot be compared.
const MeterVersion = rewrite.Version

// ErrClosed is the error for using a runtime, module or plugin after its Close.
var ErrClosed = errors.New("sandbox: closed")

// Imports lists a module's imports as "module.name", sorted, without compiling
// it. An import that is not a function is an error.
func Imports(wasm []byte) ([]string, error) { return rewrite.Imports(wasm) }

// A Runtime compiles modules. It is safe for concurrent use.
type Runtime struct {
	cache *diskCache // nil if there is none

	sparing   atomic.Bool
	compiling sync.Mutex // while sparing

	mu   sync.Mutex
	open map[io.Closer]struct{} // modules and plugins; nil once closed
}

// NewRuntime returns a runtime that keeps compiled code in cacheDir, or nowhere
// if that is empty. It makes the directory private. Processes may share it.
func NewRuntime(cacheDir string) (*Runtime, error) {
	r := &Runtime{open: map[io.Closer]struct{}{}}
	if cacheDir != "" {
		var err error
		if r.cache, err = openDiskCache(cacheDir); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// SpareCores has modules compiled one at a time and on half the cores from now on, so that calls are not held up.
func (r *Runtime) SpareCores() { r.sparing.Store(true) }

// cores may be fewer than the threads that Go is let run at once.
func cores() int { return min(runtime.GOMAXPROCS(0), runtime.NumCPU()) }

func (r *Runtime) compile(wasm []byte, memoryLimit int) (*program, error) {
	workers := cores()
	if r.sparing.Load() {
		r.compiling.Lock()
		defer r.compiling.Unlock()
		workers = max(1, workers/2)
	}
	return r.cache.compile(wasm, memoryLimit, workers)
}

// Close closes the runtime's modules and plugins. Calls in flight finish.
func (r *Runtime) Close() error {
	r.mu.Lock()
	open := slices.Collect(maps.Keys(r.open))
	r.open = nil
	r.mu.Unlock()

	var errs []error
	for _, c := range open {
		errs = append(errs, c.Close())
	}
	return errors.Join(errs...)
}

// adopt has c closed with the runtime: at once, if that is closed already.
func (r *Runtime) adopt(c io.Closer) error {
	r.mu.Lock()
	closed := r.open == nil
	if !closed {
		r.open[c] = struct{}{}
	}
	r.mu.Unlock()
	if closed {
		return errors.Join(ErrClosed, c.Close())
	}
	return nil
}

func (r *Runtime) forget(c io.Closer) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.open, c)
}
