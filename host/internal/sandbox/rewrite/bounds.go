package rewrite

import "slices"

// wazero checks the bounds of each access, unless it has already checked the
// same value at an offset as large. Go's code seldom gives it the chance: it
// fills a frame from the bottom up, and narrows a pointer anew for each field.
//
// shareBoundsChecks finds the accesses of a stretch that have one base, and
// probes the last byte that any of them needs before the first. It only adds a
// load, so it cannot let an access through. If the probe traps, the stretch was
// bound to trap a few instructions later.
func shareBoundsChecks(code []instruction, temps temporaries) []instruction {
	out := make([]instruction, 0, len(code)+len(code)/4)
	for stretch := range stretches(code) {
		bases := basesIn(stretch, temps)
		for at, in := range stretch {
			switch base := bases[at]; {
			case base == nil || base.accesses < 2:
				out = append(out, in)
			case at == base.first && in.op != opI32WrapI64:
				out = append(out, in, localGet(base.local), with(opI32Load8U, base.lastByte), op(opDrop))
			case at == base.first:
				out = append(out, in, localTee(base.temp), localGet(base.temp), with(opI32Load8U, base.lastByte), op(opDrop))
			case in.op == opI32WrapI64:
				out = append(out, op(opDrop), localGet(base.temp))
			default:
				out = append(out, in)
			}
		}
	}
	return out
}

// A sharedBase is a localValue that accesses use as their address.
type sharedBase struct {
	localValue
	first    int // the instruction that first gives it
	accesses int
	lastByte int64
	temp     int64 // holds the low half
}

// basesIn returns, for each instruction of a stretch that gives a base to an access, which base that is.
func basesIn(stretch []instruction, temps temporaries) map[int]*sharedBase {
	accesses := accessesIn(stretch)
	if len(accesses) < 2 {
		return nil
	}
	var bases []*sharedBase
	given := map[int]*sharedBase{}
	for _, a := range accesses {
		value, known := a.address.localValue, a.address.isLocal
		i := slices.IndexFunc(bases, func(b *sharedBase) bool { return b.localValue == value })
		if !known || i < 0 && len(bases) == maxSharedBases {
			continue
		}
		if i < 0 {
			i, bases = len(bases), append(bases, &sharedBase{localValue: value, first: a.address.from, temp: temps.firstBase + int64(len(bases))})
		}
		base, in := bases[i], stretch[a.at]
		base.first, base.lastByte = min(base.first, a.address.from), max(base.lastByte, in.arg+in.op.width()-1)
		base.accesses++
		given[a.address.from] = base
	}
	return given
}
