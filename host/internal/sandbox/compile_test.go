package sandbox

import (
	"slices"
	"strings"
	"testing"
)

func TestCompileRefuses(t *testing.T) {
	importing := func(module, name, signature string) source {
		s := calling("")
		s.imports = []sourceImport{{module, name, signature}}
		return s
	}
	withSection := func(id byte, code string) source {
		s := calling("")
		s.sections = map[byte][]byte{id: new(assembler).code(code)}
		return s
	}
	changed := func(change func(*source)) source {
		s := calling("")
		change(&s)
		return s
	}
	for name, test := range map[string]struct {
		source source
		want   string
	}{
		"unknown module":  {importing("env", "seed", "-> f64"), `import "env.seed" is not allowed`},
		"unknown WASI":    {importing("wasi_snapshot_preview1", "fork", "-> i32"), "is not allowed"},
		"host signature":  {importing("skep", "get", "i32 -> i32"), "has the signature (i32) -> (i32), but must have (i32, i32, i32, i32) -> (i32)"},
		"read signature":  {importing("skep", "read", hostSignature), "must have (i32) -> ()"},
		"WASI signature":  {importing("wasi_snapshot_preview1", "fd_write", "-> i32"), "has the signature"},
		"imported memory": {withSection(2, "#1 x0161 x0162 #2 #0 #1"), "only functions can be imported"},

		"no skep_call":     {changed(func(s *source) { s.functions[0].name = "other" }), `must export the function "skep_call"`},
		"call signature":   {changed(func(s *source) { s.functions[0].signature = "->" }), `export "skep_call" has the signature`},
		"setup signature":  {calling("", sourceFunction{"skep_setup", "->", "", ""}), `export "skep_setup" has the signature`},
		"memory not shown": {withSection(7, "#0"), "must export its memory"},
		"exported import":  {withSection(7, "#1 x0161 #0 #0"), "an imported function is not allowed"},

		"no memory":         {withSection(5, "#0"), "has no memory"},
		"two memories":      {withSection(5, "#2 #0 #1 #0 #1"), "too many memories"},
		"shared memory":     {withSection(5, "#1 #3 #1 #1"), "shared and 64-bit"},
		"memory over limit": {changed(func(s *source) { s.pages = 17 }), "over its limit of 1024 KiB"},
		"data past memory":  {changed(func(s *source) { s.data = []sourceData{{65535, "ab"}} }), "ends past the module's initial memory"},
		"data that wraps":   {changed(func(s *source) { s.data = []sourceData{{-1, "ab"}} }), "ends past the module's initial memory"},
		"passive data":      {withSection(11, "#1 #1 #0"), "passive data segments are not allowed"},
		"elements past end": {withSection(9, "#1 #0 i32.const 1 end #1 #3"), "ends past the module's table"},
		"huge table":        {withSection(4, "#1 funcref #0 #0xffffffff"), "too many table slots"},
		"huge count":        {withSection(11, "#999999"), "malformed module"},
		"huge locals":       {withSection(10, "#1 #8 #1 #0xffffffff i32 end"), "too many locals"},

		"SIMD":           {calling("xfd0c"), "function 3: SIMD instructions are not allowed"},
		"SIMD local":     {changed(func(s *source) { s.functions[0].locals = "v128" }), "SIMD values are not allowed"},
		"atomics":        {calling("xfe0300"), "atomic instructions are not allowed"},
		"tail call":      {calling("local.get #0 x12 $skep_call"), "tail calls are not allowed"},
		"exceptions":     {calling("x06 void end"), "exceptions are not allowed"},
		"table.set":      {calling("x2600"), "table instructions are not allowed"},
		"table.grow":     {calling("xfc0f00"), "table instructions are not allowed"},
		"data.drop":      {calling("xfc0900"), "passive data segments are not allowed"},
		"ref.func":       {calling("xd200"), "reference instructions are not allowed"},
		"code after end": {calling("end nop"), "code after the function's end"},

		// Each of these would be valid after rewriting.
		"the rewriter's global":   {calling("i64.const 1 global.set #3"), "invalid module"},
		"the rewriter's local":    {calling("i32.const 1 local.set #3"), "invalid module"},
		"the rewriter's function": {calling("call #4"), "invalid module"},
		"the rewriter's slot":     {withSection(9, "#1 #0 i32.const 0 end #1 #4"), "invalid module"},
		"the rewriter's label":    {calling("i32.const 0 call $read br #1"), "invalid module"},
		"the rewriter's type":     {calling("block #2 end"), "invalid module"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := newRuntime(t, "").Compile(test.source.assemble(), Options{MemoryMiB: 1})
			if err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
}

func TestCompileRefusesBadOptions(t *testing.T) {
	for _, o := range []Options{{}, {MemoryMiB: 1025}, {MemoryMiB: 1, Prices: map[string]int64{"ask": -1}}} {
		if _, err := newRuntime(t, "").Compile(calling("").assemble(), o); err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
}

func TestEveryWASIFunctionAndRepeatedImportsLink(t *testing.T) {
	s := calling("i32.const 0 i32.const 0 call $fd_prestat_get i32.const 8 i32.sub if void unreachable end")
	s.imports = slices.Concat(skepImports, skepImports)
	names := func(types types) string {
		return strings.NewReplacer("\x7f", " i32", "\x7e", " i64").Replace(string(types))
	}
	for name, f := range wasiFunctions {
		s.imports = append(s.imports, sourceImport{"wasi_snapshot_preview1", name, names(f.params) + " ->" + names(f.results)})
	}
	if _, err := s.plugin(t).Call(nil, plenty, nil); err != nil {
		t.Errorf("fd_prestat_get did not say that the descriptor is bad: %v", err)
	}
}

func TestImports(t *testing.T) {
	s := calling("")
	s.imports = slices.Concat(skepImports, []sourceImport{{"env", "abort", "->"}}, skepImports)
	wasm := s.assemble()
	got, err := Imports(wasm)
	check(t, err)
	if want := []string{"env.abort", "skep.ask", "skep.read", "skep.reply"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, garbage := range [][]byte{nil, []byte("#!/bin/sh"), wasm[:40]} {
		if _, err := Imports(garbage); err == nil {
			t.Errorf("%q was accepted", garbage)
		}
	}
}
