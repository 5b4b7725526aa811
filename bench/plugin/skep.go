package plugin

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// A manifest's default limits.
const (
	fuel      = 20_000_000
	memoryMiB = 64
)

// skepGuest runs in the sandbox as a protocol does: metered, and from its snapshot every time.
type skepGuest struct {
	plugin *sandbox.Plugin
	state  state
	reply  []byte
}

func startSkep(runtime *sandbox.Runtime, wasm []byte, state state) (*skepGuest, error) {
	module, err := runtime.Compile(wasm, sandbox.Options{MemoryMiB: memoryMiB})
	if err != nil {
		return nil, err
	}
	g := &skepGuest{state: state}
	g.plugin, err = module.Start(wire.Marshal(abi.Setup{}), g)
	return g, err
}

var (
	headerCodec = wire.For[abi.Header]()
	header      = abi.Header{Handler: "post", Role: abi.RoleWallet, Caller: author, Time: 1_790_000_000_000, Seed: strings.Repeat("5e", 32)}
)

// post frames its input as the engine does. Extism has no such header to pay for.
func (g *skepGuest) post(input []byte) ([]byte, error) {
	message := headerCodec.Append(make([]byte, 0, 256+len(input)), &header)
	_, err := g.plugin.Call(append(append(message, '\n'), input...), fuel, g)
	return g.reply, err
}

// Call implements [sandbox.Host].
func (g *skepGuest) Call(function string, a, b []byte) ([]byte, error) {
	switch function {
	case abi.FuncStateGet:
		return g.state[string(a)], nil
	case abi.FuncStatePut:
		g.state[string(a)] = bytes.Clone(b)
	case abi.FuncReply:
		g.reply = bytes.Clone(a)
	default:
		return nil, fmt.Errorf("the guest called %s", function)
	}
	return nil, nil
}
