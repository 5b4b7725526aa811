package rewrite

import (
	"encoding/binary"
	"math"
)

// An instruction is an opcode with its immediate.
type instruction struct {
	op     opcode
	arg    int64    // an index, a block type, an offset, an integer or a float's bits
	labels []uint32 // of br_table, the default last
}

// A block type is a type index or, when negative, a value type's byte read as a
// signed integer.
const emptyBlock = -0x40

func blockOf(t valueType) int64 { return int64(t) - 0x80 }

func op(o opcode) instruction              { return instruction{op: o} }
func with(o opcode, arg int64) instruction { return instruction{op: o, arg: arg} }

func i32Const(n int64) instruction      { return with(opI32Const, int64(int32(n))) }
func i64Const(n int64) instruction      { return with(opI64Const, n) }
func localGet(index int64) instruction  { return with(opLocalGet, index) }
func localSet(index int64) instruction  { return with(opLocalSet, index) }
func localTee(index int64) instruction  { return with(opLocalTee, index) }
func globalGet(index int64) instruction { return with(opGlobalGet, index) }
func globalSet(index int64) instruction { return with(opGlobalSet, index) }

// ifThen runs body if the operand is not zero.
func ifThen(body ...instruction) []instruction {
	return append(append([]instruction{with(opIf, emptyBlock)}, body...), op(opEnd))
}

// decodeCode reads a function's instructions, the final end included.
func decodeCode(r *reader) []instruction {
	code := make([]instruction, 0, len(r.rest)/2)
	for open := 1; open > 0 && r.err == nil; {
		in := decodeInstruction(r)
		code = append(code, in)
		if in.op.opensBlock() {
			open++
		} else if in.op == opEnd {
			open--
		}
	}
	if r.more() {
		r.malformed("code after the function's end")
	}
	return code
}

func decodeInstruction(r *reader) instruction {
	in := op(opcode(r.byte()))
	if in.op == prefixMisc {
		in.op = prefixMisc<<8 | opcode(min(r.uint32(), math.MaxUint8))
	}
	switch in.op.immediate() {
	case immRefused:
		r.refuse(in.op.family())
	case immNone:
	case immIndex:
		in.arg = int64(r.uint32())
	case immBlockType:
		in.arg = readBlockType(r)
	case immLabels:
		in.labels = vector(r, "labels", maxItems, (*reader).uint32)
		in.labels = append(in.labels, r.uint32())
	case immTypeAndTable:
		in.arg = int64(r.uint32())
		readZeroIndex(r)
	case immValueTypes:
		if r.uint32() != 1 {
			r.malformed("select must have one type")
		}
		in.arg = int64(readValueType(r))
	case immOffset:
		// Alignment is only a hint, and is dropped. Its higher bits would name a memory.
		if r.uint32() > 3 {
			r.malformed("bad alignment")
		}
		in.arg = int64(r.uint32())
	case immMemory:
		readZeroIndex(r)
	case immTwoMemories:
		readZeroIndex(r)
		readZeroIndex(r)
	case immI32:
		in.arg = r.signed(32)
	case immI64:
		in.arg = r.signed(64)
	case immF32:
		in.arg = r.fixed(4)
	case immF64:
		in.arg = r.fixed(8)
	}
	return in
}

func readBlockType(r *reader) int64 {
	t := r.signed(33)
	if t < emptyBlock {
		r.malformed("bad block type")
	} else if emptyBlock < t && t < 0 {
		checkValueType(r, valueType(t&0x7f))
	}
	return t
}

func encodeCode(code []instruction) []byte {
	w := writer{make([]byte, 0, 2*len(code))}
	for _, in := range code {
		w.instruction(in)
	}
	return w.out
}

func (w *writer) instruction(in instruction) {
	if prefix := byte(in.op >> 8); prefix != 0 {
		w.byte(prefix)
	}
	w.byte(byte(in.op))
	switch in.op.immediate() {
	case immRefused, immNone:
	case immIndex:
		w.uint32(uint32(in.arg))
	case immBlockType, immI32, immI64:
		w.signed(in.arg)
	case immLabels:
		last := len(in.labels) - 1
		writeVector(w, in.labels[:last], (*writer).uint32)
		w.uint32(in.labels[last])
	case immTypeAndTable:
		w.uint32(uint32(in.arg))
		w.byte(0)
	case immValueTypes:
		w.out = append(w.out, 1, byte(in.arg))
	case immOffset:
		w.byte(0)
		w.uint32(uint32(in.arg))
	case immMemory:
		w.byte(0)
	case immTwoMemories:
		w.out = append(w.out, 0, 0)
	case immF32:
		w.out = binary.LittleEndian.AppendUint32(w.out, uint32(in.arg))
	case immF64:
		w.out = binary.LittleEndian.AppendUint64(w.out, uint64(in.arg))
	}
}
