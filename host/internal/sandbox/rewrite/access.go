package rewrite

import (
	"iter"
	"slices"
)

// stretches cuts code after each branch, call and label. A stretch that is
// entered runs to its end, unless it traps.
func stretches(code []instruction) iter.Seq[[]instruction] {
	return func(yield func([]instruction) bool) {
		for len(code) > 0 {
			length := 1 + slices.IndexFunc(code, func(in instruction) bool { return in.op.in(opUnreachable, opCallIndirect) })
			if !yield(code[:length]) {
				return
			}
			code = code[length:]
		}
	}
}

// A localValue is what a local holds between two of the instructions that set it, or the
// low half of that. A local has one type, so as an address it can be only one of the two.
type localValue struct {
	local int64
	set   int // how many times the stretch has set the local before
}

// An operand is a value on the stack.
type operand struct {
	from    int // the position of the instruction that gave it
	isLocal bool
	localValue
}

// An access is a load or a store.
type access struct {
	at      int // its position
	address operand
	held    bool // the address is what its local holds even now
}

// accessesIn finds those of a stretch's accesses whose address it can trace. Losing track is always safe.
func accessesIn(stretch []instruction) (accesses []access) {
	var stack []operand // only its top
	sets := map[int64]int{}
	for at, in := range stretch {
		takes, gives := in.op.arity(len(stack))
		result, rest := operand{from: at}, len(stack)-takes
		switch {
		case in.op == opLocalSet, in.op == opLocalTee:
			sets[in.arg]++
			fallthrough
		case in.op == opLocalGet:
			result.isLocal, result.localValue = true, localValue{in.arg, sets[in.arg]}
		case rest < 0:
		case in.op == opI32WrapI64:
			result.isLocal, result.localValue = stack[rest].isLocal, stack[rest].localValue
		case in.op.isLoad(), in.op.isStore():
			address := stack[rest]
			accesses = append(accesses, access{at, address, address.isLocal && address.set == sets[address.local]})
		}
		if stack = stack[:max(rest, 0)]; gives {
			stack = append(stack, result)
		}
	}
	return accesses
}

// arity says how many operands an instruction takes and whether it gives one.
// An instruction that is not followed here is said to take all that are known.
func (o opcode) arity(known int) (takes int, gives bool) {
	switch {
	case o == opLocalGet, o == opGlobalGet, o.isConst():
		return 0, true
	case o.isBinary():
		return 2, true
	case o == opLocalTee, o.isNumeric(), o.isLoad():
		return 1, true
	case o.isStore():
		return 2, false
	case o == opLocalSet, o == opGlobalSet, o == opDrop:
		return 1, false
	}
	return known, false
}
