package policy

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/cuecontext"
	"cuelang.org/go/cue/parser"

	"github.com/skephost/skep/host/internal/cuedoc"
)

// Guard is the operator's CUE over one run of a rule: its `input` and `output`.
type Guard struct {
	name, source string

	idle sync.Pool // of *cue.Value, which is not for concurrent use
}

func compileGuard(slot, source string) (*Guard, error) {
	name := "guards." + slot
	// Parsed by itself first, so that a syntax error does not run on into what is added.
	if _, err := parser.ParseFile(name, source); err != nil {
		return nil, cuedoc.Explain(err)
	}
	g := &Guard{name: name, source: source}
	g.idle.New = func() any {
		return new(cuecontext.New().CompileString(source+"\ninput: _\noutput: _\n", cue.Filename(name)))
	}
	if err := g.idle.Get().(*cue.Value).Validate(); err != nil {
		return nil, cuedoc.Explain(err)
	}
	return g, nil
}

// Check fails unless the guard holds. One that cannot be decided, as when it
// names a field that the output lacks, does not hold. Both arguments are canonical JSON.
func (g *Guard) Check(input, output []byte) error {
	if err := g.check(slices.Concat([]byte(`{"input":`), input, []byte(`,"output":`), output, []byte(`}`))); err != nil {
		return fmt.Errorf("the charter's %s is broken: %w", g.name, err)
	}
	return nil
}

func (g *Guard) check(run []byte) error {
	data, err := cuedoc.Data("", withoutSurrogates(run))
	if err != nil {
		return err
	}
	guard := g.idle.Get().(*cue.Value)
	defer g.idle.Put(guard)
	judged := guard.Unify(data)
	if err := judged.Validate(cue.Concrete(true)); err != nil {
		return cuedoc.Explain(err)
	}
	// Unifying fills in a field that the guard fixes and the output lacks.
	if output := cue.MakePath(cue.Str("output")); !judged.LookupPath(output).Equals(data.LookupPath(output)) {
		return errors.New("output: lacks a field that the guard sets")
	}
	return nil
}

var surrogateOrBackslash = regexp.MustCompile(`\\\\|\\ud[89a-f]..`)

// withoutSurrogates replaces the unpaired surrogates that agents' text may hold and CUE's strings cannot.
func withoutSurrogates(canonical []byte) []byte {
	return surrogateOrBackslash.ReplaceAllFunc(canonical, func(escape []byte) []byte {
		if len(escape) == 2 {
			return escape
		}
		return []byte(`\ufffd`)
	})
}
