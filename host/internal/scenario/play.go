package scenario

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/virtual"
)

// notesShown is how much of the log a failure comes with, besides its fault.
const notesShown = 8

// play is a scenario in progress.
type play struct {
	scenario *Scenario
	network  *virtual.Network
	names    names
	wallets  map[string]string // addresses by name
	notes    []virtual.Note
	fields   map[string]bool // the names of all that answers have had
}

// playOn returns nil if the scenario passes.
func (s *Scenario) playOn(ctx context.Context, template *virtual.Template) *Failure {
	network, err := template.Start(s.setup)
	if err != nil {
		return &Failure{Place: s.place, Problem: "the network does not start: " + engine.WithStack(err).Error()}
	}
	defer network.Close()
	p := &play{
		scenario: s, network: network, wallets: map[string]string{}, fields: map[string]bool{},
		names: names{now: network.Now, given: map[string]any{}, kept: map[string]any{}},
	}
	if err := p.nameAddresses(); err != nil {
		return &Failure{Place: s.place, Problem: err.Error()}
	}
	for i, step := range s.steps {
		failure := &Failure{Place: step.place, Step: i + 1, Sent: step.fields}
		if err := p.take(ctx, step, failure); err != nil {
			failure.Problem, failure.At, failure.Wallets = err.Error(), network.Now(), p.wallets
			failure.MissingFacts, failure.Log = network.Facts.Missing(), p.notes[max(0, len(p.notes)-notesShown):]
			return failure
		}
	}
	return nil
}

func (p *play) nameAddresses() error {
	deployed, err := p.network.Engine.Deployment()
	if deployed != nil {
		for name, address := range deployed.Contracts {
			err = errors.Join(err, p.names.give("contract."+name, address))
		}
		for name, address := range deployed.Wallets {
			err = errors.Join(err, p.names.give("host."+name, address))
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(p.scenario.wallets))) {
		p.wallets[name] = p.network.Address(name)
		err = errors.Join(err, p.names.give(name, p.wallets[name]))
	}
	return err
}

// take does a step and whatever falls due by it. It notes in evidence what would explain an error.
func (p *play) take(ctx context.Context, w written, evidence *Failure) error {
	fields, err := p.names.fillObject(w.fields)
	if err != nil {
		return err
	}
	evidence.Sent = maps.Clone(fields)
	for _, field := range ofAnswer {
		delete(evidence.Sent, field)
	}
	s := new(step)
	if err := decode(jsontree.Canonical(fields), s); err != nil {
		return err
	}
	name, _ := actionOf(fields) // it has been checked
	before := p.network.Engine.Head().Seq
	answer, err := actions[name].do(p, ctx, s)
	if evidence.Got = answer.Body; err == nil {
		err = p.network.Wait(ctx, 0)
	}
	if err != nil {
		return err
	}
	if err := p.judge(s, answer, evidence); err != nil {
		return err
	}
	if err := p.checkPublished(s, before, evidence); err != nil {
		return err
	}
	p.noteFields(answer.Body)
	return p.keep(s.Keep, answer.Body)
}

func (p *play) keep(paths map[string]string, body any) error {
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		value, exists := at(body, paths[name])
		if !exists {
			return fmt.Errorf("keep.%s: the answer has no %s", name, paths[name])
		}
		if err := p.names.keep(name, value); err != nil {
			return err
		}
	}
	return nil
}
