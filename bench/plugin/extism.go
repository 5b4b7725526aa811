package plugin

import (
	"context"
	"time"

	extism "github.com/extism/go-sdk"
)

// extismGuest is one instance, reused with whatever its last call left in memory.
type extismGuest struct {
	*extism.Plugin
	export string
	state  state
}

// startExtism keeps the state behind host functions. Extism's vars would cost it
// more: they are called through reflection, and every write adds up the size of them all.
func startExtism(ctx context.Context, wasm []byte, export string, timeout time.Duration, state state) (g *extismGuest, err error) {
	const block = extism.ValueTypePTR
	g = &extismGuest{export: export, state: state}
	manifest := extism.Manifest{Wasm: []extism.Wasm{extism.WasmData{Data: wasm}}, Timeout: uint64(timeout.Milliseconds())}
	g.Plugin, err = extism.NewPlugin(ctx, manifest, extism.PluginConfig{EnableWasi: true}, []extism.HostFunction{
		extism.NewHostFunctionWithStack("state_get", g.stateGet, []extism.ValueType{block}, []extism.ValueType{block}),
		extism.NewHostFunctionWithStack("state_put", g.statePut, []extism.ValueType{block, block}, nil),
	})
	return g, err
}

func (g *extismGuest) post(input []byte) ([]byte, error) {
	_, reply, err := g.Call(g.export, input)
	return reply, err
}

func (g *extismGuest) stateGet(_ context.Context, p *extism.CurrentPlugin, stack []uint64) {
	value, found := g.state[string(must(p.ReadBytes(stack[0])))]
	if stack[0] = 0; found {
		stack[0] = must(p.WriteBytes(value))
	}
}

func (g *extismGuest) statePut(_ context.Context, p *extism.CurrentPlugin, stack []uint64) {
	g.state[string(must(p.ReadBytes(stack[0])))] = must(p.ReadBytes(stack[1]))
}

// must panics, which is how a host function of Extism's fails its call.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
