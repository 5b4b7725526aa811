package rewrite

import "slices"

const header = "\x00asm\x01\x00\x00\x00"

const (
	sectionCustom byte = iota
	sectionType
	sectionImport
	sectionFunction
	sectionTable
	sectionMemory
	sectionGlobal
	sectionExport
	sectionStart
	sectionElement
	sectionCode
	sectionData
	sectionDataCount
	sectionTag
)

// What an import or an export refers to.
const (
	kindFunction byte = iota
	kindTable
	kindMemory
	kindGlobal
)

const (
	tagSignature = 0x60
	tagFuncref   = 0x70

	nameSection            = "name"
	subsectionFunctionName = 1
)

type valueType byte

const (
	i32  valueType = 0x7f
	i64  valueType = 0x7e
	f32  valueType = 0x7d
	f64  valueType = 0x7c
	v128 valueType = 0x7b
)

// A module is the part of WebAssembly that the sandbox allows.
type module struct {
	types     []signature
	imports   []functionImport
	functions []function
	table     *limits
	memory    *limits
	globals   []global
	exports   []export
	start     *uint32
	elements  []elementSegment
	data      []dataSegment
	names     []functionName
}

type signature struct{ params, results []valueType }

type functionImport struct {
	module, name string
	typ          uint32
}

type function struct {
	typ    uint32
	locals []valueType
	code   []byte
}

type limits struct {
	min uint32
	max *uint32
}

type global struct {
	typ     valueType
	mutable bool
	initial instruction
}

type export struct {
	name  string
	kind  byte
	index uint32
}

type elementSegment struct {
	offset    uint32
	functions []uint32
}

type dataSegment struct {
	offset uint32
	bytes  []byte
}

type functionName struct {
	index uint32
	name  string
}

// typeIndex finds a signature among the module's types, or adds it.
func (m *module) typeIndex(s signature) uint32 {
	index := slices.IndexFunc(m.types, func(t signature) bool {
		return slices.Equal(s.params, t.params) && slices.Equal(s.results, t.results)
	})
	if index < 0 {
		index = len(m.types)
		m.types = append(m.types, s)
	}
	return uint32(index)
}

func (m *module) functionType(index int64) signature {
	if index < int64(len(m.imports)) {
		return m.types[m.imports[index].typ]
	}
	return m.types[m.functions[index-int64(len(m.imports))].typ]
}
