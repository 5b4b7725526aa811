package sandbox

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
)

func TestHostAnswers(t *testing.T) {
	p := goPlugin(t)
	for want, answer := range map[string][]byte{"no answer": nil, `answer ""`: {}, `answer "yes"`: []byte("yes")} {
		host := testHost{ask: func([]byte) ([]byte, error) { return answer, nil }}
		_, err := p.Call([]byte("ask"), plenty, &host)
		if err != nil || string(host.reply) != want {
			t.Errorf("got %q and %v, want %q", host.reply, err, want)
		}
	}
}

func TestHostErrorStopsTheGuest(t *testing.T) {
	p := goPlugin(t)
	before := succeed(t, p, "state")
	missing := errors.New("missing fact")
	host := testHost{ask: func([]byte) ([]byte, error) { return nil, missing }}
	result, err := p.Call([]byte("ask"), plenty, &host)
	if err != missing || host.reply != nil || result.Fuel == 0 { //nolint:errorlint // it must be the very error
		t.Errorf("got %v, the reply %q and %d fuel", err, host.reply, result.Fuel)
	}
	if after := succeed(t, p, "state"); after != before {
		t.Errorf("the next call gave %v, not %v", after, before)
	}
}

func TestHostPanicIsNotATrap(t *testing.T) {
	host := testHost{ask: func([]byte) ([]byte, error) { panic(&Trap{Kind: ErrFault, Message: "host bug"}) }}
	_, err := goPlugin(t).Call([]byte("ask"), plenty, &host)
	if _, isTrap := errors.AsType[*Trap](err); err == nil || isTrap {
		t.Fatalf("got %#v", err)
	}
	if text := err.Error(); !strings.Contains(text, "host bug") || !strings.Contains(text, t.Name()) {
		t.Errorf("the cause or the host's stack is missing from %q", text)
	}
}

func TestStartRunsEachInitializerOnceInOrder(t *testing.T) {
	push := func(name, signature string, digit rune) sourceFunction {
		return sourceFunction{name, signature, "", fmt.Sprintf("global.get #0 i32.const %d i32.store8 #0 global.get #0 i32.const 1 i32.add global.set #0", digit)}
	}
	// The first two names are also those of the rewriter's exports.
	s := calling(replying(0, 4), push("fuel", "->", '1'), push("start", "->", 'x'), push("skep_setup", "i32 ->", '3'), push("_initialize", "->", '2'))
	s.globals, s.start = []string{"i32"}, "fuel"
	p := s.plugin(t)
	for range 2 {
		if got := succeed(t, p, "").reply; got != "123\x00" {
			t.Errorf("got %q", got)
		}
		dropIdle(t, p)
	}
}

func dropIdle(t *testing.T, p *Plugin) {
	t.Helper()
	for _, in := range p.idle {
		check(t, in.close())
	}
	p.idle = nil
}

func TestNestedCallsGetFreshInstancesAndFewAreKept(t *testing.T) {
	p := goPlugin(t)
	want := succeed(t, p, "entropy")
	depth := 0
	var nest func([]byte) ([]byte, error)
	nest = func([]byte) ([]byte, error) {
		if got := succeed(t, p, "entropy"); got != want {
			t.Errorf("at depth %d: got %v, want %v", depth, got, want)
		}
		if depth++; depth > p.maxIdle+2 {
			return nil, nil
		}
		_, err := p.Call([]byte("ask"), plenty, &testHost{ask: nest})
		return nil, err
	}
	_, err := nest(nil)
	check(t, err)
	if len(p.idle) != p.maxIdle {
		t.Errorf("%d instances are idle, want %d", len(p.idle), p.maxIdle)
	}
}

func TestConcurrentCallsAgree(t *testing.T) {
	p := goPlugin(t)
	want := succeed(t, p, "entropy")
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() {
			for range 20 {
				var host testHost
				if _, err := p.Call([]byte("panic boom"), plenty, &host); !errors.Is(err, ErrPanic) {
					t.Errorf("got %v", err)
				}
				result, err := p.Call([]byte("entropy"), plenty, &host)
				if got := (outcome{string(host.reply), result.Fuel}); err != nil || got != want {
					t.Errorf("got %v and %v, want %v", got, err, want)
				}
			}
		})
	}
	callers.Wait()
}

func TestInstanceThatWroteMuchIsNotKept(t *testing.T) {
	p := goPlugin(t)
	for _, test := range []struct {
		input string
		idle  int
	}{{"garbage 2", 1}, {"garbage 30", 0}, {"echo", 1}} {
		if succeed(t, p, test.input); len(p.idle) != test.idle {
			t.Errorf("after %q, %d instances are idle, want %d", test.input, len(p.idle), test.idle)
		}
	}
}

func TestCallsDoNotAllocate(t *testing.T) {
	p, input, answer := goPlugin(t), []byte("ask something"), []byte("this")
	host := &testHost{ask: func([]byte) ([]byte, error) { return answer, nil }}
	allocations := testing.AllocsPerRun(100, func() {
		_, err := p.Call(input, plenty, host)
		check(t, err)
	})
	if allocations != 0 {
		t.Errorf("got %v allocations a call", allocations)
	}
}

func TestCloseDuringACall(t *testing.T) {
	r := newRuntime(t, "")
	wasm := calling("i32.const 0 i32.const 0 i32.const 0 i32.const 0 call $ask drop i32.const 0 call $read" + replying(0, 4)).assemble()
	m, err := r.Compile(wasm, Options{MemoryMiB: 1})
	check(t, err)
	p := start(t, m, "")

	check(t, m.Close())
	host := testHost{ask: func([]byte) ([]byte, error) { return []byte("done"), r.Close() }}
	if _, err := p.Call(nil, plenty, &host); err != nil || string(host.reply) != "done" {
		t.Errorf("got %q and %v", host.reply, err)
	}
	if len(p.idle) != 0 || m.users != 0 {
		t.Errorf("%d instances and %d users of the module are left", len(p.idle), m.users)
	}

	_, callErr := p.Call(nil, plenty, &host)
	_, startErr := m.Start(nil, &host)
	_, compileErr := r.Compile(wasm, Options{MemoryMiB: 1})
	for _, err := range []error{callErr, startErr, compileErr} {
		if !errors.Is(err, ErrClosed) {
			t.Errorf("got %v, want %v", err, ErrClosed)
		}
	}
}

func TestAssemblyScriptAbort(t *testing.T) {
	s := calling("i32.const 4 i32.const 20 i32.const 7 i32.const 2 call $abort")
	s.imports = []sourceImport{{"env", "abort", "i32 i32 i32 i32 ->"}}
	s.data = []sourceData{{0, "\x04\x00\x00\x00n\x00o\x00"}, {16, "\x08\x00\x00\x00a\x00.\x00t\x00s\x00"}}
	_, err := s.plugin(t).Call(nil, plenty, nil)
	if got := wantTrap(t, err, ErrPanic).Error(); got != "panic: no (a.ts:7:2)" {
		t.Errorf("got %q", got)
	}
}
