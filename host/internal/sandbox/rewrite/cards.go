package rewrite

import "slices"

const widestStore = 8

// markStores moves loads and stores past the card table, and marks a card after
// each store. By then the store has shown its address to be in bounds, and
// nothing can trap in between.
//
// A store with a small offset marks the card of its base address, whose
// overhang covers it. Later such stores from the same base need no mark.
func (w *rewriter) markStores(code []instruction, temps temporaries) []instruction {
	out := make([]instruction, 0, 2*len(code))
	var marked markedBases
	for stretch := range stretches(code) {
		accesses := accessesIn(stretch)
		for at, in := range stretch {
			var traced access
			if len(accesses) > 0 && accesses[0].at == at {
				traced, accesses = accesses[0], accesses[1:]
			}
			offset := in.arg
			if in.op.isLoad() || in.op.isStore() {
				// Any offset from the limit up is out of bounds; a larger one could overflow.
				in.arg = w.base + min(offset, w.limit)
			}
			near := offset+widestStore <= CardOverhang
			if marked.follow(in); !in.op.isStore() || near && traced.held && !marked.add(traced.address.local) {
				out = append(out, in)
				continue
			}
			value := temps.value[in.op.storedType()]
			out = append(out, localSet(value), localTee(temps.address), localGet(value), in, localGet(temps.address))
			if !near {
				out = append(out, i32Const(offset), op(opI32Add))
			}
			out = append(out, markCard...)
		}
	}
	return out
}

// markedBases are locals whose card is marked on every path to here. Forgetting one is always safe.
type markedBases []int64

func (m *markedBases) follow(in instruction) {
	switch in.op {
	case opLocalSet, opLocalTee:
		*m = slices.DeleteFunc(*m, func(local int64) bool { return local == in.arg })
	case opLoop, opElse, opEnd: // other paths arrive here
		*m = (*m)[:0]
	}
}

// add reports whether the local is new. Only the latest few are kept, so that the work per instruction is constant.
func (m *markedBases) add(local int64) bool {
	const kept = 16
	if slices.Contains(*m, local) {
		return false
	}
	*m = append((*m)[max(0, len(*m)+1-kept):], local)
	return true
}

var (
	// cardOf turns the guest's address into its card's real address.
	cardOf = []instruction{i32Const(cardShift), op(opI32ShrU)}
	// markCard marks the card of the guest's address.
	markCard = slices.Concat(cardOf, []instruction{i32Const(Marked), op(opI32Store8)})
)

// markBulk marks what a copy or a fill has just written.
func markBulk() []instruction {
	target := []instruction{localGet(bulkTarget)}
	lastByte := []instruction{localGet(bulkTarget), localGet(bulkLength), op(opI32Add), i32Const(1), op(opI32Sub)}
	markAll := slices.Concat(
		target, cardOf,
		[]instruction{i32Const(Marked)},
		lastByte, cardOf, target, cardOf, []instruction{op(opI32Sub), i32Const(1), op(opI32Add)},
		[]instruction{op(opMemoryFill)},
	)
	// An empty range may start at the limit, where there is no card.
	return slices.Concat(
		[]instruction{localGet(bulkLength)},
		ifThen(slices.Concat(target, markCard)...),
		[]instruction{localGet(bulkLength), i32Const(CardOverhang), op(opI32GtU)},
		ifThen(markAll...),
	)
}
