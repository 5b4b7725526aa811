package sdk

import (
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

var (
	// entryPoint serves one call: as a rule after [Rule], as a protocol after any handler is registered.
	entryPoint = func([]byte) { panic("sdk: the module registered no rule and no handler in init") }
	setupSteps []func(*abi.Setup)

	// shapes gathers the types that the module declares, for the host to hold against the manifest.
	shapes = abi.Shapes{Inputs: map[string]wire.Shape{}, Replies: map[string]wire.Shape{}, Stored: map[string]abi.Stored{}}
)

// Params declares the network's params. The value is filled in before the
// first call, and again whenever the operator changes them.
func Params[T any]() *T {
	return setting[T]("params", &shapes.Params, func(s *abi.Setup) wire.Raw { return s.Params })
}

// Constants declares the manifest's constants: what the bundle's CUE knows and its code needs too.
func Constants[T any]() *T {
	return setting[T]("constants", &shapes.Constants, func(s *abi.Setup) wire.Raw { return s.Constants })
}

func setting[T any](name string, declared *[]wire.Shape, pick func(*abi.Setup) wire.Raw) *T {
	value, codec := new(T), wire.For[T]()
	*declared = append(*declared, codec.Shape())
	setupSteps = append(setupSteps, func(setup *abi.Setup) {
		if text := pick(setup); text != nil {
			*value = *decode(codec, text, name)
		}
	})
	return value
}

func setUp(input []byte) {
	setup := decode(wire.For[abi.Setup](), input, "setup")
	for _, step := range setupSteps {
		step(setup)
	}
	description := abi.Description{Handlers: map[string]abi.HandlerKind{}, Indexes: indexSources, Shapes: wire.Marshal(shapes)}
	for name, h := range handlers {
		description.Handlers[name] = h.kind
	}
	host.Call(host.Reply, wire.Marshal(description), nil)
}

// scratch is reused by every encoding, each of which goes straight to the host.
var scratch = make([]byte, 0, 4096)

// encode returns text that is valid until the next encode.
func encode[T any](codec wire.Codec[T], value *T) []byte {
	scratch = codec.Append(scratch[:0], value)
	return scratch
}

// Decode reads JSON that is known to fit, such as a [wire.Raw] part of an input
// that has passed its schema. If it does not, the call fails as a bug.
func Decode[T any](codec wire.Codec[T], text []byte) *T { return decode(codec, text, "a value") }

// decode is for text that has passed a schema or that the module wrote itself,
// so a misfit is the module's bug rather than the caller's mistake.
func decode[T any](codec wire.Codec[T], text []byte, what string) *T {
	value := new(T)
	if err := codec.Decode(text, value); err != nil {
		panic("sdk: " + what + " does not fit its Go type: " + err.Error())
	}
	return value
}
