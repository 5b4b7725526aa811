package facts

import (
	"context"
	"fmt"

	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

func (s *Source) serviceAtHand(query abi.FactQuery, service *policy.Service) (abi.FactAnswer, bool) {
	_, err := s.services.Line(service)
	if query.Kind == abi.FactServiceServed {
		return present(err == nil), true
	}
	return unavailable(abi.ReasonNotServed), err != nil
}

func (s *Source) get(ctx context.Context, query abi.FactQuery, service *policy.Service) abi.FactAnswer {
	var about abi.ServiceQuery
	_ = wire.Unmarshal(query.Args, &about) // the engine has read them already
	line, err := s.services.Line(service)
	if err != nil {
		return unavailable(abi.ReasonNotServed)
	}
	switch response, err := line.Get(ctx, about.Path); {
	case err != nil:
		return s.unreachable(ctx, "service", service.Name, err)
	case response.IsAbsent():
		return absent
	case !abi.IsSuccess(response.Status):
		return s.unreachable(ctx, "service", service.Name, fmt.Errorf("it answered with the status %d", response.Status))
	case !response.TooLarge:
		if answer := present(abi.Response{Body: response.Body}); len(answer.Value) <= maxAnswerBytes {
			return answer
		}
	}
	return unavailable(abi.ReasonTooLarge)
}
