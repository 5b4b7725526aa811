package rewrite

import (
	"cmp"
	"slices"
)

// The real memory has a fixed size, and holds the card table followed by the
// guest's memory:
//
//	0            GuestBase                       GuestBase + limit
//	| card table | guest memory                  |
//
// GuestBase is added to the offset of every load and store. That sum cannot
// wrap, so the guest has no address for the table, and past its limit it meets
// the end of the real memory.
const (
	// PageSize is the unit of WebAssembly memory.
	PageSize = 64 << 10
	// CardSize is how many bytes of guest memory share a byte of the card table.
	// That byte becomes Marked when any of them is written.
	CardSize = 1 << cardShift
	// CardOverhang is how far past its own bytes a marked card may have been written.
	CardOverhang = 256
	// Marked is the value of a marked card; the others are zero.
	Marked = 1

	cardShift = 10
)

// GuestBase is the real address of the guest's address 0.
func GuestBase(memoryLimit int) int {
	return (memoryLimit/CardSize + PageSize - 1) / PageSize * PageSize
}

// moveMemory fixes the memory's size and moves the data past the card table.
func (w *rewriter) moveMemory() {
	pages := uint32((w.base + w.limit) / PageSize)
	w.memory = &limits{min: pages, max: &pages}
	w.data = joinSegments(w.data)
	for i := range w.data {
		w.data[i].offset += uint32(w.base)
	}
}

// joinSegments fills small gaps between data segments. Go emits tens of
// thousands, and wazero spends more on each than on copying its bytes.
func joinSegments(segments []dataSegment) []dataSegment {
	const maxGap = 64
	var joined []dataSegment
	end := uint32(0)
	byOffset := func(a, b dataSegment) int { return cmp.Compare(a.offset, b.offset) }
	for _, s := range slices.SortedStableFunc(slices.Values(segments), byOffset) {
		if s.offset < end {
			return segments // they overlap, so their order matters
		}
		if gap := s.offset - end; len(joined) > 0 && gap <= maxGap {
			last := &joined[len(joined)-1]
			last.bytes = append(append(last.bytes, make([]byte, gap)...), s.bytes...)
		} else {
			joined = append(joined, dataSegment{s.offset, slices.Clone(s.bytes)})
		}
		end = s.offset + uint32(len(s.bytes))
	}
	return joined
}

// redirectMemoryOps replaces the instructions that work on memory as a whole.
func (w *rewriter) redirectMemoryOps(code []instruction) []instruction {
	for i, in := range code {
		switch in.op {
		case opMemorySize:
			code[i] = globalGet(w.pages)
		case opMemoryGrow:
			code[i] = with(opCall, w.grow)
		case opMemoryCopy:
			code[i] = with(opCall, w.copy)
		case opMemoryFill:
			code[i] = with(opCall, w.fill)
		}
	}
	return code
}

// growCode is memory.grow on a counter, which unlike real memory can be reset.
func (w *rewriter) growCode() []instruction {
	const delta = 0
	maxPages := w.limit / PageSize
	if w.memory.max != nil {
		maxPages = min(maxPages, int64(*w.memory.max))
	}
	return slices.Concat(
		[]instruction{
			localGet(delta), i32Const(maxPages), globalGet(w.pages), op(opI32Sub), op(opI32GtU), globalSet(w.starved),
			globalGet(w.starved),
		},
		ifThen(i32Const(-1), op(opReturn)),
		[]instruction{globalGet(w.pages), globalGet(w.pages), localGet(delta), op(opI32Add), globalSet(w.pages)},
	)
}

// The parameters of memory.copy and memory.fill.
const (
	bulkTarget = iota
	bulkSource // or the byte to fill with
	bulkLength
)

// bulkCode does a copy or a fill, and then marks it and charges for it. If it is
// out of bounds it traps before it writes anything.
func (w *rewriter) bulkCode(o opcode) []instruction {
	source := []instruction{localGet(bulkSource)}
	if o == opMemoryCopy {
		source = w.realAddress(bulkSource)
	}
	return slices.Concat(
		w.realAddress(bulkTarget), source, []instruction{localGet(bulkLength), op(o)},
		markBulk(),
		w.spend(localGet(bulkLength), i32Const(bytesPerFuelShift), op(opI32ShrU), i32Const(1), op(opI32Add), op(opI64ExtendI32U)),
		w.checkFuel(),
	)
}

// realAddress gives the real address for the guest's address in a local. One
// that could wrap round into the card table becomes one that is out of bounds.
func (w *rewriter) realAddress(local int64) []instruction {
	return []instruction{
		i32Const(w.base + w.limit + 1),
		localGet(local), i32Const(w.base), op(opI32Add),
		localGet(local), i32Const(w.limit), op(opI32GtU), op(opSelect),
	}
}
