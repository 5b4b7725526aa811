package virtual

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

func serviceQuestion(kind, service, path string) string {
	return fmt.Sprint(kind, " ", service, " ", path)
}

// ServeService gives the host a URL for one of the charter's services, and cans its answers to GETs by path and query.
func (n *Network) ServeService(name string, answers map[string]abi.FactAnswer) error {
	if n.charter().Services[name] == nil {
		return fmt.Errorf("the charter has no service %q; its services are %q", name, slices.Sorted(maps.Keys(n.charter().Services)))
	}
	n.Facts.can(serviceQuestion(abi.FactServiceServed, name, ""), Present(true))
	for path, answer := range answers {
		if !abi.IsServicePath(path) {
			return fmt.Errorf("%s: no host would ask for the path %q", name, path)
		}
		n.Facts.can(serviceQuestion(abi.FactServiceGet, name, path), answer)
	}
	return nil
}

// ofService takes a service as served if the charter has its URL, as a real host does.
func (f *Facts) ofService(query abi.FactQuery, service *policy.Service) abi.FactAnswer {
	var about abi.ServiceQuery
	_ = wire.Unmarshal(query.Args, &about) // the engine has read them already
	f.mu.Lock()
	defer f.mu.Unlock()
	_, served := f.canned[serviceQuestion(abi.FactServiceServed, service.Name, "")]
	if served = served || service.URL != ""; query.Kind == abi.FactServiceServed {
		return Present(served)
	} else if !served {
		return Unavailable(abi.ReasonNotServed)
	}
	asked := serviceQuestion(query.Kind, service.Name, about.Path)
	answer, canned := f.canned[asked]
	switch {
	case !canned:
		f.missing[asked] = asked
		return Unavailable(abi.ReasonUnreachable)
	case int64(len(bodyOf(answer))) > service.MaxBytes:
		return Unavailable(abi.ReasonTooLarge)
	}
	return answer
}

func bodyOf(answer abi.FactAnswer) string {
	var response abi.Response
	_ = wire.Unmarshal(answer.Value, &response) // only one that is present has a body
	return response.Body
}

func (n *Network) describePost(e Effect) Effect {
	post := e.stored.Post
	e.Service, e.Path = post.Service, post.Path
	if listed := n.charter().Service(post.Service); listed != nil {
		e.Service = listed.Name
	}
	e.Body, _ = jsontree.Parse(post.Body) // it was JSON in the effect
	return e
}

// Respond ends a post with a service's last response. Its handler hears at the next [Network.Wait].
func (n *Network) Respond(e Effect, status uint64, body string) error {
	posted := effect.Posted{Place: e.stored.Place(), Status: status, Body: body}
	if listed := n.charter().Services[e.Service]; listed != nil && int64(len(body)) > listed.MaxBytes {
		posted.Body, posted.Reason = "", effect.ReasonTooLarge
	}
	return n.endPost(e, posted)
}

func (n *Network) endPostAs(e Effect, outcome Outcome) error {
	switch outcome {
	case Done:
		return n.Respond(e, 200, "")
	case Unsent:
		return n.endPost(e, effect.Posted{Place: e.stored.Place(), Reason: "the connection to the service failed"})
	}
	return fmt.Errorf("a post cannot revert; give it a status, or the outcome %q", Unsent)
}

func (n *Network) endPost(e Effect, posted effect.Posted) error {
	if e.Kind != abi.EffectPost {
		return errors.New("only a post has a status and a body")
	} else if n.Engine.Paused() {
		return errors.New("no host would send the post now: the network is paused")
	}
	return n.Engine.Record(posted)
}
