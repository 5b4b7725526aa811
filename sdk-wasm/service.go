package sdk

import (
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Service is an HTTP service that the charter lists: its name there, or else the URL that the charter gives it.
// A path is appended to that URL. It is empty or starts with "/" or "?", and is escaped already.
type Service string

var (
	serviceQueryCodec = wire.For[abi.ServiceQuery]()
	responseCodec     = wire.For[abi.Response]()
)

// Served reports whether the charter lists the service and this host has a URL for it. It never waits.
func (s Service) Served() bool { return isServed(abi.ServiceQuery{Service: string(s)}) }

// TakesPosts reports whether, besides, the charter allows posting to it.
func (s Service) TakesPosts() bool {
	return isServed(abi.ServiceQuery{Service: string(s), Posts: true})
}

func isServed(query abi.ServiceQuery) bool {
	served := ask(abi.FactServiceServed, serviceQueryCodec.Append(nil, &query), boolCodec).Get()
	return served != nil && *served
}

// Get asks for a resource. The fact is present for a status of 2xx, and absent for 404 and 410.
func (s Service) Get(pathAndQuery string) Fact[abi.Response] {
	return ask(abi.FactServiceGet, serviceQueryCodec.Append(nil, &abi.ServiceQuery{Service: string(s), Path: pathAndQuery}), responseCodec)
}

// Post sends a body as JSON once the call has committed. The outcome has the response, and is done for a status of 2xx.
// The service may get it more than once, always with the same Idempotency-Key. It cannot be cancelled.
func (s Service) Post(key, path string, body any, then Callback) *abi.Denial {
	return then.request(abi.Effect{Key: key, Kind: abi.EffectPost, Service: string(s), Path: path, Body: wire.Marshal(body)})
}
