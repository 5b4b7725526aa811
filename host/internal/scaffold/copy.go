package scaffold

import (
	"fmt"
	"go/format"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"strings"

	"github.com/skephost/skep"
	"github.com/skephost/skep/host/internal/build"
)

const (
	// Every project has this path, since a directory's name need not be a valid one.
	projectModule = "skep.local/project"
	sdkSource     = "sdk-wasm"
	sdkModule     = build.SourceModule + "/" + sdkSource
	sdkCopy       = "sdk"
)

// files holds contents by their slash-separated paths.
type files map[string]string

// read returns what lies under a directory of the embedded source.
func read(dir string) files {
	found := files{}
	_ = fs.WalkDir(skep.Source, dir, func(name string, entry fs.DirEntry, _ error) error { // embedded files cannot fail
		if !entry.IsDir() {
			content, _ := skep.Source.ReadFile(name)
			found[strings.TrimPrefix(name, dir+"/")] = string(content)
		}
		return nil
	})
	return found
}

func isTest(name string) bool {
	return strings.HasSuffix(name, "_test.go") || strings.Contains("/"+name, "/testdata/")
}

// copyBundle leaves out the tests at the top, which run a host and so need the whole repository.
func copyBundle(root string) (files, error) {
	copied := read(root)
	maps.DeleteFunc(copied, func(name, _ string) bool {
		return isTest(name) && path.Dir(name) == "." || strings.HasPrefix(name, "testdata/")
	})
	return copied, copied.moveImports(root)
}

// copyRule puts a rule at the top, and under it the packages of its bundle that it imports.
func copyRule(root, slot string) (files, error) {
	dir := path.Join(root, "rules", slot)
	copied := read(dir)
	if err := copied.moveImports(dir); err != nil {
		return copied, err
	}
	copied.addImported(root, maps.Clone(copied))
	return copied, copied.moveImports(root)
}

func (f files) addImported(root string, by files) {
	imports := regexp.MustCompile(`"` + regexp.QuoteMeta(path.Join(build.SourceModule, root)) + `/([^"]+)"`)
	for _, content := range by {
		for _, match := range imports.FindAllStringSubmatch(content, -1) {
			added := files{}
			for name, content := range read(path.Join(root, match[1])) {
				if name = path.Join(match[1], name); f[name] != content {
					added[name], f[name] = content, content
				}
			}
			f.addImported(root, added)
		}
	}
}

// moveImports makes the packages under a directory of the source the project's own.
func (f files) moveImports(dir string) error {
	for name, content := range f {
		if path.Ext(name) != ".go" {
			continue
		}
		moved := strings.ReplaceAll(content, `"`+path.Join(build.SourceModule, dir)+`/`, `"`+projectModule+`/`)
		sorted, err := format.Source([]byte(moved))
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		f[name] = string(sorted)
	}
	return nil
}

func (f files) rename(old, network string) {
	f["bundle.cue"] = strings.Replace(f["bundle.cue"], `"`+old+`"`, `"`+network+`"`, 1)
	f["README.md"] = strings.Replace(f["README.md"], "# "+old, "# "+network, 1)
}
