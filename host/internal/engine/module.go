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
	name     string
	fuel     int64
	compiled *sandbox.Module
	plugin   *sandbox.Plugin
}

// startModule also returns the module's reply to its setup.
func startModule(runtime *sandbox.Runtime, name string, wasm []byte, limits bundle.Limits, setup abi.Setup) (*module, []byte, error) {
	compiled, err := runtime.Compile(wasm, sandbox.Options{MemoryMiB: limits.MemoryMiB, Prices: prices})
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	host := &pureHost{module: name}
	plugin, err := compiled.Start(wire.Marshal(setup), host)
	if err != nil {
		return nil, nil, errors.Join(fmt.Errorf("setting up: %w", blame(name, err)), compiled.Close())
	}
	return &module{name, limits.Fuel, compiled, plugin}, host.reply, nil
}

func (m *module) call(input []byte, host sandbox.Host) (sandbox.Result, error) {
	result, err := m.plugin.Call(input, m.fuel, host)
	return result, blame(m.name, err)
}

func (m *module) close() error { return errors.Join(m.plugin.Close(), m.compiled.Close()) }
