package workshop

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/skephost/skep/host/internal/build"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/cuedoc"
)

const ruleFile = "rule.cue"

// Project is a directory of source as a network that can be run: a bundle with the charter beside it,
// or one rule in its slot of the bundle that it is for.
type Project struct {
	Found
	Slot string // if it is one rule
}

// Project builds the source in dir.
func (w *Workshop) Project(ctx context.Context, dir string) (Project, error) {
	if build.IsBundle(dir) {
		found, err := buildBundle(ctx, dir)
		return Project{Found: found}, err
	}
	source, err := os.ReadFile(filepath.Join(dir, ruleFile))
	if errors.Is(err, fs.ErrNotExist) {
		return buildOwnRule(ctx, dir)
	} else if err != nil {
		return Project{}, err
	}
	return w.buildRule(ctx, dir, source)
}

func buildBundle(ctx context.Context, dir string) (found Found, err error) {
	if found.Charter, err = build.Charter(dir); err != nil {
		return found, err
	}
	packed, err := build.Bundle(ctx, dir)
	if err == nil {
		found.Bundle, err = bundle.Open(packed)
	}
	return found, err
}

// buildOwnRule is for the rules/SLOT of a bundle's source, which needs no rule.cue to say what it is.
func buildOwnRule(ctx context.Context, dir string) (p Project, err error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return p, err
	}
	root := filepath.Join(dir, "..", "..")
	if filepath.Base(filepath.Dir(absolute)) != "rules" || !build.IsBundle(root) {
		return p, fmt.Errorf("%s has neither a bundle.cue nor a %s; skep new makes a project", dir, ruleFile)
	}
	p.Slot = filepath.Base(absolute)
	if p.Found, err = buildBundle(ctx, root); err == nil {
		_, err = p.Bundle.Slot(p.Slot)
	}
	return p, err
}

func (w *Workshop) buildRule(ctx context.Context, dir string, source []byte) (p Project, err error) {
	var rule struct{ Slot, Wasm string }
	document, err := cuedoc.Rule.FromCUE(filepath.Join(dir, ruleFile), source)
	if err != nil {
		return p, err
	}
	if err := json.Unmarshal(document, &rule); err != nil {
		return p, err
	}
	cut := strings.LastIndexByte(rule.Slot, '/')
	network := rule.Slot[:cut]
	if p.Slot = rule.Slot[cut+1:]; !build.IsStock(network) && !filepath.IsAbs(network) {
		network = filepath.Join(dir, network)
	}
	if p.Found, err = w.Find(ctx, network); err != nil {
		return p, err
	}
	var wasm []byte
	if rule.Wasm != "" {
		wasm, err = bundle.ReadFile(filepath.Join(dir, rule.Wasm))
	} else {
		wasm, err = build.Module(ctx, dir)
	}
	if err == nil {
		p.Bundle, err = p.WithRule(p.Slot, wasm)
	}
	return p, err
}
