// Package scenario reads a project's scenario files, plays each on a virtual
// network and reports where it went otherwise. schemas/scenario.cue describes the files.
package scenario

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"cuelang.org/go/cue"

	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/virtual"
)

// Scenario is one story of a network, from its install.
type Scenario struct {
	name    string
	place   Place
	setup   virtual.Setup
	wallets []string
	steps   []written
}

// written is a step whose $names have yet to be filled in.
type written struct {
	place  Place
	fields jsontree.Object
}

// Load returns those of a project's scenarios whose names match, in the order in which they are written.
func Load(project string, only *regexp.Regexp) (scenarios []Scenario, err error) {
	dir := filepath.Join(project, "scenarios")
	source, err := evaluate(dir)
	if err != nil {
		return nil, err
	}
	// Places are taken from the source alone, since the schema would give its own.
	named, err := source.LookupPath(cue.ParsePath("scenarios")).Fields(cue.Optional(true))
	if err != nil {
		return nil, errNoScenarios(dir)
	}
	document, err := cuedoc.Scenarios.Complete(source)
	if err != nil {
		return nil, err
	}
	var complete struct{ Scenarios map[string]json.RawMessage }
	if err := json.Unmarshal(document, &complete); err != nil {
		return nil, err
	}
	for named.Next() {
		name := named.Selector().Unquoted()
		if named.IsOptional() {
			return nil, fmt.Errorf("%s: %q would not be played; leave out the ?", placeOf(named.Value()), name)
		}
		s, err := read(name, named.Value(), complete.Scenarios[name])
		if err != nil {
			return nil, err
		}
		scenarios = append(scenarios, s)
	}
	if len(scenarios) == 0 {
		return nil, errNoScenarios(dir)
	}
	if scenarios = slices.DeleteFunc(scenarios, func(s Scenario) bool { return !only.MatchString(s.name) }); len(scenarios) == 0 {
		return nil, fmt.Errorf("no scenario in %s has a name that matches %s", dir, only)
	}
	slices.SortStableFunc(scenarios, func(a, b Scenario) int { return a.place.compare(b.place) })
	return scenarios, nil
}

func errNoScenarios(dir string) error {
	return fmt.Errorf(`there are no scenarios in %s; put a .cue file there that says scenarios: "a name": steps: [...]`, dir)
}

func evaluate(dir string) (cue.Value, error) {
	files, err := fs.Glob(os.DirFS(dir), "*.cue")
	if err != nil {
		return cue.Value{}, err
	}
	for i, name := range files {
		files[i] = filepath.Join(dir, name)
	}
	return cuedoc.Package(files)
}

func read(name string, source cue.Value, complete []byte) (s Scenario, err error) {
	var document struct {
		virtual.Setup
		Wallets []string
		Steps   []jsontree.Object
	}
	s = Scenario{name: name, place: placeOf(source)}
	if err := decode(complete, &document); err != nil {
		return s, fmt.Errorf("%s: %w", s.place, err)
	}
	if len(document.Steps) == 0 {
		return s, fmt.Errorf("%s: %q has no steps", s.place, name)
	}
	s.setup, s.wallets = document.Setup, document.Wallets
	steps, err := source.LookupPath(cue.ParsePath("steps")).List()
	if err != nil {
		return s, cuedoc.Explain(err)
	}
	for i, fields := range document.Steps {
		steps.Next()
		step := written{cmp.Or(placeOf(steps.Value()), s.place), fields}
		if err := errors.Join(checkFields(fields), checkNothingDropped(steps.Value())); err != nil {
			return s, fmt.Errorf("%s: step %d: %w", step.place, i+1, err)
		}
		for _, field := range []string{"as", "signIn"} {
			if caller, named := fields[field].(string); named && virtual.IsWallet(caller) {
				s.wallets = append(s.wallets, caller)
			}
		}
		s.steps = append(s.steps, step)
	}
	return s, nil
}

// decode keeps numbers exact.
func decode(text []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	return decoder.Decode(into)
}
