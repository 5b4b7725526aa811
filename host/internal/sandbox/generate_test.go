package sandbox

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/skephost/skep/host/internal/sandbox/rewrite"
)

// A generator writes random modules that are valid and always end.
//
// Every function takes an i32 and has the locals below. Global 0 counts down
// the backward jumps that a call may still make, and a function calls only
// those after it.
type generator struct {
	*rand.Rand
	// exactNaNs spells out the canonical NaNs that the sandbox gives by itself.
	exactNaNs bool

	out      strings.Builder
	size     int // bytes of initial memory
	function int
	labels   []bool // for each enclosing label, whether any code may branch to it
}

const (
	generatedFunctions = 4
	generatedLocals    = "i32 i64 i64 f32 f64 i32 i32 i64 i32 f32 f64"

	localPC       = 7
	localBase64   = 8 // these two hold addresses
	localBase32   = 9
	localSpareF32 = 10
	localSpareF64 = 11
)

var (
	valueTypes       = []string{"i32", "i64", "f32", "f64"}
	localsOf         = map[string][]int{"i32": {0, 1, 6}, "i64": {2, 3}, "f32": {4}, "f64": {5}}
	generatedGlobals = []string{"i32", "i32", "i64", "f32", "f64"}
	globalOf         = map[string]int{"i32": 1, "i64": 2, "f32": 3, "f64": 4}
	storesOf         = map[string][]string{
		"i32": {"i32.store", "i32.store8", "i32.store16"},
		"i64": {"i64.store", "i64.store8", "i64.store16", "i64.store32"},
		"f32": {"f32.store"}, "f64": {"f64.store"},
	}
)

// An operators is a range of opcodes with the same operands.
type operators struct {
	first, last int
	operands    string
	makesNaN    bool
}

// operatorsOf leaves out those that trap, or few modules would get far.
var operatorsOf = map[string][]operators{
	"i32": {
		{0x45, 0x45, "i32", false}, {0x46, 0x4f, "i32 i32", false}, {0x50, 0x50, "i64", false}, {0x51, 0x5a, "i64 i64", false},
		{0x5b, 0x60, "f32 f32", false}, {0x61, 0x66, "f64 f64", false}, {0x67, 0x69, "i32", false}, {0x6a, 0x6c, "i32 i32", false},
		{0x71, 0x78, "i32 i32", false}, {0xa7, 0xa7, "i64", false}, {0xbc, 0xbc, "f32", false}, {0xc0, 0xc1, "i32", false},
		{0xfc00, 0xfc01, "f32", false}, {0xfc02, 0xfc03, "f64", false},
	},
	"i64": {
		{0x79, 0x7b, "i64", false}, {0x7c, 0x7e, "i64 i64", false}, {0x83, 0x8a, "i64 i64", false}, {0xac, 0xad, "i32", false},
		{0xbd, 0xbd, "f64", false}, {0xc2, 0xc4, "i64", false}, {0xfc04, 0xfc05, "f32", false}, {0xfc06, 0xfc07, "f64", false},
	},
	"f32": {
		{0x8b, 0x8c, "f32", false}, {0x8d, 0x91, "f32", true}, {0x92, 0x97, "f32 f32", true}, {0x98, 0x98, "f32 f32", false},
		{0xb2, 0xb3, "i32", false}, {0xb4, 0xb5, "i64", false}, {0xb6, 0xb6, "f64", true}, {0xbe, 0xbe, "i32", false},
	},
	"f64": {
		{0x99, 0x9a, "f64", false}, {0x9b, 0x9f, "f64", true}, {0xa0, 0xa5, "f64 f64", true}, {0xa6, 0xa6, "f64 f64", false},
		{0xb7, 0xb8, "i32", false}, {0xb9, 0xba, "i64", false}, {0xbb, 0xbb, "f32", true}, {0xbf, 0xbf, "i64", false},
	},
}

func generate(seed uint64, exactNaNs bool) source {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), exactNaNs: exactNaNs}
	pages := pick(g, 4, smallLimit/rewrite.PageSize)
	g.size = pages * rewrite.PageSize
	const entry = "i32.const 40 global.set #0 local.get #0 call $f0 global.set #2 global.set #1"
	s := source{
		pages: pages, maxPages: pick(g, 0, pages, smallLimit/rewrite.PageSize),
		globals:   generatedGlobals,
		data:      []sourceData{{g.IntN(40), "one"}, {g.IntN(80), "two"}, {20 + g.IntN(200), strings.Repeat("data", 700)}, {g.size - 4, "last"}},
		functions: []sourceFunction{{"skep_setup", "i32 ->", "", entry}, {"skep_call", "i32 ->", "", entry}},
	}
	for g.function = range generatedFunctions {
		g.out.Reset()
		g.statements(3)
		g.results()
		s.functions = append(s.functions, sourceFunction{"f" + strconv.Itoa(g.function), "i32 -> i32 i64", generatedLocals, g.out.String()})
	}
	return s
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) emit(format string, args ...any) { fmt.Fprintf(&g.out, format+" ", args...) }

func (g *generator) results() {
	g.value("i32", 1)
	g.value("i64", 1)
}

func (g *generator) open(header string, branchable bool) {
	g.emit("%s", header)
	g.labels = append(g.labels, branchable)
}

func (g *generator) end() {
	g.emit("end")
	g.labels = g.labels[:len(g.labels)-1]
}

func (g *generator) statements(depth int) {
	for range 1 + g.IntN(3+2*depth) {
		if depth > 0 && g.oneIn(3) {
			pick(g, g.block, g.conditional, g.loop, g.dispatcher)(depth - 1)
		} else {
			pick(g, g.store, g.store, g.store, g.store, g.rebase, g.assign, g.assign, g.bulk, g.call, g.branch)()
		}
	}
}

func (g *generator) block(depth int) {
	g.open("block void", true)
	g.statements(depth)
	g.end()
}

func (g *generator) conditional(depth int) {
	g.condition()
	g.open("if void", true)
	g.statements(depth)
	if g.oneIn(2) {
		g.emit("else")
		g.statements(depth)
	}
	g.end()
}

func (g *generator) condition() {
	g.value("i32", 2)
	g.emit("i32.const 1 i32.and")
}

// mayRepeat is true only so many times in a call.
func (g *generator) mayRepeat() {
	g.emit("i32.const 0 global.get #0 i32.const 1 i32.sub global.set #0 global.get #0 i32.lt_s")
}

func (g *generator) loop(depth int) {
	g.open("loop void", false)
	g.statements(depth)
	g.mayRepeat()
	g.condition()
	g.emit("i32.and br_if #0")
	g.end()
}

// dispatcher imitates the Go compiler's jumps, with some near misses.
func (g *generator) dispatcher(depth int) {
	blocks, entries := 1+g.IntN(4), 1+g.IntN(5)
	g.emit("i32.const %d local.set #%d", g.IntN(entries), localPC)
	g.open("block void", true)
	g.open("loop void", false)
	loop := len(g.labels)
	for range blocks {
		g.open("block void", true)
	}
	g.emit("local.get #%d br_table #%d", localPC, entries-1)
	for range entries {
		g.emit("#%d", pick(g, g.IntN(blocks), g.IntN(blocks), g.IntN(blocks), blocks+1))
	}
	for range blocks {
		g.end()
		g.statements(depth)
		g.mayRepeat()
		g.open("if void", true)
		g.emit("i32.const %d local.set #%d", g.IntN(entries+2)-1, pick(g, localPC, localPC, localPC, 1))
		g.emit("br #%d", len(g.labels)-loop+pick(g, 0, 0, 0, 1))
		g.end()
	}
	g.end()
	g.end()
}

func (g *generator) branch() {
	label := g.IntN(len(g.labels) + 1)
	switch {
	case label == len(g.labels) && g.oneIn(2):
		g.results()
		g.condition()
		g.emit("br_if #%d drop drop", label)
	case label == len(g.labels):
		g.condition()
		g.open("if void", false)
		g.results()
		g.emit("return")
		g.end()
	case g.labels[len(g.labels)-1-label]:
		g.condition()
		g.emit("br_if #%d", label)
	}
}

func (g *generator) call() {
	if g.function+1 == generatedFunctions {
		return
	}
	callee := g.function + 1 + g.IntN(generatedFunctions-g.function-1)
	g.value("i32", 1)
	if g.oneIn(2) {
		g.emit("call $f%d", callee)
	} else {
		g.emit("i32.const %d call_indirect <i32,->,i32,i64> x8080808000", callee+2) // the table's index, padded as LLVM does
	}
	g.emit("block <i32,i64,->,i32> local.set #2 end local.set #1")
}

func (g *generator) assign() {
	typ := pick(g, valueTypes...)
	g.value(typ, 3)
	if g.oneIn(2) {
		g.emit("local.set #%d", pick(g, localsOf[typ]...))
	} else {
		g.emit("global.set #%d", globalOf[typ])
	}
}

// roomy is an address with room after it for any ordinary offset or length.
func (g *generator) roomy() {
	if g.oneIn(2) {
		g.emit("i32.const %d", (1+g.IntN(100))*rewrite.CardSize-g.IntN(10))
	} else {
		g.value("i32", 1)
		g.emit("i32.const 0x1ffff i32.and")
	}
}

func (g *generator) rebase() {
	if g.roomy(); g.oneIn(2) {
		g.emit("local.set #%d", localBase32)
	} else {
		g.emit("i64.extend_i32_u local.set #%d", localBase64)
	}
}

// address emits an address, and gives an offset or a length to go with it. None
// lies between the memory's size and its limit, where the sandbox does not trap.
func (g *generator) address() (offset int) {
	switch {
	case g.oneIn(400):
		g.emit("i32.const %d", pick(g, smallLimit+1, -1, -8, -rewrite.PageSize, -1<<31))
		return pick(g, 0, 0, 8, rewrite.PageSize)
	case g.oneIn(200) && g.size == smallLimit:
		g.emit("i32.const %d", smallLimit-g.IntN(8))
		return g.IntN(2)
	case g.oneIn(600):
		g.roomy()
		return pick(g, smallLimit+1, 1<<31, 1<<32-1, 1<<32-rewrite.PageSize)
	case g.oneIn(30):
		g.emit("i32.const %d", g.size-16)
		return g.IntN(9)
	}
	switch g.IntN(8) {
	case 3, 4:
		g.emit("local.get #%d i64.extend_i32_u i64.const %d i64.add i32.wrap_i64", localBase32, pick(g, 0, 8, g.IntN(2*rewrite.CardOverhang)))
	case 5:
		g.emit("local.get #%d i32.wrap_i64", localBase64)
	case 0:
		g.roomy()
	case 1:
		g.roomy()
		g.emit("local.tee #%d", localBase32)
	case 2:
		g.emit("local.get #%d i32.wrap_i64", localBase64)
	default:
		g.emit("local.get #%d", localBase32)
	}
	return pick(g, 0, g.IntN(64), rewrite.CardOverhang-12+g.IntN(16), g.IntN(5000))
}

func (g *generator) store() {
	typ, offset := pick(g, valueTypes...), g.address()
	if g.oneIn(6) {
		g.rebase()
	}
	g.value(typ, 2)
	g.emit("%s #%d", pick(g, storesOf[typ]...), offset)
}

func (g *generator) bulk() {
	length, name := g.address(), "memory.fill"
	if g.oneIn(2) {
		g.value("i32", 1)
	} else {
		length, name = min(length, g.address()), "memory.copy"
	}
	g.emit("i32.const %d %s", int32(length), name)
}

func (g *generator) value(typ string, depth int) {
	if depth == 0 {
		g.leaf(typ)
		return
	}
	switch g.IntN(12) {
	case 0:
		g.emit("%s.load #%d", typ, g.address())
	case 1:
		g.value(typ, depth-1)
		g.value(typ, depth-1)
		g.value("i32", depth-1)
		g.emit("%s", pick(g, "select", "x1c01 "+typ))
	case 2:
		g.open("block "+typ, false)
		g.value(typ, depth-1)
		g.emit("local.tee #%d", pick(g, localsOf[typ]...))
		g.end()
	case 3, 4:
		g.leaf(typ)
	default:
		g.operator(typ, depth)
	}
}

func (g *generator) operator(typ string, depth int) {
	o := pick(g, operatorsOf[typ]...)
	for operand := range strings.FieldsSeq(o.operands) {
		g.value(operand, depth-1)
	}
	g.emit("x%02x", o.first+g.IntN(o.last-o.first+1))
	if o.makesNaN && g.exactNaNs {
		spare, nan := localSpareF32, "x0000c07f"
		if typ == "f64" {
			spare, nan = localSpareF64, "x000000000000f87f"
		}
		g.emit("local.tee #%[1]d %[2]s.const %[3]s local.get #%[1]d local.get #%[1]d %[2]s.eq select", spare, typ, nan)
	}
}

func (g *generator) leaf(typ string) {
	switch {
	case g.oneIn(3):
		g.emit("local.get #%d", pick(g, localsOf[typ]...))
	case g.oneIn(4):
		g.emit("global.get #%d", globalOf[typ])
	case typ == "i32" && g.oneIn(10):
		g.emit("%s", pick(g, "memory.size", fmt.Sprintf("i32.const %d memory.grow", pick(g, 0, 1, 5, 13, -1))))
	case typ == "i32":
		g.emit("i32.const %d", int32(g.Uint32())>>g.IntN(32))
	case typ == "i64":
		g.emit("i64.const %d", int64(g.Uint64())>>g.IntN(64))
	case typ == "f32":
		g.emit("f32.const x%08x", pick(g, g.Uint32(), g.Uint32(), 0, 0x0000807f, 0x0100a0ff))
	default:
		g.emit("f64.const x%016x", pick(g, g.Uint64(), g.Uint64(), 0, 0x000000000000f07f, 0x010000000000f4ff))
	}
}
