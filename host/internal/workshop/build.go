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
	if !build.IsBundle(dir) {
		absolute, err := filepath.Abs(dir)
		if err == nil {
			content, err = build.Module(ctx, dir)
		}
		return content, filepath.Base(absolute) + ".wasm", err
	}
	if content, err = build.Bundle(ctx, dir); err != nil {
		return nil, "", err
	}
	b, err := bundle.Open(content)
	if err != nil {
		return nil, "", err
	}
	return content, b.Manifest.Name + ".skep", w.rehearse(b)
}

// rehearse does all that a host does before it runs a bundle, so that the author hears first.
func (w *Workshop) rehearse(b *bundle.Bundle) error {
	if err := policy.Admit(b); err != nil {
		return err
	}
	params, err := b.Params(nil)
	if err != nil {
		return err
	}
	program, err := engine.Start(w.Runtime, b, params, new(policy.Charter))
	if err != nil {
		return err
	}
	return errors.Join(engine.WithStack(program.Rehearse(nil)), program.Close())
}
