package rewrite

import "fmt"

// An opcode is an instruction's byte or, for those behind prefixMisc, the
// prefix followed by the instruction's number.
type opcode uint16

// Only the opcodes that a pass uses, and the ends of ranges, are named.
const (
	opUnreachable  opcode = 0x00
	opNop          opcode = 0x01
	opBlock        opcode = 0x02
	opLoop         opcode = 0x03
	opIf           opcode = 0x04
	opElse         opcode = 0x05
	opTry          opcode = 0x06
	opThrowRef     opcode = 0x0a
	opEnd          opcode = 0x0b
	opBr           opcode = 0x0c
	opBrIf         opcode = 0x0d
	opBrTable      opcode = 0x0e
	opReturn       opcode = 0x0f
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11

	opReturnCall         opcode = 0x12
	opReturnCallIndirect opcode = 0x13

	opDrop        opcode = 0x1a
	opSelect      opcode = 0x1b
	opSelectTyped opcode = 0x1c
	opTryTable    opcode = 0x1f
	opLocalGet    opcode = 0x20
	opLocalSet    opcode = 0x21
	opLocalTee    opcode = 0x22
	opGlobalGet   opcode = 0x23
	opGlobalSet   opcode = 0x24
	opTableGet    opcode = 0x25
	opTableSet    opcode = 0x26

	opI32Load    opcode = 0x28
	opI32Load8U  opcode = 0x2d
	opI64Load32U opcode = 0x35
	opI32Store   opcode = 0x36
	opI64Store   opcode = 0x37
	opF32Store   opcode = 0x38
	opF64Store   opcode = 0x39
	opI32Store8  opcode = 0x3a
	opI32Store16 opcode = 0x3b
	opI64Store32 opcode = 0x3e
	opMemorySize opcode = 0x3f
	opMemoryGrow opcode = 0x40

	opI32Const opcode = 0x41
	opI64Const opcode = 0x42
	opF32Const opcode = 0x43
	opF64Const opcode = 0x44

	opI32Eqz opcode = 0x45
	opI32Eq  opcode = 0x46
	opI32LtS opcode = 0x48
	opI32GtU opcode = 0x4b
	opI64Eqz opcode = 0x50
	opI64LtS opcode = 0x53
	opF32Eq  opcode = 0x5b
	opF64Eq  opcode = 0x61
	opF64Ge  opcode = 0x66

	opI32Add  opcode = 0x6a
	opI32Sub  opcode = 0x6b
	opI32ShrU opcode = 0x76
	opI32Rotr opcode = 0x78
	opI64Add  opcode = 0x7c
	opI64Sub  opcode = 0x7d
	opI64Rotr opcode = 0x8a

	opF32Ceil     opcode = 0x8d
	opF32Add      opcode = 0x92
	opF32Max      opcode = 0x97
	opF32Copysign opcode = 0x98
	opF64Ceil     opcode = 0x9b
	opF64Add      opcode = 0xa0
	opF64Max      opcode = 0xa5
	opF64Copysign opcode = 0xa6

	opI32WrapI64    opcode = 0xa7
	opI64ExtendI32U opcode = 0xad
	opF32DemoteF64  opcode = 0xb6
	opF64PromoteF32 opcode = 0xbb
	opI64Extend32S  opcode = 0xc4

	opRefNull     opcode = 0xd0
	opBrOnNonNull opcode = 0xd6

	prefixGC     opcode = 0xfb
	prefixMisc   opcode = 0xfc
	prefixSIMD   opcode = 0xfd
	prefixAtomic opcode = 0xfe

	opI32TruncSatF32S opcode = prefixMisc << 8
	opI64TruncSatF64U opcode = prefixMisc<<8 | 7
	opMemoryInit      opcode = prefixMisc<<8 | 8
	opDataDrop        opcode = prefixMisc<<8 | 9
	opMemoryCopy      opcode = prefixMisc<<8 | 10
	opMemoryFill      opcode = prefixMisc<<8 | 11
	opTableInit       opcode = prefixMisc<<8 | 12
	opTableFill       opcode = prefixMisc<<8 | 17
)

func (o opcode) in(first, last opcode) bool { return first <= o && o <= last }

func (o opcode) opensBlock() bool { return o.in(opBlock, opIf) }
func (o opcode) isLoad() bool     { return o.in(opI32Load, opI64Load32U) }
func (o opcode) isStore() bool    { return o.in(opI32Store, opI64Store32) }
func (o opcode) isConst() bool    { return o.in(opI32Const, opF64Const) }

// isNumeric is true of comparisons, arithmetic and conversions. Each takes one
// operand, or two if isBinary, and gives one result.
func (o opcode) isNumeric() bool {
	return o.in(opI32Eqz, opI64Extend32S) || o.in(opI32TruncSatF32S, opI64TruncSatF64U)
}

func (o opcode) isBinary() bool {
	return o.in(opI32Eq, opF64Ge) && o != opI64Eqz ||
		o.in(opI32Add, opI32Rotr) || o.in(opI64Add, opI64Rotr) ||
		o.in(opF32Add, opF32Copysign) || o.in(opF64Add, opF64Copysign)
}

// width is how many bytes a load or a store reaches.
func (o opcode) width() int64 {
	const loads = "\x04\x08\x04\x08" + "\x01\x01\x02\x02" + "\x01\x01\x02\x02\x04\x04" // whole values; into an i32; into an i64
	const stores = "\x04\x08\x04\x08" + "\x01\x02" + "\x01\x02\x04"
	return int64((loads + stores)[o-opI32Load])
}

// storedType is the type of the value that a store takes.
func (o opcode) storedType() valueType {
	switch o {
	case opI32Store, opI32Store8, opI32Store16:
		return i32
	case opF32Store:
		return f32
	case opF64Store:
		return f64
	}
	return i64
}

// family describes an opcode that is refused, for its author.
func (o opcode) family() string {
	switch {
	case o == prefixSIMD:
		return "SIMD instructions"
	case o == prefixAtomic:
		return "atomic instructions"
	case o.in(opTry, opThrowRef), o == opTryTable:
		return "exceptions"
	case o.in(opReturnCall, opReturnCallIndirect):
		return "tail calls"
	case o.in(opMemoryInit, opDataDrop):
		return "passive data segments"
	case o.in(opTableGet, opTableSet), o.in(opTableInit, opTableFill):
		return "table instructions"
	case o.in(opRefNull, opBrOnNonNull), o == prefixGC:
		return "reference instructions"
	}
	return fmt.Sprintf("instructions with opcode %#x", uint16(o))
}

// An immediate is the form of what follows an opcode.
type immediate int

const (
	immRefused immediate = iota
	immNone
	immIndex
	immBlockType
	immLabels
	immTypeAndTable
	immValueTypes
	immOffset
	immMemory
	immTwoMemories
	immI32
	immI64
	immF32
	immF64
)

// immediate is also the list of the instructions that are allowed.
func (o opcode) immediate() immediate {
	switch o {
	case opUnreachable, opNop, opElse, opEnd, opReturn, opDrop, opSelect:
		return immNone
	case opBr, opBrIf, opCall, opLocalGet, opLocalSet, opLocalTee, opGlobalGet, opGlobalSet:
		return immIndex
	case opBlock, opLoop, opIf:
		return immBlockType
	case opBrTable:
		return immLabels
	case opCallIndirect:
		return immTypeAndTable
	case opSelectTyped:
		return immValueTypes
	case opMemorySize, opMemoryGrow, opMemoryFill:
		return immMemory
	case opMemoryCopy:
		return immTwoMemories
	case opI32Const:
		return immI32
	case opI64Const:
		return immI64
	case opF32Const:
		return immF32
	case opF64Const:
		return immF64
	}
	switch {
	case o.isNumeric():
		return immNone
	case o.isLoad(), o.isStore():
		return immOffset
	}
	return immRefused
}
