package build

import (
	"context"
	"io/fs"
	"log/slog"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/skephost/skep"
)

// modulesOf returns the modules that provide the packages and all that they import.
func modulesOf(t *testing.T, dir string, packages ...string) []string {
	t.Helper()
	list := exec.Command("go", append([]string{"list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}"}, packages...)...)
	list.Dir = dir
	printed, err := list.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	return slices.Compact(slices.Sorted(strings.FieldsSeq(string(printed))))
}

func extracted(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := Extract(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func withoutModules(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	t.Setenv("GOMODCACHE", t.TempDir())
}

func TestBuildingSkepFetchesAllThatStockBundlesImport(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	fetched := modulesOf(t, ".", SourceModule)
	for _, module := range modulesOf(t, extracted(t), "./plugins/...") {
		if !slices.Contains(fetched, module) {
			t.Errorf("libraries.go must import a package of %s", module)
		}
	}
}

func TestPangleAndTheStarterNeedNoModules(t *testing.T) {
	withoutModules(t)
	if modules := modulesOf(t, extracted(t), "./plugins/pangle/...", "./"+skep.Starter+"/..."); len(modules) != 1 {
		t.Errorf("they need %q", modules)
	}
}

func TestMissingModulesAreNamed(t *testing.T) {
	withoutModules(t)
	_, err := Stock(context.Background(), "colony", t.TempDir(), slog.New(slog.DiscardHandler))
	for _, phrase := range []string{"could not be fetched", "golang.org/x/net v"} {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got %v, want %q", err, phrase)
		}
	}
}

func TestAPageInMarkdownCountsAsSource(t *testing.T) {
	withSkill := func(text string) fs.FS {
		return fstest.MapFS{"sdk-wasm/sdk.go": {}, "plugins/a/pages/skill.md": {Data: []byte(text)}}
	}
	if sourceDigest(withSkill("old"), "a") == sourceDigest(withSkill("new"), "a") {
		t.Error("a changed page would be served from the cache")
	}
}
