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

// Variant is other rules and params. They take the place of those of every version that has them.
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

// leaves reports that only other slots are changed. A variant that changes nothing is a check, and leaves none.
func (v Variant) leaves(slot string) bool {
	return len(v.rules) > 0 && len(v.params) == 0 && !v.fills(slot)
}

func (v Variant) label(result *Result) {
	for _, r := range v.rules {
		result.Rules = append(result.Rules, r.String())
	}
	for _, param := range v.params {
		result.Params = append(result.Params, param.String())
	}
}

// alteration applies a variant to each version of one history.
type alteration struct {
	Variant
	runtime *sandbox.Runtime
	// What the latest version or an earlier one has is no typo, so a version may lack it.
	slots  []string
	params jsontree.Object
}

// misfit is the variant's fault, and no entry's.
type misfit struct{ error }

// alter returns nil if the variant changes nothing.
func (s *source) alter(v Variant) engine.Alter {
	if len(v.rules)+len(v.params) == 0 {
		return nil
	}
	a := &alteration{Variant: v, runtime: s.Runtime, slots: slices.Clone(s.Slots)}
	a.params, _ = jsontree.ParseObject(s.Params) // or else none is excused
	return func(version change.Terms, original *bundle.Bundle) (change.Terms, *bundle.Bundle, error) {
		b := &bundle.Bundle{Manifest: original.Manifest, Files: maps.Clone(original.Files)}
		params, err := a.paramsOf(version, b)
		if version.Params = string(params); err == nil {
			err = a.fill(b, params)
		}
		if err != nil {
			return version, nil, misfit{fmt.Errorf("in version %d: %w", version.Number, err)}
		}
		return version, b, nil
	}
}

func (a *alteration) paramsOf(version change.Terms, b *bundle.Bundle) ([]byte, error) {
	params, err := jsontree.ParseObject([]byte(version.Params))
	if err != nil {
		return nil, err
	}
	a.params = jsontree.Merge(a.params, params)
	for _, param := range a.Variant.params {
		if jsontree.At(params, param.Name) != nil || jsontree.At(a.params, param.Name) == nil {
			params = change.WithParam(params, param)
		}
	}
	checked, err := b.Params(params)
	if err != nil {
		return nil, fmt.Errorf("%w; the params are %.1000s", err, version.Params)
	}
	return checked, nil
}

// fill refuses a module that a live network would refuse for its imports or its types.
func (a *alteration) fill(b *bundle.Bundle, params []byte) error {
	for _, r := range a.rules {
		if _, err := b.Slot(r.Name); err != nil && slices.Contains(a.slots, r.Name) {
			continue
		} else if err != nil {
			return err
		}
		a.slots, b.Files[bundle.FileRule(r.Name)] = append(a.slots, r.Name), r.wasm
		if err := policy.Admit(b); err != nil {
			return err
		}
		started, err := engine.StartRuleOf(a.runtime, b, r.Name, params, nil)
		if err != nil {
			return engine.WithStack(err)
		}
		if err := cmp.Or(started.CheckShapes(&b.Manifest, r.Name), started.Close()); err != nil {
			return err
		}
	}
	return nil
}
