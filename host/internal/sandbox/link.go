package sandbox

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/skephost/skep/host/internal/sandbox/rewrite"
)

// The guest's exports.
const (
	exportMemory     = "memory"
	exportInitialize = "_initialize"
	exportSetup      = "skep_setup"
	exportCall       = "skep_call"
)

const (
	i32 = api.ValueTypeI32
	i64 = api.ValueTypeI64
)

type types = []api.ValueType

type signature struct{ params, results types }

func (s signature) String() string {
	list := func(ts types) string {
		names := make([]string, len(ts))
		for i, t := range ts {
			names[i] = api.ValueTypeName(t)
		}
		return "(" + strings.Join(names, ", ") + ")"
	}
	return list(s.params) + " -> " + list(s.results)
}

func (s signature) check(what string, f api.FunctionDefinition) error {
	if slices.Equal(s.params, f.ParamTypes()) && slices.Equal(s.results, f.ResultTypes()) {
		return nil
	}
	return fmt.Errorf("%s has the signature %v, but must have %v", what, signature{f.ParamTypes(), f.ResultTypes()}, s)
}

// A hostFunction is something a guest can import. Its arguments arrive in stack
// and its result goes to stack[0].
type hostFunction struct {
	signature
	run func(in *instance, stack []uint64)
}

// Call implements [api.GoFunction].
func (f *hostFunction) Call(ctx context.Context, stack []uint64) {
	f.run(ctx.Value(instanceKey{}).(*instance), stack)
}

func findHostFunction(module, name string, prices map[string]int64) *hostFunction {
	switch module {
	case "skep":
		return skepFunction(name, prices[name])
	case "wasi_snapshot_preview1":
		return wasiFunctions[name]
	case "env":
		if name == "abort" {
			return assemblyScriptAbort
		}
	}
	return nil
}

// link checks the program against the guest ABI and provides its imports.
func (p *program) link(prices map[string]int64) error {
	if err := p.checkExports(); err != nil {
		return err
	}
	builders := map[string]wazero.HostModuleBuilder{}
	for _, imported := range p.code.ImportedFunctions() {
		module, name, _ := imported.Import()
		what := fmt.Sprintf("import %q", module+"."+name)
		f := findHostFunction(module, name, prices)
		if f == nil {
			return fmt.Errorf("%s is not allowed: a guest can import only from skep, WASI preview 1 and env.abort", what)
		}
		if err := f.check(what, imported); err != nil {
			return err
		}
		if builders[module] == nil {
			builders[module] = p.runtime.NewHostModuleBuilder(module)
		}
		builders[module].NewFunctionBuilder().WithGoFunction(f, f.params, f.results).Export(name)
	}
	for module, builder := range builders {
		if _, err := builder.Instantiate(context.Background()); err != nil {
			return fmt.Errorf("provide the imports from %s: %w", module, err)
		}
	}
	return nil
}

func (p *program) checkExports() error {
	if p.code.ExportedMemories()[rewrite.GuestPrefix+exportMemory] == nil {
		return fmt.Errorf("the module must export its memory as %q", exportMemory)
	}
	functions := p.code.ExportedFunctions()
	if functions[rewrite.GuestPrefix+exportCall] == nil {
		return fmt.Errorf("the module must export the function %q", exportCall)
	}
	for _, entry := range []struct {
		name   string
		params types
	}{{exportInitialize, nil}, {exportSetup, types{i32}}, {exportCall, types{i32}}} {
		if f := functions[rewrite.GuestPrefix+entry.name]; f != nil {
			if err := (signature{params: entry.params}).check(fmt.Sprintf("export %q", entry.name), f); err != nil {
				return err
			}
		}
	}
	return nil
}
