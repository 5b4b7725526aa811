package sandbox

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// This assembler shares no code with the rewriter, so as to share no mistakes.

// A source is a module to assemble. Signatures are written "i32 i64 -> f64".
type source struct {
	imports   []sourceImport
	functions []sourceFunction // all are in the table, from slot 0
	pages     int              // initial memory; one page if zero
	maxPages  int
	globals   []string // the types of mutable globals, exported as g0, g1...
	data      []sourceData
	start     string          // the name of the start function
	sections  map[byte][]byte // replacements for whole sections
}

type sourceImport struct{ module, name, signature string }

type sourceData struct {
	offset int
	text   string
}

// A sourceFunction is exported by its name. Its code is a list of mnemonics,
// numbers (signed LEB128), #indices (unsigned LEB128), $functions, <signatures>
// with commas for spaces, and xBYTES in hex.
type sourceFunction struct{ name, signature, locals, code string }

const hostSignature = "i32 i32 i32 i32 -> i32"

var skepImports = []sourceImport{{"skep", "read", "i32 ->"}, {"skep", "reply", hostSignature}, {"skep", "ask", hostSignature}}

// calling is a module whose skep_call runs code, with locals 1 and 2 to spare.
func calling(code string, more ...sourceFunction) source {
	return source{imports: skepImports, functions: append([]sourceFunction{{"skep_call", "i32 ->", "i32 i32", code}}, more...)}
}

// The mnemonics of loads and stores include an alignment; the offset follows.
var mnemonics = map[string]string{
	"unreachable": "\x00", "nop": "\x01", "block": "\x02", "loop": "\x03", "if": "\x04", "else": "\x05", "end": "\x0b",
	"br": "\x0c", "br_if": "\x0d", "br_table": "\x0e", "return": "\x0f", "call": "\x10", "call_indirect": "\x11",
	"drop": "\x1a", "select": "\x1b", "local.get": "\x20", "local.set": "\x21", "local.tee": "\x22",
	"global.get": "\x23", "global.set": "\x24",
	"i32.load": "\x28\x02", "i64.load": "\x29\x03", "f32.load": "\x2a\x00", "f64.load": "\x2b\x00", "i32.load8_u": "\x2d\x00",
	"i32.store": "\x36\x02", "i64.store": "\x37\x03", "f32.store": "\x38\x00", "f64.store": "\x39\x00", "i32.store8": "\x3a\x00",
	"i32.store16": "\x3b\x01", "i64.store8": "\x3c\x00", "i64.store16": "\x3d\x00", "i64.store32": "\x3e\x00",
	"memory.size": "\x3f\x00", "memory.grow": "\x40\x00", "memory.copy": "\xfc\x0a\x00\x00", "memory.fill": "\xfc\x0b\x00",
	"i32.const": "\x41", "i64.const": "\x42", "f32.const": "\x43", "f64.const": "\x44",
	"i32.eqz": "\x45", "i32.lt_s": "\x48", "f32.eq": "\x5b", "f64.eq": "\x61",
	"i32.add": "\x6a", "i32.sub": "\x6b", "i32.div_u": "\x6e", "i32.and": "\x71", "i64.add": "\x7c",
	"f32.add": "\x92", "f64.div": "\xa3", "i32.wrap_i64": "\xa7", "i64.extend_i32_u": "\xad",
	"void": "\x40", "i32": "\x7f", "i64": "\x7e", "f32": "\x7d", "f64": "\x7c", "v128": "\x7b", "funcref": "\x70",
}

type assembler struct {
	types     []string
	functions map[string]int
}

func (s source) assemble() []byte {
	a := assembler{functions: map[string]int{}}
	var imports, functions, bodies, slots, names, globals, data [][]byte
	exports := [][]byte{append(sized([]byte("memory")), 2, 0)}
	for i, imported := range s.imports {
		a.functions[imported.name] = i
		imports = append(imports, slices.Concat(sized([]byte(imported.module)), sized([]byte(imported.name)), []byte{0}, leb(a.typeOf(imported.signature))))
	}
	for i, f := range s.functions {
		a.functions[f.name] = len(s.imports) + i
	}
	for _, f := range s.functions {
		index := leb(a.functions[f.name])
		var locals [][]byte
		for local := range strings.FieldsSeq(f.locals) {
			locals = append(locals, a.code("#1 "+local))
		}
		functions = append(functions, leb(a.typeOf(f.signature)))
		bodies = append(bodies, sized(append(list(locals...), a.code(f.code+" end")...)))
		slots = append(slots, index)
		names = append(names, slices.Concat(index, sized([]byte(f.name))))
		exports = append(exports, slices.Concat(sized([]byte(f.name)), []byte{0}, index))
	}
	for i, typ := range s.globals {
		globals = append(globals, a.code(typ+" #1 "+zeros[typ]+" end"))
		exports = append(exports, slices.Concat(sized([]byte("g"+strconv.Itoa(i))), []byte{3}, leb(i)))
	}
	for _, d := range s.data {
		data = append(data, append(a.code("#0 i32.const "+strconv.Itoa(d.offset)+" end"), sized([]byte(d.text))...))
	}
	memory := append([]byte{0}, leb(max(s.pages, 1))...)
	if s.maxPages > 0 {
		memory = append([]byte{1}, append(memory[1:], leb(s.maxPages)...)...)
	}
	sections := map[byte][]byte{
		0: slices.Concat(sized([]byte("name")), []byte{1}, sized(list(names...))),
		1: a.typeSection(), 2: list(imports...), 3: list(functions...),
		4: list(append(a.code("funcref #0"), leb(len(slots))...)), 5: list(memory), 6: list(globals...), 7: list(exports...),
		9: list(append(a.code("#0 i32.const 0 end"), list(slots...)...)), 10: list(bodies...), 11: list(data...),
	}
	if s.start != "" {
		sections[8] = leb(a.functions[s.start])
	}
	wasm := []byte("\x00asm\x01\x00\x00\x00")
	for _, id := range []byte{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0} {
		content, replaced := s.sections[id]
		if !replaced {
			content = sections[id]
		}
		if content != nil {
			wasm = append(append(wasm, id), sized(content)...)
		}
	}
	return wasm
}

var zeros = map[string]string{
	"i32": "i32.const 0", "i64": "i64.const 0", "f32": "f32.const x00000000", "f64": "f64.const x0000000000000000",
}

func (a *assembler) typeOf(signature string) int {
	if !slices.Contains(a.types, signature) {
		a.types = append(a.types, signature)
	}
	return slices.Index(a.types, signature)
}

func (a *assembler) typeSection() []byte {
	var types [][]byte
	for _, signature := range a.types {
		params, results, _ := strings.Cut(signature, "->")
		types = append(types, slices.Concat([]byte{0x60}, sized(a.code(params)), sized(a.code(results))))
	}
	return list(types...)
}

func (a *assembler) code(text string) []byte {
	var out []byte
	for word := range strings.FieldsSeq(text) {
		if bytes, ok := mnemonics[word]; ok {
			out = append(out, bytes...)
			continue
		}
		switch rest := word[1:]; word[0] {
		case '#':
			out = binary.AppendUvarint(out, uint64(integer(rest)))
		case '$':
			out = append(out, leb(a.functions[rest])...)
		case '<':
			out = append(out, leb(a.typeOf(strings.ReplaceAll(strings.TrimSuffix(rest, ">"), ",", " ")))...)
		case 'x':
			for ; rest != ""; rest = rest[2:] {
				out = append(out, byte(integer("0x"+rest[:2])))
			}
		default:
			n := integer(word)
			for ; n < -64 || n > 63; n >>= 7 {
				out = append(out, byte(n)|0x80)
			}
			out = append(out, byte(n)&0x7f)
		}
	}
	return out
}

func integer(word string) int64 {
	n, err := strconv.ParseInt(word, 0, 64)
	if err != nil {
		panic(err)
	}
	return n
}

func leb(n int) []byte            { return binary.AppendUvarint(nil, uint64(n)) }
func sized(b []byte) []byte       { return append(leb(len(b)), b...) }
func list(items ...[]byte) []byte { return append(leb(len(items)), slices.Concat(items...)...) }

// smallLimit is the memory limit of assembled modules.
const smallLimit = 1 << 20

func newRuntime(t testing.TB, cacheDir string) *Runtime {
	t.Helper()
	r, err := NewRuntime(cacheDir)
	check(t, err)
	t.Cleanup(func() { check(t, r.Close()) })
	return r
}

func (s source) compile(t testing.TB) *Module {
	t.Helper()
	m, err := newRuntime(t, "").Compile(s.assemble(), Options{MemoryMiB: smallLimit >> 20})
	check(t, err)
	return m
}

func (s source) plugin(t testing.TB) *Plugin {
	t.Helper()
	return start(t, s.compile(t), "")
}

// replying is the code that replies with so many bytes from an address.
func replying(address, length int) string {
	return " i32.const " + strconv.Itoa(address) + " i32.const " + strconv.Itoa(length) + " i32.const 0 i32.const 0 call $reply drop "
}

// countDown ends a loop that repeats until local 1 is down to zero.
const countDown = " local.get #1 i32.const 1 i32.sub local.tee #1 br_if #0 end "
