package sandbox

import (
	"encoding/binary"
	"fmt"
	"unicode/utf16"
)

// assemblyScriptAbort is env.abort(message, file, line, column).
var assemblyScriptAbort = &hostFunction{signature{params: types{i32, i32, i32, i32}}, func(in *instance, stack []uint64) {
	message, file := in.assemblyScriptString(stack[0]), in.assemblyScriptString(stack[1])
	in.trap(ErrPanic, fmt.Sprintf("%s (%s:%d:%d)", message, file, uint32(stack[2]), uint32(stack[3])))
}}

// assemblyScriptString reads the start of a string: UTF-16, after its size in bytes.
func (in *instance) assemblyScriptString(pointer uint64) string {
	const maxSize = 400
	if uint32(pointer) == 0 {
		return ""
	}
	size := binary.LittleEndian.Uint32(in.view(pointer-4, 4))
	text := in.view(pointer, uint64(min(size, maxSize)))
	units := make([]uint16, len(text)/2)
	for i := range units {
		units[i] = binary.LittleEndian.Uint16(text[2*i:])
	}
	return string(utf16.Decode(units))
}
