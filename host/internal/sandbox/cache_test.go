package sandbox

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"
)

// compileAndCall uses the cache as a new process would.
func compileAndCall(t *testing.T, cacheDir string) {
	t.Helper()
	loaded.Clear()
	m, err := newRuntime(t, cacheDir).Compile(calling("i32.const 0 call $read"+replying(0, 2)).assemble(), Options{MemoryMiB: 1})
	check(t, err)
	if got := succeed(t, start(t, m, ""), "hi").reply; got != "hi" {
		t.Errorf("got %q", got)
	}
	check(t, m.runtime.Close())
}

func onlyMatch(t *testing.T, pattern ...string) string {
	t.Helper()
	matches, err := filepath.Glob(filepath.Join(pattern...))
	if err != nil || len(matches) != 1 {
		t.Fatalf("%v matches %v: %v", pattern, matches, err)
	}
	return matches[0]
}

func stat(t *testing.T, name string) os.FileInfo {
	t.Helper()
	info, err := os.Stat(name)
	check(t, err)
	return info
}

func TestCacheIsPrivateAndReused(t *testing.T) {
	dir := t.TempDir()
	check(t, os.Chmod(dir, 0o755))
	compileAndCall(t, dir)
	if mode := stat(t, dir).Mode().Perm(); mode != 0o700 && runtime.GOOS != "windows" {
		t.Errorf("the mode is %v", mode)
	}
	before := stat(t, onlyMatch(t, dir, "*", rewrittenFile))
	compileAndCall(t, dir)
	if !os.SameFile(before, stat(t, onlyMatch(t, dir, "*", rewrittenFile))) {
		t.Error("the entry was built again")
	}
}

func TestDamagedCacheIsRebuilt(t *testing.T) {
	dir := t.TempDir()
	compileAndCall(t, dir)
	for _, pattern := range []string{rewrittenFile, checksumFile, "wazero-*/*"} {
		for _, damage := range []func(file string, content []byte) error{
			func(file string, _ []byte) error { return os.Remove(file) },
			func(file string, content []byte) error { return os.WriteFile(file, content[:len(content)/2], 0o600) },
			func(file string, content []byte) error {
				content[30] ^= 1
				return os.WriteFile(file, content, 0o600)
			},
		} {
			file := onlyMatch(t, dir, "*", pattern)
			content, err := os.ReadFile(file)
			check(t, err)
			check(t, damage(file, content))
			if verifyEntry(onlyMatch(t, dir, "*")) == nil {
				t.Errorf("damage to %s went unseen", pattern)
			}
			compileAndCall(t, dir)
			check(t, verifyEntry(onlyMatch(t, dir, "*")))
		}
	}
}

func TestCacheIsShared(t *testing.T) {
	dir := t.TempDir()
	var users sync.WaitGroup
	for range 6 {
		users.Go(func() { t.Run("user", func(t *testing.T) { compileAndCall(t, dir) }) })
	}
	users.Wait()
	compileAndCall(t, dir)
	check(t, verifyEntry(onlyMatch(t, dir, "*")))
}

func TestLoadedCodeIsSharedOnlyOnTheSameTerms(t *testing.T) {
	dir, wasm := t.TempDir(), calling("i32.const 0 call $read"+replying(0, 2)).assemble()
	compile := func(o Options) *Module {
		m, err := newRuntime(t, dir).Compile(wasm, o)
		check(t, err)
		return m
	}
	first, second := compile(Options{MemoryMiB: 1}), compile(Options{MemoryMiB: 1})
	if first.program != second.program {
		t.Error("the module was loaded twice")
	}
	for _, o := range []Options{{MemoryMiB: 2}, {MemoryMiB: 1, Prices: map[string]int64{"reply": 1}}} {
		if compile(o).program == first.program {
			t.Errorf("%+v made no difference", o)
		}
	}
	check(t, first.runtime.Close())
	loaded.Clear()
	if got := succeed(t, start(t, second, ""), "hi").reply; got != "hi" {
		t.Errorf("after the other runtime has closed, got %q", got)
	}
}

func TestCompileOutlivesItsCache(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "cache")
	r := newRuntime(t, dir)
	check(t, os.Remove(dir))
	if _, err := r.Compile(calling("").assemble(), Options{MemoryMiB: 1}); err != nil {
		t.Error(err)
	}
}

func TestUnusedEntriesArePruned(t *testing.T) {
	dir := t.TempDir()
	compileAndCall(t, dir)
	entry, other := onlyMatch(t, dir, "*"), filepath.Join(dir, "other")
	check(t, os.Mkdir(other, 0o700))
	for _, name := range []string{entry, other} {
		check(t, os.Chtimes(name, time.Time{}, time.Now().Add(-2*maxEntryAge)))
	}
	newRuntime(t, dir)
	if left := onlyMatch(t, dir, "*"); left != other {
		t.Errorf("%s is left", left)
	}
}

func TestOnlyTheLatestEntriesAreKept(t *testing.T) {
	dir := t.TempDir()
	newRuntime(t, dir)
	for age := range maxEntries + 5 {
		entry := filepath.Join(dir, fmt.Sprint(entryPrefix, age))
		check(t, os.Mkdir(entry, 0o700))
		check(t, os.Chtimes(entry, time.Time{}, time.Now().Add(-time.Duration(1+age)*time.Minute)))
	}
	compileAndCall(t, dir)
	left, err := os.ReadDir(dir)
	check(t, err)
	if _, err := os.Stat(filepath.Join(dir, fmt.Sprint(entryPrefix, maxEntries-2))); err != nil || len(left) != maxEntries {
		t.Errorf("%d entries are left, and the oldest that should be: %v", len(left), err)
	}
}
