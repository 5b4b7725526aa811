// Package rewrite turns an untrusted WebAssembly module into one that meters
// itself, computes the same bits on every machine and records what it writes.
//
// The module is parsed strictly, encoded again and validated before anything is
// added to it. So the validator and the passes see the same instructions, and
// the guest cannot name a global, local, function or label of the rewriter's.
// Whatever the passes do not understand is refused.
package rewrite

import (
	"fmt"
	"slices"
	"strconv"
)

// Version changes whenever the same module would be rewritten differently or
// charged different fuel.
const Version = 1

// MaxMemory is the largest memory limit. It keeps every valid address, once
// moved past the card table, below 2³¹.
const MaxMemory = 1 << 30

// The exports of a rewritten module. The guest's own functions and memory keep
// their names behind GuestPrefix, so none can clash with these.
const (
	GuestPrefix = "guest:"

	// StartExport is the guest's start function, which no longer runs by itself.
	StartExport = "start"
	// FuelExport is an i64, the fuel left before the next yield.
	FuelExport = "fuel"
	// ReserveExport is an i64, the fuel left after that. The guest traps when
	// the sum of the two is negative.
	ReserveExport = "reserve"
	// StackExport is an i32, negative once the guest has called too deep.
	StackExport = "stack"
	// PagesExport is an i32, the memory size that the guest sees.
	PagesExport = "pages"
	// StarvedExport is an i32, 1 if the latest memory.grow was refused.
	StarvedExport = "starved"
)

// StateExport names the nth of the globals that a snapshot must hold. They are
// numbered from zero without gaps.
func StateExport(n int) string { return "state" + strconv.Itoa(n) }

// Rewrite validates wasm and returns its instrumented form, in which the guest
// has memoryLimit bytes of memory: a whole number of pages, at most MaxMemory.
func Rewrite(wasm []byte, memoryLimit int) ([]byte, error) {
	if memoryLimit <= 0 || memoryLimit > MaxMemory || memoryLimit%PageSize != 0 {
		return nil, fmt.Errorf("a memory limit of %d bytes is out of range", memoryLimit)
	}
	m, err := parse(wasm)
	if err != nil {
		return nil, err
	}
	if needed := int64(m.memory.min) * PageSize; needed > int64(memoryLimit) {
		return nil, fmt.Errorf("the module starts with %d KiB of memory, over its limit of %d KiB", needed>>10, memoryLimit>>10)
	}
	if err := validate(m.encode()); err != nil {
		return nil, err
	}

	w := &rewriter{module: m, limit: int64(memoryLimit), base: int64(GuestBase(memoryLimit))}
	guestFunctions := len(m.functions)
	w.addGlobals()
	w.addHelpers()
	for i := range guestFunctions {
		w.instrument(&m.functions[i])
	}
	w.moveMemory()
	return m.encode(), nil
}

// A rewriter changes one module. All that it adds is appended, so none of the
// guest's indices move.
type rewriter struct {
	*module
	limit int64 // bytes of guest memory
	base  int64 // the real address of the guest's address 0

	fuel, reserve, stack, pages, starved int64 // globals
	refuel, grow, copy, fill             int64 // functions
}

func (w *rewriter) instrument(f *function) {
	code := decodeCode(newReader(f.code))
	locals := len(w.types[f.typ].params) + len(f.locals)
	frame := w.frameSize(code, locals)
	temps := addTemporaries(f, locals)

	code = threadJumps(code)
	code = w.chargeFuel(code, locals)
	code = canonicalizeNaNs(code, temps)
	code = foldFrameOffsets(code)
	code = shareBoundsChecks(code, temps)
	code = w.markStores(code, temps)
	code = w.redirectMemoryOps(code)
	code = w.limitDepth(code, frame, w.types[f.typ].results)
	f.code = encodeCode(code)
}

// addGlobals adds the rewriter's globals and settles the module's exports.
func (w *rewriter) addGlobals() {
	guestExports := w.exports
	w.exports = nil
	for _, e := range guestExports {
		if e.kind == kindFunction || e.kind == kindMemory {
			w.exports = append(w.exports, export{GuestPrefix + e.name, e.kind, e.index})
		}
	}
	if w.start != nil {
		w.exports = append(w.exports, export{StartExport, kindFunction, *w.start})
		w.start = nil
	}

	w.stack = w.addGlobal(StackExport, i32, i32Const(stackBudget))
	w.pages = w.addGlobal(PagesExport, i32, i32Const(int64(w.memory.min)))
	w.starved = w.addGlobal(StarvedExport, i32, i32Const(0))
	state := 0
	for index, g := range w.globals {
		if g.mutable {
			w.exports = append(w.exports, export{StateExport(state), kindGlobal, uint32(index)})
			state++
		}
	}
	w.fuel = w.addGlobal(FuelExport, i64, i64Const(0))
	w.reserve = w.addGlobal(ReserveExport, i64, i64Const(0))
}

func (w *rewriter) addGlobal(name string, typ valueType, initial instruction) int64 {
	index := len(w.globals)
	w.globals = append(w.globals, global{typ: typ, mutable: true, initial: initial})
	w.exports = append(w.exports, export{name, kindGlobal, uint32(index)})
	return int64(index)
}

func (w *rewriter) addHelpers() {
	bulk := signature{params: []valueType{i32, i32, i32}}
	w.refuel = w.addFunction("refuel", signature{}, w.refuelCode())
	w.grow = w.addFunction("memory.grow", signature{[]valueType{i32}, []valueType{i32}}, w.growCode())
	w.copy = w.addFunction("memory.copy", bulk, w.bulkCode(opMemoryCopy))
	w.fill = w.addFunction("memory.fill", bulk, w.bulkCode(opMemoryFill))
}

func (w *rewriter) addFunction(name string, s signature, code []instruction) int64 {
	index := len(w.imports) + len(w.functions)
	w.functions = append(w.functions, function{typ: w.typeIndex(s), code: encodeCode(append(code, op(opEnd)))})
	w.names = append(w.names, functionName{uint32(index), name})
	return int64(index)
}

// temporaries are locals for the passes. None holds a value across a branch or a call.
type temporaries struct {
	address   int64
	value     map[valueType]int64
	firstBase int64 // of maxSharedBases
}

const maxSharedBases = 16

func addTemporaries(f *function, locals int) temporaries {
	first := int64(locals)
	f.locals = append(f.locals, i32, i32, i64, f32, f64)
	f.locals = append(f.locals, slices.Repeat([]valueType{i32}, maxSharedBases)...)
	return temporaries{first, map[valueType]int64{i32: first + 1, i64: first + 2, f32: first + 3, f64: first + 4}, first + 5}
}
