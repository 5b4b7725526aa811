package rewrite

import (
	"errors"
	"fmt"
	"slices"
)

// Limits on a module's shape. Compilers stay far below them.
const (
	maxModuleSize = 64 << 20
	maxTypes      = 10_000
	maxImports    = 1_000
	maxGlobals    = 1_000
	maxItems      = 1_000_000 // functions, exports, segments, table slots, labels
	maxValues     = 128       // parameters or results
	maxLocals     = 10_000
	maxAllLocals  = 10_000_000
)

var sectionOrder = []byte{
	sectionType, sectionImport, sectionFunction, sectionTable, sectionMemory, sectionTag, sectionGlobal,
	sectionExport, sectionStart, sectionElement, sectionDataCount, sectionCode, sectionData,
}

func parse(wasm []byte) (*module, error) {
	if len(wasm) > maxModuleSize {
		return nil, fmt.Errorf("the module is larger than %d MiB", maxModuleSize>>20)
	}
	m := &module{}
	previous := -1
	err := sections(wasm, func(id byte, r *reader) {
		if id == sectionCustom {
			if r.name() == nameSection {
				m.names = readFunctionNames(r.rest)
			}
			return
		}
		position := slices.Index(sectionOrder, id)
		if position <= previous {
			r.malformed(fmt.Sprintf("section %d is unknown or out of order", id))
			return
		}
		previous = position
		if m.readSection(id, r); r.more() {
			r.malformed(fmt.Sprintf("section %d is longer than its content", id))
		}
	})
	if err != nil {
		return nil, err
	}
	return m, m.check()
}

func (m *module) readSection(id byte, r *reader) {
	switch id {
	case sectionType:
		m.types = vector(r, "types", maxTypes, readSignature)
	case sectionImport:
		m.imports = vector(r, "imports", maxImports, readImport)
	case sectionFunction:
		m.functions = vector(r, "functions", maxItems, func(r *reader) function { return function{typ: r.uint32()} })
	case sectionTable:
		m.table = first(vector(r, "tables", 1, readTable))
	case sectionMemory:
		m.memory = first(vector(r, "memories", 1, readLimits))
	case sectionTag:
		r.refuse("exceptions")
	case sectionGlobal:
		m.globals = vector(r, "globals", maxGlobals, readGlobal)
	case sectionExport:
		m.exports = vector(r, "exports", maxItems, func(r *reader) export { return export{r.name(), r.byte(), r.uint32()} })
	case sectionStart:
		m.start = new(r.uint32())
	case sectionElement:
		m.elements = vector(r, "element segments", maxItems, readElementSegment)
	case sectionDataCount:
		r.uint32() // of use only to instructions that are refused
	case sectionCode:
		m.readBodies(r)
	case sectionData:
		m.data = vector(r, "data segments", maxItems, readDataSegment)
	}
}

func first[T any](items []T) *T {
	if len(items) == 0 {
		return nil
	}
	return &items[0]
}

func (m *module) readBodies(r *reader) {
	if uint64(r.uint32()) != uint64(len(m.functions)) {
		r.malformed("functions and bodies differ in number")
	}
	allLocals := 0
	for i := 0; i < len(m.functions) && r.err == nil; i++ {
		f, body := &m.functions[i], newReader(r.bytes())
		f.locals = readLocals(body)
		f.code = encodeCode(decodeCode(body))
		if body.err != nil {
			r.failf("function %d: %w", len(m.imports)+i, body.err)
		}
		if allLocals += len(f.locals); allLocals > maxAllLocals {
			r.failf("too many locals: the limit is %d in a module", maxAllLocals)
		}
	}
}

// check refuses what would otherwise fail only when the module is instantiated.
func (m *module) check() error {
	if m.memory == nil {
		return errors.New("the module has no memory")
	}
	if slices.ContainsFunc(m.functions, func(f function) bool { return f.code == nil }) {
		return errors.New("malformed module: a function has no body")
	}
	for _, s := range m.data {
		if uint64(s.offset)+uint64(len(s.bytes)) > uint64(m.memory.min)*PageSize {
			return fmt.Errorf("the data segment at %d ends past the module's initial memory", s.offset)
		}
	}
	for _, s := range m.elements {
		if m.table == nil || uint64(s.offset)+uint64(len(s.functions)) > uint64(m.table.min) {
			return fmt.Errorf("the element segment at %d ends past the module's table", s.offset)
		}
	}
	imported := func(function uint32) bool { return function < uint32(len(m.imports)) }
	if m.start != nil && imported(*m.start) {
		return errors.New("an imported function is not allowed as the start function")
	}
	for _, e := range m.exports {
		if e.kind == kindFunction && imported(e.index) {
			return fmt.Errorf("an imported function is not allowed as the export %q", e.name)
		}
	}
	// The names past these will be the helpers'.
	m.names = slices.DeleteFunc(m.names, func(n functionName) bool {
		return n.index >= uint32(len(m.imports)+len(m.functions))
	})
	return nil
}
