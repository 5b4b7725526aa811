// Package workshop finds, builds and tries out bundles and rules. It needs no running host.
package workshop

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/skephost/skep/host/internal/build"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/sandbox"
)

// Workshop holds the sandbox and the cache of what has been built and compiled.
type Workshop struct {
	Runtime  *sandbox.Runtime
	cacheDir string
	log      *slog.Logger
}

// Open uses the cache in SKEP_CACHE, or else in the user's cache directory.
func Open(log *slog.Logger) (*Workshop, error) {
	cacheDir := os.Getenv("SKEP_CACHE")
	if cacheDir == "" {
		userCache, err := os.UserCacheDir()
		if err != nil {
			return nil, fmt.Errorf("set SKEP_CACHE to a private directory for compiled code: %w", err)
		}
		cacheDir = filepath.Join(userCache, "skep")
	}
	runtime, err := sandbox.NewRuntime(filepath.Join(cacheDir, "compiled"))
	if err != nil {
		return nil, fmt.Errorf("%w; SKEP_CACHE can name another directory", err)
	}
	return &Workshop{runtime, cacheDir, log}, nil
}

// Close frees the sandbox.
func (w *Workshop) Close() error { return w.Runtime.Close() }

// Found is a bundle with the charter that it starts with.
type Found struct {
	*bundle.Bundle
	Charter jsontree.Object // empty unless it is a stock bundle
}

// Find returns the stock bundle of this name, or else the bundle in this file.
func (w *Workshop) Find(ctx context.Context, nameOrFile string) (found Found, err error) {
	var packed []byte
	if build.IsStock(nameOrFile) {
		if found.Charter, err = build.StockCharter(nameOrFile); err == nil {
			packed, err = build.Stock(ctx, nameOrFile, filepath.Join(w.cacheDir, "stock"), w.log)
		}
	} else if packed, err = bundle.ReadFile(nameOrFile); errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%q is neither a .skep file nor a stock network (%s)", nameOrFile, strings.Join(build.StockNames(), ", "))
	} else if err != nil && build.IsBundle(nameOrFile) {
		err = fmt.Errorf("%s is a bundle's source; make a .skep file of it with: skep build %[1]s", nameOrFile)
	}
	if err != nil {
		return Found{}, err
	}
	if found.Bundle, err = bundle.Open(packed); err != nil {
		return Found{}, fmt.Errorf("%s: %w", nameOrFile, err)
	}
	return found, nil
}
