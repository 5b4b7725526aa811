//go:build wasip1

// Extismguest is the forum as an Extism plugin, with an export for each codec.
package main

import "github.com/skephost/skep/host/bench/plugin/forum"

var (
	withWire = handler(wireCodec[forum.Post](), wireCodec[forum.Tally](), wireCodec[forum.Receipt]())
	withJSON = handler(jsonCodec[forum.Post](), jsonCodec[forum.Tally](), jsonCodec[forum.Receipt]())
)

//go:wasmexport post_wire
func postWithWire() { withWire() }

//go:wasmexport post_json
func postWithJSON() { withJSON() }

func main() {}

func handler(posts codec[forum.Post], tallies codec[forum.Tally], receipts codec[forum.Receipt]) func() {
	state := forum.New(func(name string) *table { return &table{name, tallies} })
	return func() {
		receipt := state.Accept(posts.decode(input()))
		output(receipts.encode(&receipt))
	}
}

type table struct {
	name  string
	codec codec[forum.Tally]
}

func (t *table) Get(key string) *forum.Tally {
	block := stateGet(t.key(key))
	if block == 0 {
		return nil
	}
	return t.codec.decode(fromBlock(block))
}

func (t *table) Set(key string, tally *forum.Tally) {
	statePut(t.key(key), toBlock(t.codec.encode(tally)))
}

// key spells a key as sdk.Map does, so that the two states can be compared.
func (t *table) key(key string) (block uint64) {
	return toBlock([]byte(t.name + "\x00" + key + "\x00"))
}

//go:wasmimport extism:host/user state_get
func stateGet(key uint64) (value uint64)

//go:wasmimport extism:host/user state_put
func statePut(key, value uint64)
