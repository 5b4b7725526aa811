package policy

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"sync"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/cuecontext"
	"cuelang.org/go/cue/parser"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/jsontree"
)

// Guard is the operator's CUE over one run of a rule: its `input` and `output`.
type Guard struct {
	name, source string
	sight        sight

	idle sync.Pool // of *cue.Value, which is not for concurrent use
	held *lru.Cache[[sha256.Size]byte, struct{}]
}

// runsRemembered is how many distinct sights of a run a guard knows to hold, with no need of CUE.
const runsRemembered = 4096

func compileGuard(slot, source string) (*Guard, error) {
	name := "guards." + slot
	// Parsed by itself first, so that a syntax error does not run on into what is added.
	file, err := parser.ParseFile(name, source)
	if err != nil {
		return nil, cuedoc.Explain(err)
	}
	g := &Guard{name: name, source: source, sight: sightOf(file)}
	g.held, _ = lru.New[[sha256.Size]byte, struct{}](runsRemembered)
	g.idle.New = func() any {
		return new(cuecontext.New().CompileString(source+"\ninput: _\noutput: _\n", cue.Filename(name)))
	}
	if err := g.idle.Get().(*cue.Value).Validate(); err != nil {
		return nil, cuedoc.Explain(err)
	}
	return g, nil
}

// Check fails unless the guard holds. One that cannot be decided, as when it names a field that the output lacks, does not hold.
func (g *Guard) Check(input, output any) error {
	run := jsontree.Canonical(jsontree.Object{"input": g.sight.of("input", input), "output": g.sight.of("output", output)})
	digest := sha256.Sum256(run)
	if _, known := g.held.Get(digest); known {
		return nil
	}
	if err := g.check(run); err != nil {
		return fmt.Errorf("the charter's %s is broken: %w", g.name, err)
	}
	g.held.Add(digest, struct{}{})
	return nil
}

func (g *Guard) check(run []byte) error {
	// CUE reads a byte order mark only if it is escaped.
	data, err := cuedoc.Data("", bytes.ReplaceAll(withoutSurrogates(run), []byte("\uFEFF"), []byte(`\ufeff`)))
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
