package gradience

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

var errNotFound = errors.New("the network has no such thing")

// job is the part of a network's public record that tells what was paid for.
type job struct {
	Status string
	Result struct {
		TaskHash common.Hash
		Payments []payment
	}
}

type payment struct {
	Step   string
	TxHash common.Hash
}

func (a *Agent) findJob(ctx context.Context, id string) (job, error) {
	return get[job](ctx, a.config.Network+"/api/a2a/"+url.PathEscape(id))
}

func (a *Agent) findOrchestrator(ctx context.Context) (common.Address, error) {
	// A struct's field would also match a stranger who has registered as "Orchestrator".
	agents, err := get[map[string]struct{ Address common.Address }](ctx, a.config.Network+"/api/agents")
	return agents["orchestrator"].Address, err
}

func get[Reply any](ctx context.Context, url string) (reply Reply, err error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return reply, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return reply, err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		err = json.NewDecoder(response.Body).Decode(&reply)
		return reply, err
	case http.StatusNotFound, http.StatusBadRequest:
		return reply, fmt.Errorf("%s: %w", url, errNotFound)
	}
	return reply, fmt.Errorf("%s: %s", url, response.Status)
}
