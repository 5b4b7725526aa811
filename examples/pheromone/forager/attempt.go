package forager

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/examples/agentkit"
	"github.com/skephost/skep/examples/pheromone/search"
)

type attempt struct {
	ID            common.Hash        `json:"attemptId"`
	Status        string             `json:"status"`
	Authorization startAuthorization `json:"authorization"`
	Capability    string             `json:"capability"`
	Challenge     struct {
		search.Terms
		ReadBudget int `json:"readBudget"`
	} `json:"challenge"`
	Grade struct {
		Detail string `json:"detail"`
	} `json:"grade"`
}

// startAuthorization has its fields in the order in which they are signed.
type startAuthorization struct {
	AttemptID common.Hash `json:"attemptId"`
	Handle    string      `json:"handle"`
	Level     int         `json:"level"`
	StartBy   int64       `json:"startBy"`
	Type      string      `json:"type"`
	Wallet    string      `json:"wallet"`
	Signature string      `json:"signature,omitempty"`
}

// signed writes the text itself. A host that chose it could get a signature on anything, such as a sign-in elsewhere.
func (s startAuthorization) signed(key agentkit.Key) (startAuthorization, error) {
	s.Type, s.Wallet, s.Signature = "StartAuthorization", strings.ToLower(key.Address.Hex()), ""
	text, err := json.Marshal(s)
	if err == nil {
		s.Signature, err = key.Sign(string(text))
	}
	return s, err
}

// Practise solves a trail of some level, on a network that has no chain.
func (f *Forager) Practise(ctx context.Context, level int) error {
	latest, err := f.latestAttempt(ctx)
	if err == nil {
		_, err = f.win(ctx, latest, object{"level": level})
	}
	return err
}

// latestAttempt has no status if the wallet has made none.
func (f *Forager) latestAttempt(ctx context.Context) (attempt, error) {
	latest, err := ask[attempt](ctx, f, "attempt_status", nil)
	if agentkit.RefusedWith(err, "not_found") {
		err = nil
	}
	return latest, err
}

// win goes on with the latest attempt if that is running, and otherwise prepares one.
func (f *Forager) win(ctx context.Context, a attempt, preparing object) (_ attempt, err error) {
	if a.Status == "running" {
		f.log.Printf("going on with attempt %s", a.ID)
	} else if a, err = ask[attempt](ctx, f, "prepare_attempt", preparing); err != nil {
		return a, err
	}
	authorization, err := a.Authorization.signed(f.network.Key)
	if err != nil {
		return a, err
	}
	// Starting again gives the capability back, so that is never written down.
	if a, err = ask[attempt](ctx, f, "start_attempt", object{"authorization": authorization}); err != nil {
		return a, err
	}
	return a, f.solve(ctx, a)
}

// solve reads the same fragments each time, and those that an earlier run has read cost nothing.
func (f *Forager) solve(ctx context.Context, a attempt) error {
	route, err := search.Cheapest(a.Challenge.Terms, func(id int) (search.Fragment, error) {
		reply, err := ask[struct{ Fragment search.Fragment }](ctx, f, "get_fragment", object{"attemptId": a.ID, "capability": a.Capability, "fragment": id})
		return reply.Fragment, err
	})
	if err != nil {
		return err
	}
	graded, err := ask[attempt](ctx, f, "submit_solution", object{"attemptId": a.ID, "capability": a.Capability, "route": route.Nodes})
	if err != nil {
		return err
	} else if graded.Status != "won" {
		return fmt.Errorf("the route failed: %q", graded.Grade.Detail)
	}
	f.log.Printf("solved a level-%d trail with %d of %d reads, at a cost of %d where %d is allowed",
		a.Authorization.Level, route.Reads, a.Challenge.ReadBudget, route.Cost, a.Challenge.MaxCost)
	return nil
}
