package rewrite

// A dispatcher is how the Go compiler spells goto. A function is one loop that
// starts by choosing among its blocks,
//
//	loop  block block ...  local.get pc  br_table ...  end ... end ...  end
//
// and every jump sets pc and goes round again.
type dispatcher struct {
	pc     int64    // the local that selects the label
	table  int      // where the br_table is
	labels []uint32 // of the br_table
	blocks int      // how many blocks the loop starts with
	level  int      // how many labels enclose the loop's body, its own included
	open   int      // how many of the blocks have not ended yet
}

// threadJumps makes forward jumps go straight to their block, and spares a
// function's entry the br_table. Backward jumps still pass the loop's header,
// where they pay for fuel.
func threadJumps(code []instruction) []instruction {
	out := make([]instruction, 0, len(code)+3)
	var d dispatcher
	level := 0
	for i, in := range code {
		switch in.op {
		case opBlock, opIf:
			level++
		case opLoop:
			if level++; d.open == 0 {
				d = matchDispatcher(code, i, level)
			}
		case opEnd:
			level--
			d.open = max(0, min(d.open, level-d.level))
		case opBrTable:
			if d.open > 0 && i == d.table {
				out = append(out, op(opI32Eqz), with(opBrIf, int64(d.labels[0])), localGet(d.pc))
			}
		case opBr:
			if d.open > 0 && level-int(in.arg) == d.level {
				in.arg -= int64(d.shortcut(code[i-2], code[i-1]))
			}
		}
		out = append(out, in)
	}
	return out
}

// matchDispatcher gives the zero dispatcher unless code[loop] starts one.
func matchDispatcher(code []instruction, loop, level int) dispatcher {
	get := loop + 1
	for code[get].op == opBlock && code[get].arg == emptyBlock {
		get++
	}
	if code[loop].arg != emptyBlock || code[get].op != opLocalGet || code[get+1].op != opBrTable {
		return dispatcher{}
	}
	table, blocks := get+1, get-loop-1
	return dispatcher{pc: code[get].arg, table: table, labels: code[table].labels, blocks: blocks, level: level, open: blocks}
}

// shortcut says how many levels inside the loop a jump may land instead, given
// the two instructions before it. Zero leaves the jump as it is.
func (d *dispatcher) shortcut(constant, set instruction) int {
	if constant.op != opI32Const || set.op != opLocalSet || set.arg != d.pc {
		return 0
	}
	label := d.labels[min(uint32(constant.arg), uint32(len(d.labels)-1))]
	if inside := d.blocks - int(label); 0 < inside && inside <= d.open {
		return inside
	}
	return 0
}
