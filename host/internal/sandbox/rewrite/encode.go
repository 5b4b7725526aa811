package rewrite

import "encoding/binary"

// A writer produces the binary format.
type writer struct{ out []byte }

func (w *writer) byte(b byte) { w.out = append(w.out, b) }

func (w *writer) uint32(n uint32) { w.out = binary.AppendUvarint(w.out, uint64(n)) }

func (w *writer) signed(n int64) {
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		w.byte(byte(n) | 0x80)
	}
	w.byte(byte(n) & 0x7f)
}

func (w *writer) flag(set bool) {
	if set {
		w.byte(1)
	} else {
		w.byte(0)
	}
}

func (w *writer) bytes(b []byte) {
	w.uint32(uint32(len(b)))
	w.out = append(w.out, b...)
}

func (w *writer) name(s string) { w.bytes([]byte(s)) }

// sized writes what content writes, after its length.
func (w *writer) sized(content func(*writer)) {
	var inner writer
	content(&inner)
	w.bytes(inner.out)
}

func writeVector[T any](w *writer, items []T, item func(*writer, T)) {
	w.uint32(uint32(len(items)))
	for _, it := range items {
		item(w, it)
	}
}

func writeSection[T any](w *writer, id byte, items []T, item func(*writer, T)) {
	if len(items) > 0 {
		w.byte(id)
		w.sized(func(w *writer) { writeVector(w, items, item) })
	}
}

func (m *module) encode() []byte {
	w := &writer{[]byte(header)}
	writeSection(w, sectionType, m.types, (*writer).signature)
	writeSection(w, sectionImport, m.imports, (*writer).functionImport)
	writeSection(w, sectionFunction, m.functions, func(w *writer, f function) { w.uint32(f.typ) })
	if m.table != nil {
		writeSection(w, sectionTable, []limits{*m.table}, (*writer).table)
	}
	writeSection(w, sectionMemory, []limits{*m.memory}, (*writer).limits)
	writeSection(w, sectionGlobal, m.globals, (*writer).global)
	writeSection(w, sectionExport, m.exports, (*writer).export)
	if m.start != nil {
		w.byte(sectionStart)
		w.sized(func(w *writer) { w.uint32(*m.start) })
	}
	writeSection(w, sectionElement, m.elements, (*writer).elementSegment)
	writeSection(w, sectionCode, m.functions, (*writer).body)
	writeSection(w, sectionData, m.data, (*writer).dataSegment)
	w.byte(sectionCustom)
	w.sized(func(w *writer) {
		w.name(nameSection)
		writeSection(w, subsectionFunctionName, m.names, (*writer).functionName)
	})
	return w.out
}

func (w *writer) valueType(t valueType) { w.byte(byte(t)) }

func (w *writer) signature(s signature) {
	w.byte(tagSignature)
	writeVector(w, s.params, (*writer).valueType)
	writeVector(w, s.results, (*writer).valueType)
}

func (w *writer) functionImport(i functionImport) {
	w.name(i.module)
	w.name(i.name)
	w.byte(kindFunction)
	w.uint32(i.typ)
}

func (w *writer) limits(l limits) {
	w.flag(l.max != nil)
	w.uint32(l.min)
	if l.max != nil {
		w.uint32(*l.max)
	}
}

func (w *writer) table(l limits) {
	w.byte(tagFuncref)
	w.limits(l)
}

func (w *writer) constant(in instruction) {
	w.instruction(in)
	w.instruction(op(opEnd))
}

func (w *writer) global(g global) {
	w.valueType(g.typ)
	w.flag(g.mutable)
	w.constant(g.initial)
}

func (w *writer) export(e export) {
	w.name(e.name)
	w.byte(e.kind)
	w.uint32(e.index)
}

func (w *writer) elementSegment(s elementSegment) {
	w.uint32(segmentActive)
	w.constant(i32Const(int64(s.offset)))
	writeVector(w, s.functions, (*writer).uint32)
}

func (w *writer) dataSegment(s dataSegment) {
	w.uint32(segmentActive)
	w.constant(i32Const(int64(s.offset)))
	w.bytes(s.bytes)
}

func (w *writer) body(f function) {
	w.sized(func(w *writer) {
		writeVector(w, f.locals, func(w *writer, t valueType) {
			w.uint32(1)
			w.valueType(t)
		})
		w.out = append(w.out, f.code...)
	})
}

func (w *writer) functionName(n functionName) {
	w.uint32(n.index)
	w.name(n.name)
}
