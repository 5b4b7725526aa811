package sandbox

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/skephost/skep/host/internal/sandbox/rewrite"
)

// FuzzRewrite runs a generated module in the sandbox and, as it is, in wazero's
// interpreter. They must agree, and a reset must undo all that the call did.
func FuzzRewrite(f *testing.F) {
	for seed := range uint64(200) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		reference := instantiateUnchanged(t, generate(seed, true))
		p, err := generate(seed, false).compile(t).Start([]byte("s"), nil)
		if !sameEnd(t, err, reference, "skep_setup", 1) {
			return
		}
		first := p.idle[0]
		started := stateOf(first)
		sameState(t, "after setup", started, referenceState(reference))

		input := make([]byte, seed%7)
		result, err := first.run(first.call, input, plenty, nil)
		sameEnd(t, err, reference, "skep_call", len(input))
		sameState(t, "after the call", stateOf(first), referenceState(reference))

		// Running out of fuel stops the call at yet another point.
		for _, fuel := range []int64{result.Fuel / 2, result.Fuel - 1} {
			wantReset(t, p, first, started)
			if _, err := first.run(first.call, input, fuel, nil); !errors.Is(err, ErrOutOfFuel) {
				t.Fatalf("with %d fuel of the %d needed: got %v", fuel, result.Fuel, err)
			}
		}
		wantReset(t, p, first, started)

		second, err := p.module.newInstance()
		check(t, err)
		defer second.close()
		p.snapshot.load(second)
		sameState(t, "in a new instance", stateOf(second), started)
		if again, err := second.run(second.call, input, result.Fuel, nil); errors.Is(err, ErrOutOfFuel) || again.Fuel != result.Fuel {
			t.Fatalf("a new instance used %d fuel, not %d: %v", again.Fuel, result.Fuel, err)
		}
		sameState(t, "after the call in a new instance", stateOf(second), referenceState(reference))
	})
}

func instantiateUnchanged(t *testing.T, s source) api.Module {
	config := wazero.NewRuntimeConfigInterpreter().WithMemoryLimitPages(smallLimit / rewrite.PageSize)
	r := wazero.NewRuntimeWithConfig(t.Context(), config)
	t.Cleanup(func() { check(t, r.Close(t.Context())) })
	m, err := r.Instantiate(t.Context(), s.assemble())
	check(t, err)
	return m
}

// sameEnd calls the reference, wants it to end as the sandbox did, and reports
// whether that was well.
func sameEnd(t *testing.T, got error, reference api.Module, export string, length int) bool {
	t.Helper()
	_, want := reference.ExportedFunction(export).Call(t.Context(), uint64(length))
	if want == nil {
		check(t, got)
	} else if message := wantTrap(t, got, ErrFault).Message; !strings.Contains(want.Error(), message) {
		t.Fatalf("%s: got %v, want %v", export, got, want)
	}
	return want == nil
}

// A state is all that a generated module can see.
type state struct {
	memory  []byte
	pages   uint32
	globals []uint64
}

func stateOf(in *instance) state {
	s := state{memory: bytes.Clone(in.memory.guest), pages: uint32(in.pages.Get())}
	for _, g := range in.globals[:len(generatedGlobals)] {
		s.globals = append(s.globals, valueOf(g))
	}
	return s
}

func referenceState(m api.Module) state {
	s := state{memory: make([]byte, smallLimit), pages: m.Memory().Size() / rewrite.PageSize}
	memory, _ := m.Memory().Read(0, m.Memory().Size())
	copy(s.memory, memory)
	for i := range generatedGlobals {
		s.globals = append(s.globals, valueOf(m.ExportedGlobal("g"+strconv.Itoa(i))))
	}
	return s
}

func valueOf(g api.Global) uint64 {
	if g.Type() == api.ValueTypeI32 || g.Type() == api.ValueTypeF32 {
		return uint64(uint32(g.Get()))
	}
	return g.Get()
}

func sameState(t *testing.T, when string, got, want state) {
	t.Helper()
	if got.pages != want.pages || !slices.Equal(got.globals, want.globals) {
		t.Fatalf("%s: got %d pages and globals %x, want %d and %x", when, got.pages, got.globals, want.pages, want.globals)
	}
	if !bytes.Equal(got.memory, want.memory) {
		at := 0
		for got.memory[at] == want.memory[at] {
			at++
		}
		t.Fatalf("%s: byte %d is %#x, want %#x", when, at, got.memory[at], want.memory[at])
	}
}

func wantReset(t *testing.T, p *Plugin, in *instance, started state) {
	t.Helper()
	if !p.snapshot.reset(in) {
		t.Fatal("the instance was not reset")
	}
	sameState(t, "after a reset", stateOf(in), started)
	table := in.memory.mapping[:rewrite.GuestBase(len(in.memory.guest))]
	if bytes.Count(table, []byte{0}) != len(table) {
		t.Fatal("a reset left marks in the card table")
	}
}

// FuzzCompile feeds the sandbox damaged modules. It must refuse them or run
// them, and never find fault with its own rewriting.
func FuzzCompile(f *testing.F) {
	f.Add([]byte("garbage"))
	f.Add(calling("i32.const 0 call $read i32.const 9 i64.const 1 i64.store #300" + replying(0, 4)).assemble())
	f.Add(calling("loop void block void local.get #1 br_table #1 #0 #0 end i32.const 1 local.set #1 br #0 end").assemble())
	f.Add(calling("i32.const 1 i32.const 2 i32.const 999 memory.fill local.get #0 i32.const 0 call_indirect <i32,->> #0").assemble())
	f.Add(generate(3, false).assemble())
	f.Fuzz(func(t *testing.T, wasm []byte) {
		_, importsErr := Imports(wasm)
		m, err := newRuntime(t, "").Compile(wasm, Options{MemoryMiB: smallLimit >> 20})
		if err != nil {
			if strings.HasPrefix(err.Error(), "compile module") {
				t.Fatalf("a valid module was rewritten into an invalid one: %v", err)
			}
			return
		}
		check(t, importsErr)

		// The initializers are skipped, since they have fuel for seconds.
		in, err := m.newInstance()
		check(t, err)
		defer in.close()
		snapshot, before := takeSnapshot(in), bytes.Clone(in.memory.guest)
		if _, err := in.run(in.call, []byte("input"), 10_000, &testHost{}); err != nil {
			if _, ok := errors.AsType[*Trap](err); !ok {
				t.Fatalf("got %v, want a trap", err)
			}
		}
		if !snapshot.reset(in) || !bytes.Equal(in.memory.guest, before) {
			t.Fatal("the reset left memory changed")
		}
	})
}
