package simulation

import (
	"github.com/skephost/skep/host/internal/virtual"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Serve gives the host a URL for one of the charter's services, and cans the bodies of its GETs by path and query.
func (n *Network) Serve(service string, bodies map[string]string) error {
	answers := map[string]abi.FactAnswer{}
	for path, body := range bodies {
		answers[path] = virtual.Present(abi.Response{Body: body})
	}
	return n.virtual.ServeService(service, answers)
}

// Post is one that waits. Its Body is JSON, as that of a [Reply] is.
type Post struct {
	Key, Service, Path string
	Body               any
}

// Respond ends each post that waits with the status and body that respond gives it.
// The protocol hears of them at the next [Network.Wait].
func (n *Network) Respond(respond func(Post) (status uint64, body string)) error {
	waiting, err := n.virtual.Effects()
	for _, e := range waiting {
		if err == nil && e.Kind == abi.EffectPost {
			status, body := respond(Post{e.Key, e.Service, e.Path, e.Body})
			err = n.virtual.Respond(e, status, body)
		}
	}
	return err
}
