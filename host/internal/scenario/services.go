package scenario

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/virtual"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// body is a response's, written as its text or as any other JSON value.
type body string

func (b *body) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		return json.Unmarshal(text, (*string)(b))
	}
	*b = body(text)
	return nil
}

// answer takes a few words for the lack of a body.
func (b body) answer() abi.FactAnswer {
	var response canned[abi.Response]
	switch word := string(b); word {
	case string(abi.FactAbsent), abi.ReasonUnreachable, abi.ReasonTooLarge, abi.ReasonNotServed:
		response.none = word
	}
	return response.or(virtual.Present(abi.Response{Body: string(b)}))
}

func (p *play) canResponses(_ context.Context, s *step) (_ virtual.Answer, err error) {
	for _, service := range slices.Sorted(maps.Keys(s.Services)) {
		answers := map[string]abi.FactAnswer{}
		for path, body := range s.Services[service] {
			answers[path] = body.answer()
		}
		err = errors.Join(err, p.network.ServeService(service, answers))
	}
	return virtual.Answer{}, err
}

// end ends an effect by the step's outcome or, if it is a post, by its status and body.
func (s *step) end(network *virtual.Network, e virtual.Effect) error {
	switch {
	case s.Outcome != "" && s.Status == 0 && s.Body == "":
		return network.End(e, s.Outcome, s.Fee)
	case s.Outcome == "" && s.Status != 0 && s.Fee == "":
		return network.Respond(e, s.Status, string(s.Body))
	}
	return errors.New("outcome and fee do not go with status and body, which are a response to a post")
}
