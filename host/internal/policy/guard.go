package policy

import (
	"fmt"
	"slices"
	"sync"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/cuecontext"
	"cuelang.org/go/cue/parser"

	"github.com/skephost/skep/host/internal/cuedoc"
)

// Guard is the operator's CUE over one run of a rule: its `input` and `output`.
type Guard struct {
	name string
	mu   sync.Mutex // a CUE context is not for concurrent use
	cue  cue.Value
}

func compileGuard(slot, source string) (*Guard, error) {
	name := "guards." + slot
	// Parsed by itself first, so that a syntax error does not run on into what is added.
	if _, err := parser.ParseFile(name, source); err != nil {
		return nil, cuedoc.Explain(err)
	}
	value := cuecontext.New().CompileString(source+"\ninput: _\noutput: _\n", cue.Filename(name))
	if err := value.Validate(); err != nil {
		return nil, cuedoc.Explain(err)
	}
	return &Guard{name: name, cue: value}, nil
}

// Check fails unless the guard holds. One that cannot be decided, as when it
// names a field that the output lacks, does not hold.
func (g *Guard) Check(input, output []byte) error {
	run := slices.Concat([]byte(`{"input":`), input, []byte(`,"output":`), output, []byte(`}`))
	g.mu.Lock()
	defer g.mu.Unlock()
	data, err := cuedoc.Data(g.cue.Context(), "", run)
	if err == nil {
		err = g.cue.Unify(data).Validate(cue.Concrete(true))
	}
	if err != nil {
		return fmt.Errorf("the charter's %s is broken: %w", g.name, cuedoc.Explain(err))
	}
	return nil
}
