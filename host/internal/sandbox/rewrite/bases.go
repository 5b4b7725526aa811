package rewrite

import "slices"

// An origin is the local that an operand is a copy of, or the low half of.
// A local has one type, so as an address it can be only one of the two.
type origin int64

const unknown origin = -1

// maxTracked keeps the tracker's work per instruction constant.
const maxTracked = 16

// A baseTracker follows a function's instructions to learn which stores use a
// base address whose card is already marked. Forgetting is always safe.
type baseTracker struct {
	operands []origin // the top of the operand stack
	marked   []origin // locals whose card is marked on every path to here
}

// step follows any instruction but a store.
func (t *baseTracker) step(in instruction) {
	switch o := in.op; {
	case o == opLocalGet:
		t.push(origin(in.arg))
	case o == opLocalSet:
		t.pop()
		t.forget(origin(in.arg))
	case o == opLocalTee:
		t.pop()
		t.forget(origin(in.arg))
		t.push(origin(in.arg))
	case o == opI32WrapI64:
	case o == opGlobalGet, o.isConst():
		t.push(unknown)
	case o.isBinary():
		t.pop()
		t.pop()
		t.push(unknown)
	case o.isNumeric(), o.isLoad():
		t.pop()
		t.push(unknown)
	case o == opLoop, o == opElse, o == opEnd: // other paths arrive here
		t.operands, t.marked = t.operands[:0], t.marked[:0]
	default:
		t.operands = t.operands[:0]
	}
}

// popStore follows a store, and gives the origin of its base address.
func (t *baseTracker) popStore() origin {
	t.pop()
	return t.pop()
}

// mark notes that the card of base is marked, and reports whether it was already.
func (t *baseTracker) mark(base origin) (already bool) {
	if base == unknown {
		return false
	}
	if slices.Contains(t.marked, base) {
		return true
	}
	t.marked = appendRecent(t.marked, base)
	return false
}

func (t *baseTracker) push(o origin) { t.operands = appendRecent(t.operands, o) }

func (t *baseTracker) pop() origin {
	if len(t.operands) == 0 {
		return unknown
	}
	top := t.operands[len(t.operands)-1]
	t.operands = t.operands[:len(t.operands)-1]
	return top
}

// forget drops all that is known of a local, whose value is changing.
func (t *baseTracker) forget(local origin) {
	t.marked = slices.DeleteFunc(t.marked, func(o origin) bool { return o == local })
	for i, o := range t.operands {
		if o == local {
			t.operands[i] = unknown
		}
	}
}

func appendRecent(list []origin, o origin) []origin {
	if len(list) == maxTracked {
		list = slices.Delete(list, 0, 1)
	}
	return append(list, o)
}
