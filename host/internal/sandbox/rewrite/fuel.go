package rewrite

import "slices"

const (
	// BytesPerFuel is how many bytes one unit of fuel copies or fills.
	BytesPerFuel = 1 << bytesPerFuelShift
	// YieldInterval is how much fuel a guest burns between returns to Go.
	YieldInterval = 20_000

	bytesPerFuelShift = 6
	// instructionsPerFuel is the longest path that runs without a charge.
	instructionsPerFuel = 256
	// localsPerFuel prices a function with many locals, where a single branch
	// may have to move them all.
	localsPerFuel = 256
)

// chargeFuel charges at the function's entry, at each loop's header, and
// wherever a path would otherwise run too long for nothing. Only the first two
// check what is left, since no code repeats without passing one of them.
func (w *rewriter) chargeFuel(code []instruction, locals int) []instruction {
	charge := w.spend(i64Const(int64(1 + locals/localsPerFuel)))
	checkpoint := slices.Concat(charge, w.checkFuel())

	out := make([]instruction, 0, len(code)+4*len(checkpoint))
	if !startsWithLoop(code) {
		out = append(out, checkpoint...)
	}
	unpaid := 0         // the longest uncharged path to here
	atLabel := []int{0} // and to each enclosing label
	reach := func(label int64) {
		target := &atLabel[len(atLabel)-1-int(label)]
		*target = max(*target, unpaid)
	}
	for _, in := range code {
		if unpaid++; unpaid > instructionsPerFuel {
			out, unpaid = append(out, charge...), 1
		}
		out = append(out, in)
		switch in.op {
		case opBlock:
			atLabel = append(atLabel, 0)
		case opIf:
			atLabel = append(atLabel, unpaid)
		case opLoop:
			atLabel = append(atLabel, 0)
			out, unpaid = append(out, checkpoint...), 0
		case opElse:
			reach(0)
			unpaid = atLabel[len(atLabel)-1]
		case opEnd:
			reach(0)
			unpaid, atLabel = atLabel[len(atLabel)-1], atLabel[:len(atLabel)-1]
		case opBrIf:
			reach(in.arg)
		case opBr:
			reach(in.arg)
			unpaid = 0
		case opBrTable:
			for _, label := range in.labels {
				reach(int64(label))
			}
			unpaid = 0
		case opReturn, opUnreachable:
			unpaid = 0
		}
	}
	return out
}

// startsWithLoop reports whether a function always reaches a loop's header before
// it branches or calls. Most of Go's do, and need no second check on entry.
func startsWithLoop(code []instruction) bool {
	first := slices.IndexFunc(code, func(in instruction) bool {
		return in.op != opBlock && !in.op.in(opLocalGet, opGlobalSet)
	})
	return code[first].op == opLoop
}

// spend takes the i64 that amount computes off the fuel.
func (w *rewriter) spend(amount ...instruction) []instruction {
	return slices.Concat([]instruction{globalGet(w.fuel)}, amount, []instruction{op(opI64Sub), globalSet(w.fuel)})
}

func (w *rewriter) checkFuel() []instruction {
	return append([]instruction{globalGet(w.fuel), i64Const(0), op(opI64LtS)}, ifThen(with(opCall, w.refuel))...)
}

// refuelCode traps if the reserve is spent too, and else draws the next
// interval's fuel from it.
func (w *rewriter) refuelCode() []instruction {
	return slices.Concat(
		[]instruction{
			globalGet(w.reserve), globalGet(w.fuel), op(opI64Add), globalSet(w.reserve),
			i64Const(0), globalSet(w.fuel),
			globalGet(w.reserve), i64Const(0), op(opI64LtS),
		},
		ifThen(op(opUnreachable)),
		[]instruction{
			globalGet(w.reserve), i64Const(YieldInterval),
			globalGet(w.reserve), i64Const(YieldInterval), op(opI64LtS), op(opSelect), globalSet(w.fuel),
			globalGet(w.reserve), globalGet(w.fuel), op(opI64Sub), globalSet(w.reserve),
			// Go cannot preempt native code, so a busy guest would hold up every
			// garbage collection. wazero does memory.grow in Go, where it can.
			i32Const(0), op(opMemoryGrow), op(opDrop),
		},
	)
}
