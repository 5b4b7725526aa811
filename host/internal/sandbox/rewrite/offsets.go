package rewrite

import "slices"

// frameAddress is how the Go compiler spells a place in the stack frame: it
// widens the stack pointer, adds a constant and narrows the sum again.
var frameAddress = []opcode{opI64ExtendI32U, opI64Const, opI64Add, opI32WrapI64}

const maxFrameOffset = 1 << 20

// foldFrameOffsets moves that constant into the access's own offset. Accesses to
// a frame then share one base, and so one bounds check and one card mark.
//
// The result differs only where the sum would wrap around 2³², from a base far
// outside any memory: the access then traps.
func foldFrameOffsets(code []instruction) []instruction {
	for stretch := range stretches(code) {
		for _, a := range accessesIn(stretch) {
			sum := stretch[max(0, a.address.from+1-len(frameAddress)) : a.address.from+1]
			if !slices.EqualFunc(sum, frameAddress, func(in instruction, o opcode) bool { return in.op == o }) {
				continue
			}
			if offset := sum[1].arg; 0 <= offset && offset < maxFrameOffset {
				stretch[a.at].arg += offset
				for i := range sum {
					sum[i] = op(opNop)
				}
			}
		}
	}
	return slices.DeleteFunc(code, func(in instruction) bool { return in.op == opNop })
}
