package engine

import (
	"errors"
	"fmt"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// module is a protocol or a rule, compiled and set up with the network's params.
type module struct {
	name        string
	digest      string
	limits      bundle.Limits
	description abi.Description
	plugin      *sandbox.Plugin
}

// startModule shares the compiled code of like, which may be nil, if that is the same.
func startModule(runtime *sandbox.Runtime, name string, wasm []byte, limits bundle.Limits, setup abi.Setup, like *module) (m *module, err error) {
	m = &module{name: name, digest: bundle.Digest(wasm), limits: limits}
	host := &pureHost{module: name}
	if like != nil && like.digest == m.digest && like.limits.MemoryMiB == limits.MemoryMiB {
		m.plugin, err = like.plugin.Another(wire.Marshal(setup), host)
	} else {
		compiled, compileErr := runtime.Compile(wasm, sandbox.Options{MemoryMiB: limits.MemoryMiB, Prices: prices})
		if compileErr != nil {
			return nil, fmt.Errorf("%s: %w", name, compileErr)
		}
		defer compiled.Close() // the plugin keeps the code
		m.plugin, err = compiled.Start(wire.Marshal(setup), host)
	}
	if err != nil {
		return nil, fmt.Errorf("setting up: %w", blame(name, err))
	}
	if len(host.reply) == 0 {
		return m, nil
	}
	if err := wire.Unmarshal(host.reply, &m.description); err != nil {
		return nil, errors.Join(&Failure{name, fmt.Errorf("the reply to its setup: %w", err)}, m.close())
	}
	return m, nil
}

func (m *module) call(input []byte, host sandbox.Host) (sandbox.Result, error) {
	result, err := m.plugin.Call(input, m.limits.Fuel, host)
	return result, blame(m.name, err)
}

func (m *module) close() error { return m.plugin.Close() }
