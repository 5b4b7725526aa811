package sandbox

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/experimental"
)

// A program is a rewritten module as native code. Each has a wazero runtime to
// itself, since host functions and the disk cache belong to a runtime.
type program struct {
	runtime wazero.Runtime
	cache   wazero.CompilationCache
	code    wazero.CompiledModule
}

// newProgram compiles a rewritten module, keeping the native code in nativeDir
// unless that is empty.
func newProgram(rewritten []byte, nativeDir string, workers int) (*program, error) {
	p, err := emptyProgram(nativeDir)
	if err != nil {
		return nil, err
	}
	ctx := experimental.WithCompilationWorkers(context.Background(), workers)
	if p.code, err = p.runtime.CompileModule(ctx, rewritten); err != nil {
		return nil, errors.Join(fmt.Errorf("compile module: %w", err), p.close())
	}
	return p, nil
}

// creating is held while a cache or a runtime is made: both fill in wazero's own version, a global that it does not lock.
var creating sync.Mutex

func emptyProgram(nativeDir string) (p *program, err error) {
	creating.Lock()
	defer creating.Unlock()
	cache := wazero.NewCompilationCache()
	if nativeDir != "" {
		if cache, err = wazero.NewCompilationCacheWithDir(nativeDir); err != nil {
			return nil, err
		}
	}
	config := wazero.NewRuntimeConfig().WithCompilationCache(cache).WithDebugInfoEnabled(false)
	return &program{runtime: wazero.NewRuntimeWithConfig(context.Background(), config), cache: cache}, nil
}

func (p *program) close() error {
	ctx := context.Background()
	return errors.Join(p.runtime.Close(ctx), p.cache.Close(ctx))
}
