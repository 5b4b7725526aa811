package sandbox

import (
	"fmt"
	"runtime/debug"

	"github.com/tetratelabs/wazero/api"
)

// A Host answers a guest's calls to the skep import module.
type Host interface {
	// Call answers the named function; nil means that there is no answer.
	//
	// a and b are the guest's own memory: Call must not change them, nor keep
	// them after it returns. The answer must stay as it is until the next Call or
	// the end of the guest's run. An error stops the guest at once, and is what
	// [Plugin.Call] returns.
	Call(function string, a, b []byte) ([]byte, error)
}

func skepFunction(name string, price int64) *hostFunction {
	if name == "read" {
		return &hostFunction{signature{params: types{i32}}, (*instance).readPending}
	}
	return &hostFunction{signature{types{i32, i32, i32, i32}, types{i32}}, func(in *instance, stack []uint64) {
		a, b := in.view(stack[0], stack[1]), in.view(stack[2], stack[3])
		in.charge(hostCallPrice + price + bytesPrice(len(a)+len(b)))
		answer, err := askHost(in.host, name, a, b)
		if err != nil {
			in.abandon(err)
		}
		if len(answer) > len(in.memory.guest) {
			in.trap(ErrOutOfMemory, fmt.Sprintf("the answer of %s is larger than the guest's memory", name))
		}
		in.pending = answer
		if answer == nil {
			stack[0] = api.EncodeI32(-1)
		} else {
			stack[0] = uint64(len(answer))
		}
	}}
}

// askHost turns a panic into an error, or wazero would report it as it does the
// guest's failures.
func askHost(host Host, name string, a, b []byte) (answer []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("sandbox: host function %s panicked: %v\n%s", name, cause, debug.Stack())
		}
	}()
	return host.Call(name, a, b)
}

func (in *instance) readPending(stack []uint64) {
	in.charge(hostCallPrice + bytesPrice(len(in.pending)))
	copy(in.edit(stack[0], uint64(len(in.pending))), in.pending)
}

// view gives the guest's bytes for reading, or traps. Only the low halves of
// its arguments count: wazero leaves the rest of an i32's slot undefined.
func (in *instance) view(pointer, length uint64) []byte {
	start := uint64(uint32(pointer))
	end := start + uint64(uint32(length))
	if end > uint64(len(in.memory.guest)) {
		in.trap(ErrFault, "a host function was given a pointer out of bounds")
	}
	return in.memory.guest[start:end:end]
}

// edit is view for writing. The host writes to a guest in no other way.
func (in *instance) edit(pointer, length uint64) []byte {
	b := in.view(pointer, length)
	in.memory.mark(int(uint32(pointer)), len(b))
	return b
}
