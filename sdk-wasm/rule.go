package sdk

import (
	"strconv"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Rule makes the module a rule. Call it once, from init.
func Rule[P, In, Out any](rule func(params *P, in *In) Out) {
	params, inCodec, outCodec := Params[P](), wire.For[In](), wire.For[Out]()
	shapes.Rule = &abi.Signature{Input: inCodec.Shape(), Output: outCodec.Shape()}
	entryPoint = func(input []byte) {
		out := rule(params, decode(inCodec, input, "the rule's input"))
		host.Call(host.Reply, encode(outCodec, &out), nil)
	}
}

// Slot is a protocol's handle on whichever rule module fills a slot.
type Slot[In, Out any] struct {
	name string
	in   wire.Codec[In]
	out  wire.Codec[Out]
}

// NewSlot declares a slot that the manifest lists under rules.
func NewSlot[In, Out any](name string) *Slot[In, Out] {
	slot := &Slot[In, Out]{name, wire.For[In](), wire.For[Out]()}
	shapes.Slots = append(shapes.Slots, abi.Signature{Slot: name, Input: slot.in.Shape(), Output: slot.out.Shape()})
	return slot
}

// Run asks the rule. If the rule traps, or breaks its contract or a guard of
// the charter, Run does not return and the whole call fails.
func (s *Slot[In, Out]) Run(in In) *Out {
	return decode(s.out, host.Call(host.Rule, []byte(s.name), encode(s.in, &in)), "a rule's output")
}

// Version numbers a network's changes, from 1 for its install.
type Version int64

// At returns the slot as it was in an earlier version, with that version's module and params.
// The guard is today's. If a change has withdrawn the version, that change's rule runs in its place.
func (s *Slot[In, Out]) At(version Version) *Slot[In, Out] {
	return &Slot[In, Out]{s.name + "@" + strconv.FormatInt(int64(version), 10), s.in, s.out}
}
