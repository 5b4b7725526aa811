package scenario

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/virtual"
)

// step is a #Step with its $names filled in.
type step struct {
	Tool, Route, Rule, SignIn, Wait, Watcher string

	As, IdempotencyKey string
	Input              any
	Facts              map[string]chainFacts
	Services           map[string]map[string]body
	Balances           map[string]map[string]string
	Effects, Effect    json.RawMessage
	Outcome            virtual.Outcome
	Fee                string
	Status             uint64
	Body               body
	Events             []virtual.Event
	Commits            json.RawMessage
	Site               jsontree.Object

	Want           json.RawMessage // nil if there is none, since null may be wanted
	Publishes      json.RawMessage
	Lacks          []string
	Refused, Fails string
	Keep           map[string]string
}

// action is what a step can do. One that is itself a check sets the step's Want.
type action struct {
	do           func(*play, context.Context, *step) (virtual.Answer, error)
	needs, takes []string
	needsOneOf   []string
}

var (
	ofAnswer = []string{"want", "lacks", "refused", "fails", "publishes", "keep"}
	ofCall   = append([]string{"as", "input", "idempotencyKey"}, ofAnswer...)

	actions = map[string]action{
		"tool":     {do: (*play).tool, takes: ofCall},
		"route":    {do: (*play).route, takes: ofCall},
		"signIn":   {do: (*play).signIn, takes: ofAnswer},
		"rule":     {do: (*play).rule, needs: []string{"input"}, takes: ofAnswer},
		"wait":     {do: (*play).wait, takes: []string{"fails", "publishes"}},
		"facts":    {do: (*play).canFacts},
		"services": {do: (*play).canResponses},
		"balances": {do: (*play).balances},
		"effects":  {do: (*play).effects, takes: []string{"keep"}},
		"effect":   {do: (*play).endEffect, needsOneOf: []string{"outcome", "status"}, takes: []string{"fee", "body", "fails", "publishes", "keep"}},
		"watcher":  {do: (*play).deliver, needs: []string{"events"}, takes: []string{"refused", "fails", "publishes"}},
		"commits":  {do: (*play).commits, takes: []string{"keep"}},
		"site":     {do: (*play).site},
	}
)

func (p *play) tool(ctx context.Context, s *step) (virtual.Answer, error) {
	return s.call(ctx, p.network.Tool, s.Tool)
}

func (p *play) route(ctx context.Context, s *step) (virtual.Answer, error) {
	return s.call(ctx, p.network.Route, s.Route)
}

func (s *step) call(ctx context.Context, send func(context.Context, string, virtual.Call) (virtual.Answer, error), name string) (virtual.Answer, error) {
	input, isObject := s.Input.(jsontree.Object)
	if s.Input != nil && !isObject {
		return virtual.Answer{}, errors.New("input: must be an object")
	}
	return send(ctx, name, virtual.Call{As: cmp.Or(s.As, virtual.Anyone), Input: input, IdempotencyKey: s.IdempotencyKey})
}

func (p *play) signIn(ctx context.Context, s *step) (virtual.Answer, error) {
	if !virtual.IsWallet(s.SignIn) {
		return virtual.Answer{}, fmt.Errorf("signIn: %s is no wallet", s.SignIn)
	}
	return p.network.SignIn(ctx, s.SignIn)
}

func (p *play) rule(_ context.Context, s *step) (virtual.Answer, error) {
	return p.network.Rule(s.Rule, s.Input)
}

func (p *play) wait(ctx context.Context, s *step) (virtual.Answer, error) {
	d, err := time.ParseDuration(s.Wait)
	if err == nil {
		err = p.network.Wait(ctx, d)
	}
	return virtual.Answer{}, err
}

func (p *play) deliver(ctx context.Context, s *step) (virtual.Answer, error) {
	if len(s.Events) == 0 {
		return virtual.Answer{}, errors.New("events: is empty, and a watcher is never called with none")
	}
	return p.network.Deliver(ctx, s.Watcher, s.Events)
}

func (p *play) effects(_ context.Context, s *step) (virtual.Answer, error) {
	s.Want = s.Effects
	waiting, err := p.network.Effects()
	return virtual.Answer{Body: treeOf(append([]virtual.Effect{}, waiting...))}, err
}

func (p *play) endEffect(_ context.Context, s *step) (virtual.Answer, error) {
	waiting, err := p.network.Effects()
	if err != nil {
		return virtual.Answer{}, err
	}
	for _, e := range waiting {
		if described := treeOf(e); len(differences("", treeOf(s.Effect), described)) == 0 {
			return virtual.Answer{Body: described}, s.end(p.network, e)
		}
	}
	return virtual.Answer{Body: treeOf(waiting)}, fmt.Errorf("none of the %d effects that wait matches", len(waiting))
}

// treeOf is for values that are known to be JSON.
func treeOf(value any) any {
	text, _ := json.Marshal(value)
	tree, _ := jsontree.Parse(text)
	return tree
}
