package sdktest

import (
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Service is what an HTTP service answers to GETs. All else is absent.
type Service struct {
	Bodies map[string]string // by path and query
	// Unavailable, if it is one of abi's reasons, is the answer to every GET.
	Unavailable string
}

func (n *Network) answerOfService(query abi.FactQuery) abi.FactAnswer {
	about := argument[abi.ServiceQuery](query.Args)
	service := n.Services[sdk.Service(about.Service)]
	switch {
	case query.Kind == abi.FactServiceServed:
		return present(service != nil)
	case !abi.IsServicePath(about.Path):
		return unavailable(abi.ReasonMalformed)
	case service == nil:
		return unavailable(abi.ReasonNotServed)
	case service.Unavailable != "":
		return unavailable(service.Unavailable)
	}
	if body, exists := service.Bodies[about.Path]; exists {
		return present(abi.Response{Body: body})
	}
	return abi.FactAnswer{State: abi.FactAbsent}
}

// Respond ends the post that has this key, as a service would with this status and body.
func (n *Network) Respond(key string, status uint64, body string) {
	n.t.Helper()
	n.End(abi.Outcome{Key: key}.Answered(status, body))
}
