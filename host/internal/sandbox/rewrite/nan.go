package rewrite

const (
	canonicalNaN32 = 0x7fc0_0000
	canonicalNaN64 = 0x7ff8_0000_0000_0000
)

// canonicalizeNaNs replaces every NaN that arithmetic gives with one fixed NaN.
// Processors disagree on its sign and payload, and a guest can read both.
// The instructions left alone (abs, neg, copysign, reinterpret) only move bits.
func canonicalizeNaNs(code []instruction, temps temporaries) []instruction {
	out := make([]instruction, 0, len(code))
	keepOr := func(nan instruction, temp int64, equal opcode) {
		out = append(out, localTee(temp), nan, localGet(temp), localGet(temp), op(equal), op(opSelect))
	}
	for _, in := range code {
		out = append(out, in)
		switch {
		case in.op.in(opF32Ceil, opF32Max), in.op == opF32DemoteF64:
			keepOr(with(opF32Const, canonicalNaN32), temps.value[f32], opF32Eq)
		case in.op.in(opF64Ceil, opF64Max), in.op == opF64PromoteF32:
			keepOr(with(opF64Const, canonicalNaN64), temps.value[f64], opF64Eq)
		}
	}
	return out
}
