package sandbox

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
)

// In each of these, a store looks as if an earlier one had marked its card.
func TestResetUndoesStoresThatSeemMarked(t *testing.T) {
	words := strings.NewReplacer(
		"STORE", "local.get #1 i64.const -1 i64.store #0",
		"MOVE", "local.get #1 i32.const 5000 i32.add local.set #1",
	)
	for name, code := range map[string]string{
		"base moved":              "STORE MOVE STORE",
		"base moved by tee":       "STORE i32.const 5000 local.tee #1 i64.const -1 i64.store #0",
		"base moved mid-store":    "local.get #1 MOVE i64.const -1 i64.store #0 STORE",
		"base moved in a loop":    "STORE loop void STORE MOVE local.get #1 i32.const 20000 i32.lt_s br_if #0 end",
		"marked in the other arm": "i32.const 0 if void STORE else STORE end",
		"marked in skipped code":  "block void i32.const 1 br_if #0 STORE end STORE",
		"base computed":           "STORE local.get #1 i32.const 5000 i32.add i64.const -1 i64.store #0",
		"base selected":           "STORE i32.const 5000 local.get #1 i32.const 1 select i64.const -1 i64.store #0",
		"base under a result":     "STORE i32.const 5000 local.get #1 i32.load #0 i32.store #0",
		"frame past the overhang": "STORE local.get #1 i64.extend_i32_u i64.const 5000 i64.add i32.wrap_i64 i64.const -1 i64.store #0",
		"past the overhang":       "i32.const 1023 local.set #1 local.get #1 i64.const -1 i64.store #250",
	} {
		p := calling(words.Replace(code)).plugin(t)
		succeed(t, p, "")
		if at := bytes.IndexByte(p.idle[0].memory.guest, 0xff); at >= 0 {
			t.Errorf("%s: byte %d was not reset", name, at)
		}
	}
}

func TestResetRestoresAllOfAGoGuestsMemory(t *testing.T) {
	p := goPlugin(t)
	in := p.idle[0]
	started := bytes.Clone(in.memory.guest)
	for _, input := range []string{`json {"Buyer":"ann"}`, "sort 5000", "garbage 3", "nest 5000", "entropy", "noisy boom", "deadlock", "spin"} {
		_, err := p.Call([]byte(input), 1_000_000, &testHost{})
		if len(p.idle) != 1 || p.idle[0] != in || !bytes.Equal(in.memory.guest, started) {
			t.Fatalf("the instance was not reset after %q, which ended with %v", input, err)
		}
	}
}

func TestHostWritesAreReset(t *testing.T) {
	p := calling(replying(5000, 3) + "i32.const 1000 call $read").plugin(t)
	succeed(t, p, strings.Repeat("x", 9000))
	if got := succeed(t, p, "").reply; got != "\x00\x00\x00" {
		t.Errorf("got %q", got)
	}
}

func TestTheLastByteIsUsableAndReset(t *testing.T) {
	p := calling(replying(smallLimit-1, 1) + `
		i32.const 0xfffff i32.const 7 i32.store8 #0
		i32.const 0x100000 i32.const 0 i32.const 0 memory.fill
		i32.const 0x100000 i32.const 0x100000 i32.const 0 memory.copy`).plugin(t)
	for range 2 {
		if got := succeed(t, p, "").reply; got != "\x00" {
			t.Errorf("got %q", got)
		}
	}
}

// A probe for accesses that share a base must reach no further than they do.
func TestAccessesFromOneBaseMayEndAtTheLimit(t *testing.T) {
	const first = "i32.const 0xffff0 local.set #1 local.get #1 i32.load8_u #0 drop "
	for access, width := range map[string]int{
		"i32.load #%d drop": 4, "i64.load #%d drop": 8, "i32.load8_u #%d drop": 1,
		"i32.const 1 i32.store8 #%d": 1, "i32.const 1 i32.store #%d": 4, "i64.const 1 i64.store #%d": 8,
	} {
		succeed(t, calling(first+"local.get #1 "+fmt.Sprintf(access, 16-width)).plugin(t), "")
	}
	succeed(t, calling(first+"i32.const 0 local.set #1 local.get #1 i32.load8_u #5000 drop").plugin(t), "")
	succeed(t, calling(first+"i32.const 0 if void local.get #1 i32.load8_u #5000 drop end").plugin(t), "")
}
