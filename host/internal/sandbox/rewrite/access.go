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

// An access is a load or a store, and the instruction that gave it its address. Both are positions in a stretch.
type access struct{ at, address int }

// accessesIn finds those of a stretch's accesses whose address it can trace. Losing track is always safe.
func accessesIn(stretch []instruction) (accesses []access) {
	var operands []int // for the top of the stack, which instruction gave each
	for at, in := range stretch {
		takes, gives := 0, true
		switch o := in.op; {
		case o == opLocalGet, o == opGlobalGet, o.isConst():
		case o.isBinary():
			takes = 2
		case o == opLocalTee, o.isNumeric(), o.isLoad():
			takes = 1
		case o.isStore():
			takes, gives = 2, false
		case o == opLocalSet, o == opGlobalSet, o == opDrop:
			takes, gives = 1, false
		default:
			takes, gives = len(operands), false
		}
		rest := len(operands) - takes
		if rest >= 0 && (in.op.isLoad() || in.op.isStore()) {
			accesses = append(accesses, access{at, operands[rest]})
		}
		if operands = operands[:max(rest, 0)]; gives {
			operands = append(operands, at)
		}
	}
	return accesses
}
