package workshop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/skephost/skep/host/internal/build"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/policy"
)

// Built is a file that [Workshop.Build] wrote.
type Built struct {
	File   string `json:"file"`
	Digest string `json:"digest"`
	Size   int    `json:"size"`
}

func (b Built) String() string {
	return fmt.Sprintf("%s  sha256:%s  %d bytes", b.File, b.Digest, b.Size)
}

// Build makes a bundle, or a single rule's module, of the source in dir. With
// no output file, it is written to the current directory under its own name.
func (w *Workshop) Build(ctx context.Context, dir, output string) (Built, error) {
	content, name, err := w.make(ctx, dir)
	if err != nil {
		return Built{}, err
	}
	output = cmp.Or(output, name)
	return Built{output, bundle.Digest(content), len(content)}, os.WriteFile(output, content, 0o644)
}

func (w *Workshop) make(ctx context.Context, dir string) (content []byte, name string, err error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, "", err
	}
	moduleName := filepath.Base(absolute) + ".wasm"
	if _, err := os.Stat(filepath.Join(dir, ruleFile)); err != nil && !build.IsBundle(dir) {
		content, err = build.Module(ctx, dir) // nothing says which slot it is for
		return content, moduleName, err
	}
	project, err := w.Project(ctx, dir)
	if err != nil {
		return nil, "", err
	}
	if err := w.rehearse(project.Found); err != nil {
		return nil, "", err
	}
	if project.Slot != "" {
		return project.Files[bundle.FileRule(project.Slot)], moduleName, nil
	}
	return project.Packed, project.Manifest.Name + ".skep", nil
}

// rehearse does all that a host does before it runs a bundle, so that the author hears first.
func (w *Workshop) rehearse(found Found) error {
	if err := policy.Admit(found.Bundle); err != nil {
		return err
	}
	params, err := found.Params(nil)
	if err != nil {
		return err
	}
	charter, err := found.parseCharter()
	if err != nil {
		return err
	}
	program, err := engine.Start(w.Runtime, found.Bundle, params, charter)
	if err != nil {
		return engine.WithStack(err)
	}
	return errors.Join(engine.WithStack(program.Rehearse(nil)), program.Close())
}

func (f Found) parseCharter() (*policy.Charter, error) {
	return policy.ParseCharter(jsontree.Canonical(jsontree.Merge(nil, f.Charter)))
}
