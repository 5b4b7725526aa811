package build

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skephost/skep"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/privatefile"
	"github.com/skephost/skep/host/internal/turns"
)

// SourceModule is the path of the module that [skep.Source] is a part of.
const SourceModule = "github.com/skephost/skep"

// StockNames returns the names of the bundles whose source the binary carries.
func StockNames() (names []string) {
	sources, _ := fs.Glob(skep.Source, "plugins/*/bundle.cue")
	for _, source := range sources {
		names = append(names, path.Base(path.Dir(source)))
	}
	return names
}

// IsStock reports whether name is one of [StockNames].
func IsStock(name string) bool { return slices.Contains(StockNames(), name) }

// StockCharter returns the charter that a stock network starts with.
func StockCharter(name string) (jsontree.Object, error) {
	filename := path.Join("plugins", name, charterFile)
	source, err := skep.Source.ReadFile(filename)
	if err != nil {
		return nil, err
	}
	return charterOf(filename, source)
}

// Charter returns the charter that lies beside a bundle's source, or nil if there is none.
func Charter(dir string) (jsontree.Object, error) {
	filename := filepath.Join(dir, charterFile)
	source, err := os.ReadFile(filename)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return charterOf(filename, source)
}

func charterOf(filename string, source []byte) (jsontree.Object, error) {
	document, err := cuedoc.Charter.FromCUE(filename, source)
	if err != nil {
		return nil, err
	}
	return jsontree.ParseObject(document)
}

// Stock returns a stock bundle: from beside the binary, where an archive has it, or from cacheDir if it has been built before.
func Stock(ctx context.Context, name, cacheDir string, log *slog.Logger) ([]byte, error) {
	file := name + "-" + sourceDigest(skep.Source, name) + ".skep"
	cached := filepath.Join(cacheDir, file)
	for _, ready := range []string{prebuilt(file), cached} {
		if packed, whole := readSealed(ready); whole {
			return packed, nil
		}
	}
	if err := os.MkdirAll(cacheDir, 0o700); err != nil {
		return nil, err
	}
	defer turns.Take(ctx, cached)()
	if packed, whole := readSealed(cached); whole {
		return packed, nil
	}
	log.Info("building a stock bundle with the local Go toolchain; this happens once", "bundle", name)
	tree, err := os.MkdirTemp("", "skep-stock-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(tree)
	if err := Extract(tree); err != nil {
		return nil, err
	}
	packed, err := Bundle(ctx, filepath.Join(tree, "plugins", name))
	if err != nil && strings.Contains(err.Error(), "go: downloading ") {
		return nil, fmt.Errorf("%s needs Go modules that are not in this machine's module cache, and they could not be fetched; "+
			"try again with a network, or give skep a .skep file built elsewhere: %w", name, err)
	} else if err != nil {
		return nil, err
	}
	outdated, _ := fs.Glob(os.DirFS(cacheDir), name+"-????????????????.skep")
	for _, file := range outdated {
		_ = os.Remove(filepath.Join(cacheDir, file)) // at worst it takes up room
	}
	return packed, privatefile.Write(cached, packed)
}

// prebuilt returns "" if the binary cannot find itself.
func prebuilt(file string) string {
	binary, _ := os.Executable()
	if binary, err := filepath.EvalSymlinks(binary); err == nil && filepath.IsAbs(binary) {
		return filepath.Join(filepath.Dir(binary), "bundles", file)
	}
	return ""
}

func readSealed(file string) (packed []byte, whole bool) {
	packed, err := bundle.ReadFile(file)
	return packed, err == nil && bundle.CheckSeal(packed) == nil
}

// Extract writes the SDK and the stock bundles' source to an empty directory, as the repository's Go module.
// Go looks for a required module only if a package that it builds imports from it.
func Extract(dir string) error {
	if err := os.CopyFS(dir, skep.Source); err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(dir, "go.mod"), []byte(skep.GoMod), 0o600),
		os.WriteFile(filepath.Join(dir, "go.sum"), []byte(skep.GoSum), 0o600),
	)
}

// sourceDigest names all the embedded files that a stock bundle is made from.
func sourceDigest(source fs.FS, name string) string {
	digest := sha256.New()
	add := func(files fs.FS, root string) {
		_ = fs.WalkDir(files, root, func(file string, entry fs.DirEntry, _ error) error { // embedded files cannot fail
			if !entry.IsDir() && !strings.HasSuffix(file, "_test.go") {
				content, _ := fs.ReadFile(files, file)
				fmt.Fprintf(digest, "%q %d\n%s", file, len(content), content)
			}
			return nil
		})
	}
	add(skep.Schemas, "schemas")
	add(skep.Contracts, "contracts")
	add(source, "sdk-wasm")
	add(source, "plugins/"+name)
	fmt.Fprint(digest, skep.GoMod)
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}
