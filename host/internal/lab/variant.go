package lab

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/sandbox"
)

// maxSweep is how many runs one command makes.
const maxSweep = 64

// Variant is other rules and params. They take the place of those of every version in a history.
type Variant struct {
	rules  []rule
	params []change.Assignment
}

type rule struct {
	change.Assignment
	wasm []byte
}

// Sweep takes SLOT=FILE.wasm and KEY=VALUE,VALUE…, and returns a variant for each combination of the values.
func Sweep(rules, params []string) ([]Variant, error) {
	modules, rulesErr := change.Assignments(rules, "--rule takes SLOT=FILE.wasm")
	settings, paramsErr := change.Assignments(params, "--set takes KEY=VALUE, or KEY=A,B,C for a sweep")
	if err := cmp.Or(rulesErr, paramsErr); err != nil {
		return nil, err
	}
	var base Variant
	for _, module := range modules {
		wasm, err := bundle.ReadModule(module.Value)
		if err != nil {
			return nil, err
		}
		base.rules = append(base.rules, rule{module, wasm})
	}
	variants := []Variant{base}
	for _, setting := range settings {
		var wider []Variant
		for _, v := range variants {
			for _, value := range alternatives(setting.Value) {
				wider = append(wider, Variant{v.rules, append(slices.Clip(v.params), change.Assignment{Name: setting.Name, Value: value})})
			}
		}
		if variants = wider; len(variants) > maxSweep {
			return nil, fmt.Errorf("the sweep has more than %d runs", maxSweep)
		}
	}
	return variants, nil
}

// alternatives splits at the commas that are not inside a JSON list, object or string.
func alternatives(text string) []string {
	list, _ := jsontree.Parse([]byte("[" + text + "]"))
	values, areJSON := list.([]any)
	if !areJSON || len(values) == 0 {
		return strings.Split(text, ",")
	}
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(jsontree.Canonical(value))
	}
	return texts
}

func (v Variant) fills(slot string) bool {
	return slices.ContainsFunc(v.rules, func(r rule) bool { return r.Name == slot })
}

func (v Variant) label(result *Result) {
	for _, r := range v.rules {
		result.Rules = append(result.Rules, r.String())
	}
	for _, param := range v.params {
		result.Params = append(result.Params, param.String())
	}
}

// alter returns nil if the variant changes nothing.
func (v Variant) alter(runtime *sandbox.Runtime) engine.Alter {
	if len(v.rules)+len(v.params) == 0 {
		return nil
	}
	return func(version change.Terms, original *bundle.Bundle) (change.Terms, *bundle.Bundle, error) {
		b := &bundle.Bundle{Manifest: original.Manifest, Files: maps.Clone(original.Files)}
		params, err := v.paramsOf(version, b)
		if version.Params = string(params); err == nil {
			err = v.fill(runtime, b, params)
		}
		if err != nil {
			return version, nil, fmt.Errorf("in version %d: %w", version.Number, err)
		}
		return version, b, nil
	}
}

func (v Variant) paramsOf(version change.Terms, b *bundle.Bundle) ([]byte, error) {
	params, err := jsontree.ParseObject([]byte(version.Params))
	if err != nil {
		return nil, err
	}
	for _, param := range v.params {
		params = change.WithParam(params, param)
	}
	return b.Params(params)
}

// fill refuses a module that a live network would refuse for its imports or its types.
func (v Variant) fill(runtime *sandbox.Runtime, b *bundle.Bundle, params []byte) error {
	for _, r := range v.rules {
		if _, err := b.Slot(r.Name); err != nil {
			return err
		}
		b.Files[bundle.FileRule(r.Name)] = r.wasm
		if err := policy.Admit(b); err != nil {
			return err
		}
		started, err := engine.StartRuleOf(runtime, b, r.Name, params, nil)
		if err != nil {
			return engine.WithStack(err)
		}
		if err := cmp.Or(started.CheckShapes(&b.Manifest, r.Name), started.Close()); err != nil {
			return err
		}
	}
	return nil
}
