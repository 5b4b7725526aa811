package sandbox

import (
	"context"
	"errors"
	"fmt"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/sys"

	"github.com/skephost/skep/host/internal/sandbox/rewrite"
)

// instanceKey finds the instance in the context that host functions are given.
type instanceKey struct{}

// An instance is one copy of a guest. It runs one call at a time.
type instance struct {
	ctx    context.Context
	module api.Module
	call   api.Function
	memory *memory
	meter  meter
	world  world

	globals               []api.MutableGlobal // all that a snapshot holds
	stack, pages, starved api.Global

	// These belong to the current run.
	host      Host
	pending   []byte
	output    output
	abandoned error // the host's error, if it stopped the guest
	trapped   *Trap // the failure that a host function found, if any
	arguments [1]uint64
}

func (m *Module) newInstance() (*instance, error) {
	memory, err := newMemory(m.memoryLimit)
	if err != nil {
		return nil, err
	}
	in := &instance{memory: memory, world: newWorld()}
	in.ctx = context.WithValue(context.Background(), instanceKey{}, in)
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions()
	in.module, err = m.program.runtime.InstantiateModule(experimental.WithMemoryAllocator(in.ctx, memory), m.program.code, config)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("sandbox: instantiate: %w", err), unmapMemory(memory.mapping))
	}

	global := func(name string) api.MutableGlobal {
		g, _ := in.module.ExportedGlobal(name).(api.MutableGlobal)
		return g
	}
	in.call = in.module.ExportedFunction(rewrite.GuestPrefix + exportCall)
	in.meter = meter{global(rewrite.FuelExport), global(rewrite.ReserveExport)}
	in.stack, in.pages, in.starved = global(rewrite.StackExport), global(rewrite.PagesExport), global(rewrite.StarvedExport)
	for g := global(rewrite.StateExport(0)); g != nil; g = global(rewrite.StateExport(len(in.globals))) {
		in.globals = append(in.globals, g)
	}
	return in, nil
}

func (in *instance) close() error {
	return errors.Join(in.module.Close(in.ctx), unmapMemory(in.memory.mapping))
}

// start runs those of the guest's initializers that it has.
func (in *instance) start(setup []byte, host Host) error {
	fuel := int64(startFuel)
	for _, step := range []struct {
		export string
		input  []byte
	}{
		{rewrite.StartExport, nil},
		{rewrite.GuestPrefix + exportInitialize, nil},
		{rewrite.GuestPrefix + exportSetup, setup},
	} {
		if f := in.module.ExportedFunction(step.export); f != nil {
			result, err := in.run(f, step.input, fuel, host)
			if err != nil {
				return err
			}
			fuel -= result.Fuel
		}
	}
	return nil
}

// run calls f, which takes the input's length or nothing.
func (in *instance) run(f api.Function, input []byte, fuel int64, host Host) (Result, error) {
	if len(input) > len(in.memory.guest) {
		return Result{}, &Trap{Kind: ErrOutOfMemory, Message: "the input is larger than the guest's memory"}
	}
	fuel = min(max(fuel, 0), maxFuel)
	in.meter.fill(fuel)
	in.host, in.pending, in.arguments[0] = host, input, uint64(len(input))

	err := f.CallWithStack(in.ctx, in.arguments[:])
	left := in.meter.left()
	if err != nil || left < 0 {
		err = in.explain(err)
	}
	result := Result{Fuel: fuel - max(left, 0), Log: in.output.log}
	in.host, in.pending, in.output, in.abandoned, in.trapped = nil, nil, output{}, nil, nil
	return result, err
}

// wazero passes this type of panic on without formatting a stack trace.
var errAbandoned = sys.NewExitError(1)

// abandon stops the guest, from a host function, with an error of the host's.
func (in *instance) abandon(err error) {
	in.abandoned = err
	panic(errAbandoned)
}

// trap stops the guest, from a host function, for a failure of its own.
func (in *instance) trap(kind error, message string) {
	in.trapped = &Trap{Kind: kind, Message: message}
	panic(kind)
}
