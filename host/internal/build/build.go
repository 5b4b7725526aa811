// Package build makes bundles and rule modules from source. The same source and
// Go version give the same bytes, wherever and whenever they are built.
package build

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/skephost/skep"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/evm"
)

// IsBundle tells a bundle's source directory from that of a single rule.
func IsBundle(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "bundle.cue"))
	return err == nil
}

// Bundle builds the bundle whose source is in dir, and returns the .skep file.
func Bundle(ctx context.Context, dir string) ([]byte, error) {
	files, err := evaluate(dir)
	if err != nil {
		return nil, err
	}
	var manifest bundle.Manifest
	if err := json.Unmarshal(files[bundle.FileManifest], &manifest); err != nil {
		return nil, err
	}
	if err := addModules(ctx, dir, &manifest, files); err != nil {
		return nil, err
	}
	for served, page := range manifest.Pages {
		if files[bundle.FilePage(page)], err = fs.ReadFile(os.DirFS(dir), bundle.FilePage(page)); err != nil {
			return nil, fmt.Errorf("pages.%q: %w", served, err)
		}
	}
	for name, contract := range manifest.Contracts {
		if contract.Artifact == "" {
			continue
		}
		if files[bundle.FileArtifact(name)], err = artifact(dir, contract.Artifact); err != nil {
			return nil, fmt.Errorf("contracts.%s.artifact: %w", name, err)
		}
	}
	return bundle.Pack(files)
}

func addModules(ctx context.Context, dir string, manifest *bundle.Manifest, files map[string][]byte) error {
	var building errgroup.Group
	var filesMu sync.Mutex
	add := func(file, source string) {
		building.Go(func() error {
			wasm, err := Module(ctx, filepath.Join(dir, source))
			filesMu.Lock()
			defer filesMu.Unlock()
			files[file] = wasm
			return err
		})
	}
	sources := map[string]string{bundle.FileProtocol: "./protocol"}
	for slot := range manifest.Rules {
		sources[bundle.FileRule(slot)] = "./rules/" + slot
	}
	// Builds that run side by side would each compile what they have in common, Go's runtime included.
	// If this fails, so does one of them, and it says why.
	_ = goForWasm(ctx, dir, slices.AppendSeq([]string{"list", "-export", "-buildvcs=false"}, maps.Values(sources))...).Run()
	for file, source := range sources {
		add(file, source)
	}
	return building.Wait()
}

// artifact reads a file of the bundle's, or else one of skep's own contracts.
func artifact(dir, name string) (content []byte, err error) {
	if strings.HasSuffix(name, ".json") {
		content, err = fs.ReadFile(os.DirFS(dir), path.Clean(name))
	} else if content, err = skep.Contracts.ReadFile(path.Join("contracts", path.Dir(name), "artifacts", path.Base(name)+".json")); err != nil {
		return nil, fmt.Errorf("%q is neither a .json file nor one of skep's contracts", name)
	}
	if err == nil {
		_, err = evm.ParseArtifact(content)
	}
	return content, err
}

// Module compiles the Go main package in dir to WebAssembly.
func Module(ctx context.Context, dir string) ([]byte, error) {
	if sources, _ := fs.Glob(os.DirFS(dir), "*.go"); len(sources) == 0 {
		return nil, fmt.Errorf("%s is not a directory with a module's Go source, or with a bundle.cue", dir)
	}
	scratch, err := os.MkdirTemp("", "skep-build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "module.wasm")

	// Not -s, which would drop the function names that stack traces show.
	compile := goForWasm(ctx, dir, "build", "-buildmode=c-shared", "-buildvcs=false", "-ldflags=-buildid=", "-o", output, ".")
	if printed, err := compile.CombinedOutput(); errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("building a module needs Go on the PATH; install it, or give skep a .skep file built elsewhere")
	} else if err != nil {
		return nil, fmt.Errorf("go build in %s: %w\n%s", dir, err, printed)
	}
	return os.ReadFile(output)
}

func goForWasm(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0", "GOFLAGS=-trimpath", "GOWASM=", "GOEXPERIMENT=", "GOWORK=off")
	return cmd
}
