package abi

import "github.com/skephost/skep/sdk-wasm/wire"

// FactQuery is a question about the outside world.
type FactQuery struct {
	Kind string   `json:"kind"`
	Args wire.Raw `json:"args"`
}

// FactState keeps "there is no such thing" apart from "nobody could say".
type FactState string

const (
	FactPresent     FactState = "present"
	FactAbsent      FactState = "absent"
	FactUnavailable FactState = "unavailable"
)

// FactAnswer answers a [FactQuery].
type FactAnswer struct {
	State  FactState `json:"state"`
	Value  wire.Raw  `json:"value,omitempty"`
	Reason string    `json:"reason,omitempty"` // why it is unavailable
}

// Reasons for which a fact is unavailable.
const (
	ReasonNotAllowed  = "not_allowed" // the charter does not list the source
	ReasonNotServed   = "not_served"  // the host has no URL for the source
	ReasonUnconfirmed = "unconfirmed" // mined, but not yet deep enough
	ReasonTooLarge    = "too_large"   // the answer is more than a call may be given; asking again will not help
	ReasonMalformed   = "malformed"   // the question is; asking again will not help
	ReasonUnreachable = "unreachable"
	ReasonNotRecorded = "not_recorded" // only in a replay under other rules: history lacks it
)
