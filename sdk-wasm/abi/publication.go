package abi

import "github.com/skephost/skep/sdk-wasm/wire"

// Publication is an event for whoever has subscribed to one of the manifest's topics.
type Publication struct {
	Topic string   `json:"topic"`
	Type  string   `json:"type"`
	Data  wire.Raw `json:"data"`
}

// Limits on publications. Passing one fails the call.
const (
	MaxPublicationBytes    = 16 << 10 // of one, as JSON
	MaxPublicationsPerCall = 64
)
