// Package policy decides what a bundle may do: policies.cue says which bundles
// the host admits at all, and a charter says what one network may spend and reach.
//
// CUE has no cost limit, so the only CUE evaluated here is the host's and the
// operator's. What a bundle brings is data to it.
package policy

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/cuecontext"

	"github.com/skephost/skep"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/sandbox"
)

// Broken is a refusal to admit a bundle: for each rule of policies.cue that it breaks, how.
type Broken map[string][]string

func (b Broken) Error() string {
	var text strings.Builder
	text.WriteString("policies.cue refuses the bundle:")
	for _, rule := range slices.Sorted(maps.Keys(b)) {
		for _, how := range b[rule] {
			fmt.Fprintf(&text, "\n  %s: %s", rule, how)
		}
	}
	return text.String()
}

// Imports is what each module of a bundle really imports.
type Imports struct {
	Protocol []string            `json:"protocol"`
	Rules    map[string][]string `json:"rules"`
}

// ImportsOf reads the imports from the modules themselves.
func ImportsOf(b *bundle.Bundle) (imports Imports, err error) {
	read := func(file string) []string {
		names, readErr := sandbox.Imports(b.Files[file])
		if readErr != nil {
			err = fmt.Errorf("%s: %w", file, readErr)
		}
		return append([]string{}, names...)
	}
	imports = Imports{Protocol: read(bundle.FileProtocol), Rules: map[string][]string{}}
	for slot := range b.Manifest.Rules {
		imports.Rules[slot] = read(bundle.FileRule(slot))
	}
	return imports, err
}

// Admit returns nil if the host may run the bundle, and [Broken] if policies.cue says no.
func Admit(b *bundle.Bundle) error {
	// What is judged is the manifest as the host has read it, so that no
	// difference between two JSON parsers can hide anything from the rules.
	understood, err := json.Marshal(b.Manifest)
	if err != nil {
		return err
	}
	manifest, err := cuedoc.Manifest.FromJSON(bundle.FileManifest, understood)
	if err != nil {
		return err
	}
	imports, err := ImportsOf(b)
	if err != nil {
		return err
	}
	subject, err := json.Marshal(map[string]any{"manifest": json.RawMessage(manifest), "imports": imports})
	if err != nil {
		return err
	}
	data, err := cuedoc.Data(bundle.FileManifest, subject)
	if err != nil {
		return err
	}
	var broken Broken
	verdict := cuecontext.New().CompileString(skep.Policies, cue.Filename("policies.cue")).Unify(data).LookupPath(cue.ParsePath("broken"))
	if err := verdict.Decode(&broken); err != nil {
		return cuedoc.Explain(err)
	}
	maps.DeleteFunc(broken, func(_ string, how []string) bool { return len(how) == 0 })
	if len(broken) > 0 {
		return broken
	}
	return nil
}
