package rewrite

// This file reads the items that sections are lists of.

// How a data or element segment is placed. The other modes are passive.
const (
	segmentActive        = 0
	segmentActiveIndexed = 2
)

func readValueType(r *reader) valueType {
	t := valueType(r.byte())
	checkValueType(r, t)
	return t
}

func checkValueType(r *reader, t valueType) {
	switch t {
	case i32, i64, f32, f64:
	case v128:
		r.refuse("SIMD values")
	default:
		r.refuse("reference values")
	}
}

func readSignature(r *reader) signature {
	if r.byte() != tagSignature {
		r.refuse("types other than functions")
	}
	return signature{vector(r, "parameters", maxValues, readValueType), vector(r, "results", maxValues, readValueType)}
}

func readImport(r *reader) functionImport {
	module, name := r.name(), r.name()
	if r.byte() != kindFunction {
		r.failf("import %q is not allowed: only functions can be imported", module+"."+name)
	}
	return functionImport{module, name, r.uint32()}
}

func readLimits(r *reader) limits {
	switch r.byte() {
	case 0:
		return limits{min: r.uint32()}
	case 1:
		return limits{min: r.uint32(), max: new(r.uint32())}
	}
	r.refuse("shared and 64-bit memories and tables")
	return limits{}
}

func readTable(r *reader) limits {
	if r.byte() != tagFuncref {
		r.refuse("tables of anything but functions")
	}
	table := readLimits(r)
	if table.min > maxItems {
		r.failf("too many table slots: %d, and the limit is %d", table.min, maxItems)
	}
	return table
}

func readGlobal(r *reader) global {
	typ, mutability := readValueType(r), r.byte()
	if mutability > 1 {
		r.malformed("bad mutability")
	}
	return global{typ, mutability == 1, readConstant(r)}
}

func readConstant(r *reader) instruction {
	constant := decodeInstruction(r)
	if !constant.op.isConst() || opcode(r.byte()) != opEnd {
		r.refuse("initializers other than one constant")
	}
	return constant
}

// readPlacement reads where a segment goes.
func readPlacement(r *reader, otherModes string) (offset, mode uint32) {
	switch mode = r.uint32(); mode {
	case segmentActive:
	case segmentActiveIndexed:
		readZeroIndex(r)
	default:
		r.refuse(otherModes)
	}
	constant := readConstant(r)
	if constant.op != opI32Const {
		r.malformed("a segment's offset is not an i32")
	}
	return uint32(constant.arg), mode
}

func readZeroIndex(r *reader) {
	if r.uint32() != 0 {
		r.refuse("several memories or tables")
	}
}

func readElementSegment(r *reader) elementSegment {
	offset, mode := readPlacement(r, "passive, declared and computed element segments")
	if mode == segmentActiveIndexed && r.byte() != kindFunction {
		r.malformed("bad element kind")
	}
	return elementSegment{offset, vector(r, "elements", maxItems, (*reader).uint32)}
}

func readDataSegment(r *reader) dataSegment {
	offset, _ := readPlacement(r, "passive data segments")
	return dataSegment{offset, r.bytes()}
}

func readLocals(r *reader) []valueType {
	var locals []valueType
	for groups := r.uint32(); groups > 0 && r.err == nil; groups-- {
		count, typ := r.uint32(), readValueType(r)
		if count > uint32(maxLocals-len(locals)) {
			r.failf("too many locals: the limit is %d in a function", maxLocals)
			break
		}
		for range count {
			locals = append(locals, typ)
		}
	}
	return locals
}

// readFunctionNames gives the function names of a name section. A damaged one
// does not make a module invalid, and gives none.
func readFunctionNames(section []byte) []functionName {
	for r := newReader(section); r.more(); {
		id, content := r.byte(), newReader(r.bytes())
		if id != subsectionFunctionName {
			continue
		}
		names := vector(content, "names", maxItems, func(r *reader) functionName { return functionName{r.uint32(), r.name()} })
		if content.err == nil {
			return names
		}
	}
	return nil
}
