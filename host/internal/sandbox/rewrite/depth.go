package rewrite

import "slices"

// The native stack runs out at a depth that depends on the processor and on
// earlier calls. So each function takes an upper bound of its frame from a
// budget that is smaller than wazero's 50 MB, and always runs out first.
const (
	stackBudget = 32 << 20
	minFrame    = 512
	// maxFreeFrame is the largest frame that need not be counted if its function
	// calls nothing: there is at most one such frame on the stack.
	maxFreeFrame = 64 << 10
	slotSize     = 8
)

// frameSize bounds the native frame of a function. The compiler may give a slot
// to every value: to each result, and to each local where paths that set it meet.
func (w *rewriter) frameSize(code []instruction, locals int) int64 {
	slots := int64(locals)
	sets := 0
	setsAtEntry := []int{0}
	for _, in := range code {
		switch in.op {
		case opBlock, opLoop, opIf:
			setsAtEntry = append(setsAtEntry, sets)
			if in.arg >= 0 {
				slots += w.types[in.arg].values()
			}
		case opEnd:
			innermost := len(setsAtEntry) - 1
			slots += int64(1 + min(locals, sets-setsAtEntry[innermost]))
			setsAtEntry = setsAtEntry[:innermost]
		case opLocalSet, opLocalTee:
			sets++
		case opCall:
			slots += w.functionType(in.arg).values()
		case opCallIndirect:
			slots += w.types[in.arg].values()
		case opLocalGet, opGlobalSet, opDrop, opNop, opElse, opBr, opBrIf, opBrTable, opReturn:
		default:
			slots++
			if in.op.isLoad() || in.op.isStore() {
				slots += 2 // the checked address is kept for later accesses
			}
		}
	}
	return min(minFrame+slots*slotSize, stackBudget+1)
}

func (s signature) values() int64 { return int64(len(s.params) + len(s.results)) }

// limitDepth takes frame off the stack budget for as long as the function runs.
// The body goes into a block, so that every way out passes the code that gives
// the frame back.
func (w *rewriter) limitDepth(code []instruction, frame int64, results []valueType) []instruction {
	if frame <= maxFreeFrame && !slices.ContainsFunc(code, w.callsGuest) {
		return code
	}
	level := int64(0)
	for i, in := range code {
		switch {
		case in.op.opensBlock():
			level++
		case in.op == opEnd:
			level--
		case in.op == opReturn:
			code[i] = with(opBr, level)
		}
	}
	return slices.Concat(
		[]instruction{
			globalGet(w.stack), i32Const(frame), op(opI32Sub), globalSet(w.stack),
			globalGet(w.stack), i32Const(0), op(opI32LtS),
		},
		ifThen(op(opUnreachable)),
		[]instruction{with(opBlock, w.blockType(results))},
		code,
		[]instruction{globalGet(w.stack), i32Const(frame), op(opI32Add), globalSet(w.stack), op(opEnd)},
	)
}

// callsGuest is false of calls to the helpers, which start at refuel.
func (w *rewriter) callsGuest(in instruction) bool {
	return in.op == opCallIndirect || in.op == opCall && in.arg < w.refuel
}

func (w *rewriter) blockType(results []valueType) int64 {
	switch len(results) {
	case 0:
		return emptyBlock
	case 1:
		return blockOf(results[0])
	}
	return int64(w.typeIndex(signature{results: results}))
}
