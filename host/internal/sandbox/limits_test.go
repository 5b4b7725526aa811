package sandbox

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"unsafe"

	"github.com/skephost/skep/host/internal/sandbox/rewrite"
)

func TestFaults(t *testing.T) {
	for name, code := range map[string]string{
		"load at the limit":        "i32.const 0x100000 i32.load8_u #0 drop",
		"store across the limit":   "i32.const 0xffffd i32.const 1 i32.store #0",
		"load below zero":          "i32.const -1 i32.load8_u #0 drop",
		"offset that would wrap":   "i32.const 0 i32.load8_u #0xffff0000 drop",
		"address that would wrap":  "i32.const -65536 i32.const 0 i32.store8 #0",
		"frame past the limit":     "i32.const 0xffff8 i64.extend_i32_u i64.const 8 i64.add i32.wrap_i64 i32.load8_u #0 drop",
		"frame that would wrap":    "i32.const -8 i64.extend_i32_u i64.const 16 i64.add i32.wrap_i64 i32.load8_u #0 drop",
		"second of a shared base":  "i32.const 0xffff0 local.set #1 local.get #1 i64.const 1 i64.store #0 local.get #1 i64.const 1 i64.store #9",
		"fill of the card table":   "i32.const -65536 i32.const 0 i32.const 64 memory.fill",
		"copy from the card table": "i32.const 0 i32.const -65536 i32.const 64 memory.copy",
		"copy to the card table":   "i32.const -65536 i32.const 0 i32.const 64 memory.copy",
		"fill of everything":       "i32.const 0 i32.const 0 i32.const -1 memory.fill",
		"empty fill past the end":  "i32.const 0x100001 i32.const 0 i32.const 0 memory.fill",
		"division by zero":         "i32.const 1 i32.const 0 i32.div_u drop",
		"call outside the table":   "i32.const 9 call_indirect <->> #0",
		"read past the limit":      "i32.const 0xffffe call $read",
		"host pointer":             replying(smallLimit-1, 2),
		"host length":              replying(1, -1),
	} {
		t.Run(name, func(t *testing.T) {
			_, err := calling(code).plugin(t).Call([]byte("input"), plenty, &testHost{})
			if trap := wantTrap(t, err, ErrFault); !strings.Contains(trap.Stack, "skep_call") {
				t.Errorf("got the stack %q", trap.Stack)
			}
		})
	}
}

// If a figure here changes, so must MeterVersion.
func TestFuelPrices(t *testing.T) {
	if MeterVersion != 1 {
		t.Fatal("these prices are those of version 1")
	}
	for name, test := range map[string]struct {
		code string
		want int64
	}{
		"entry":     {"", 1},
		"call":      {"call $leaf call $leaf", 3},
		"loop":      {"i32.const 100 local.set #1 loop void" + countDown, 101},
		"only loop": {"local.get #0 local.set #1 loop void" + countDown, 128},
		"long path": {strings.Repeat("nop ", 1000), 4},
		"branches":  {strings.Repeat("block void br #0 end ", 400), 4},
		"fill":      {"i32.const 0 i32.const 0 i32.const 6400 memory.fill", 102},
		"host call": {replying(0, 640), 21},
		"priced":    {"i32.const 0 i32.const 0 i32.const 0 i32.const 64 call $ask drop", 1012},
		"read":      {"i32.const 0 call $read", 13},
		"yields":    {"i32.const 50000 local.set #1 loop void" + countDown, 50_001},
	} {
		t.Run(name, func(t *testing.T) {
			wasm := calling(test.code, sourceFunction{"leaf", "->", "", ""}).assemble()
			m, err := newRuntime(t, "").Compile(wasm, Options{MemoryMiB: 1, Prices: map[string]int64{"ask": 1000}})
			check(t, err)
			p, input := start(t, m, ""), make([]byte, 128)
			if result, err := p.Call(input, test.want, &testHost{}); err != nil || result.Fuel != test.want {
				t.Errorf("used %d fuel, want %d: %v", result.Fuel, test.want, err)
			}
			if result, err := p.Call(input, test.want-1, &testHost{}); !errors.Is(err, ErrOutOfFuel) || result.Fuel != test.want-1 {
				t.Errorf("one unit short: used %d fuel: %v", result.Fuel, err)
			}
		})
	}
}

func TestEndlessGuestsRunOutOfFuel(t *testing.T) {
	for name, code := range map[string]string{
		"loop":       "loop void br #0 end",
		"dispatcher": "loop void block void local.get #1 br_table #0 #0 end i32.const 0 local.set #1 br #0 end",
		"br_table":   "loop void block void local.get #1 br_table #0 #1 end end",
		"call tree":  "i32.const 60 call $fork",
	} {
		fork := sourceFunction{"fork", "i32 ->", "", "local.get #0 if void" + strings.Repeat(" local.get #0 i32.const 1 i32.sub call $fork", 2) + " end"}
		if _, err := calling(code, fork).plugin(t).Call(nil, 100_000, nil); !errors.Is(err, ErrOutOfFuel) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestHostIsNotCalledOnCredit(t *testing.T) {
	var host testHost
	_, err := calling(replying(0, 1)).plugin(t).Call(nil, hostCallPrice, &host)
	if !errors.Is(err, ErrOutOfFuel) || host.reply != nil {
		t.Errorf("got %v, and the host saw %q", err, host.reply)
	}
}

// The sandbox's own count must stop a recursion, since the depth at which the
// native stack ends differs between machines.
func TestDepthLimitComesBeforeTheNativeStackEnds(t *testing.T) {
	const values = 2000
	var locals, fill, merge, use strings.Builder
	for i := 1; i <= values; i++ {
		locals.WriteString("i64 ")
		fmt.Fprintf(&fill, "i32.const 0 i64.load #%d local.set #%d ", i, i)
		fmt.Fprintf(&use, "i32.const 0 local.get #%d i64.store #0 ", i)
	}
	for range 20 {
		merge.WriteString("local.get #0 if void ")
		for i := 1; i <= 50; i++ {
			fmt.Fprintf(&merge, "local.get #%d local.set #%d ", i+1, i)
		}
		merge.WriteString("end i32.const 0 call $read ")
	}
	const recurse = " local.get #0 call $deep "
	for name, deep := range map[string]sourceFunction{
		"small frame": {code: recurse},
		"indirect":    {code: "local.get #0 i32.const 1 call_indirect <i32,->> #0"},
		"locals":      {locals: locals.String(), code: fill.String() + recurse + use.String()},
		"merges":      {locals: locals.String(), code: merge.String() + recurse + use.String()},
		"operands":    {code: strings.Repeat("i32.const 0 i64.load #0 ", values) + recurse + strings.Repeat("i64.add ", values-1) + "global.set #0"},
	} {
		t.Run(name, func(t *testing.T) {
			deep.name, deep.signature = "deep", "i32 ->"
			s := calling(recurse, deep)
			s.globals = []string{"i64"}
			in := s.plugin(t).idle[0]
			if _, err := in.run(in.call, nil, plenty, nil); !errors.Is(err, ErrTooDeep) || !in.tooDeep() {
				t.Errorf("got %v, with %d bytes of the budget left", err, int32(in.stack.Get()))
			}
		})
	}
}

func TestEveryWayOutGivesTheFrameBack(t *testing.T) {
	for _, exit := range []string{"", "return", "br #0", "block void br #1 end", "i32.const 1 br_if #0", "i32.const 0 br_table #0 #0"} {
		leave := sourceFunction{"leave", "->", "", "call $leaf " + exit}
		p := calling("i32.const 100000 local.set #1 loop void call $leave"+countDown, leave, sourceFunction{"leaf", "->", "", ""}).plugin(t)
		if _, err := p.Call(nil, plenty, nil); err != nil {
			t.Errorf("%q: %v", exit, err)
		}
	}
}

func TestRefusedGrowthMakesAnAbortOutOfMemory(t *testing.T) {
	p := calling("local.get #0 memory.grow drop unreachable").plugin(t)
	for pages, kind := range map[int]error{15: ErrPanic, 16: ErrOutOfMemory, 0: ErrPanic} {
		if _, err := p.Call(make([]byte, pages), plenty, nil); !errors.Is(err, kind) {
			t.Errorf("growing by %d pages: got %v, want %v", pages, err, kind)
		}
	}
	if _, err := p.Call(make([]byte, smallLimit+1), plenty, nil); !errors.Is(err, ErrOutOfMemory) {
		t.Errorf("an input over the limit: got %v", err)
	}
}

func TestNaNsAreCanonical(t *testing.T) {
	p := calling(`
		i32.const 0 i32.const 64 f64.load #0 i32.const 64 f64.load #0 f64.div f64.store #0
		i32.const 8 f32.const x0100a0ff i32.const 64 f32.load #0 f32.add f32.store #0` + replying(0, 12)).plugin(t)
	if got := fmt.Sprintf("%x", succeed(t, p, "").reply); got != "000000000000f87f0000c07f" {
		t.Errorf("got %s", got)
	}
}

// The yield leans on wazero doing memory.grow in Go. The guest here spins until
// a garbage collection has finished, which without the yield would wait for the
// guest to run out of fuel.
func TestSpinningGuestLetsTheCollectorRun(t *testing.T) {
	p := calling("loop void i32.const 4 i32.const 1 i32.store #0 i32.const 0 i32.load #0 i32.eqz br_if #0 end").plugin(t)
	words := (*[2]atomic.Uint32)(unsafe.Pointer(&p.idle[0].memory.guest[0]))
	collected, spinning := &words[0], &words[1]
	done := make(chan struct{})
	go func() {
		defer close(done)
		for spinning.Load() == 0 {
			runtime.Gosched()
		}
		runtime.GC()
		collected.Store(1)
	}()
	_, err := p.Call(nil, 500_000*rewrite.YieldInterval, &testHost{})
	spinning.Store(1) // the reset has cleared it
	<-done
	check(t, err)
}
