package abi

import "github.com/skephost/skep/sdk-wasm/wire"

// MaxShapesBytes bounds the JSON of a module's [Shapes].
const MaxShapesBytes = 512 << 10

// Shapes is the JSON that a module was compiled to read and write, so that the
// host can refuse one that has drifted from its manifest before it runs.
type Shapes struct {
	// A module may read its settings into several types.
	Params    []wire.Shape `json:"params,omitempty"`
	Constants []wire.Shape `json:"constants,omitempty"`

	Rule *Signature `json:"rule,omitempty"` // of a rule

	Slots   []Signature           `json:"slots,omitempty"`   // that a protocol runs
	Inputs  map[string]wire.Shape `json:"inputs,omitempty"`  // of a protocol's queries and commands
	Replies map[string]wire.Shape `json:"replies,omitempty"` // of the same

	Stored map[string]Stored `json:"stored,omitempty"` // a protocol's maps and items, by name
}

// Stored is what a protocol keeps under one prefix, so that the host can refuse a successor that would misread it.
type Stored struct {
	Prefix []byte     `json:"prefix"`
	Key    string     `json:"key,omitempty"` // names the way in which the rest of a key is encoded
	Value  wire.Shape `json:"value"`
}

// Signature is what goes into a rule and what comes out.
type Signature struct {
	Slot   string     `json:"slot,omitempty"` // a rule does not know its own
	Input  wire.Shape `json:"input"`
	Output wire.Shape `json:"output"`
}
