package sandbox

import (
	"context"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/skephost/skep/host/internal/sandbox/rewrite"
	"github.com/skephost/skep/host/internal/turns"
)

const (
	entryPrefix   = "module-"
	rewrittenFile = "rewritten.wasm"
	checksumFile  = "checksum"
	maxEntryAge   = 30 * 24 * time.Hour
	maxEntries    = 64 // of about 25 MB; every save under skep dev makes one
)

// A diskCache keeps a directory for each module, with its rewritten form, its
// native code and a checksum of both. An entry is built aside and renamed into
// place, so processes take turns only to save work. Any trouble with it costs
// only a compile.
//
// The checksum finds damage, not forgery: whoever can write here can run native
// code in the host, which is why the directory is private.
type diskCache struct{ dir string }

func openDiskCache(dir string) (*diskCache, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("create the compile cache: %w", err)
	}
	if err := os.Chmod(dir, 0o700); err != nil {
		return nil, fmt.Errorf("make the compile cache private: %w", err)
	}
	c := &diskCache{dir}
	c.prune()
	return c, nil
}

// compile gives the program for a module. A nil cache keeps nothing.
func (c *diskCache) compile(wasm []byte, memoryLimit, workers int) (*program, error) {
	var entry string
	if c != nil {
		entry = filepath.Join(c.dir, fmt.Sprintf("%s%x-%d-v%d-%s", entryPrefix, sha256.Sum256(wasm), memoryLimit>>20, MeterVersion, wazeroVersion()))
		if p, err := loadEntry(entry); err == nil {
			return p, nil
		}
		defer turns.Take(context.Background(), entry)()
		if p, err := loadEntry(entry); err == nil {
			return p, nil
		}
	}
	rewritten, err := rewrite.Rewrite(wasm, memoryLimit)
	if err != nil {
		return nil, err
	}
	if c != nil {
		if p, err := buildEntry(entry, rewritten, workers); err == nil {
			c.prune()
			return p, nil
		}
	}
	return newProgram(rewritten, "", workers)
}

// linkedWazero is for test binaries, which may list no dependencies. The Makefile gives
// it and wazero's own version to the linker, so that they share entries with the command.
var linkedWazero = "dev"

// wazeroVersion is part of an entry's name because another wazero would add its
// own native code to the entry, which would then look damaged.
var wazeroVersion = sync.OnceValue(func() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range info.Deps {
			if module.Path == "github.com/tetratelabs/wazero" {
				return module.Version
			}
		}
	}
	return linkedWazero
})

func loadEntry(entry string) (*program, error) {
	if err := verifyEntry(entry); err != nil {
		return nil, err
	}
	rewritten, err := os.ReadFile(filepath.Join(entry, rewrittenFile))
	if err != nil {
		return nil, err
	}
	_ = os.Chtimes(entry, time.Time{}, time.Now()) // at worst it is pruned early
	return newProgram(rewritten, entry, 1)
}

func buildEntry(entry string, rewritten []byte, workers int) (*program, error) {
	draft, err := os.MkdirTemp(filepath.Dir(entry), entryPrefix+"draft-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(draft)
	p, err := newProgram(rewritten, draft, workers)
	if err != nil {
		return nil, err
	}
	_ = publishEntry(draft, entry, rewritten) // the program is good even if it cannot be kept
	return p, nil
}

func publishEntry(draft, entry string, rewritten []byte) error {
	if err := os.WriteFile(filepath.Join(draft, rewrittenFile), rewritten, 0o600); err != nil {
		return err
	}
	sum, err := checksum(draft)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(draft, checksumFile), []byte(sum), 0o600); err != nil {
		return err
	}
	if verifyEntry(entry) == nil {
		return nil // another process was quicker
	}
	if err := os.RemoveAll(entry); err != nil {
		return err
	}
	return os.Rename(draft, entry)
}

func verifyEntry(entry string) error {
	want, err := os.ReadFile(filepath.Join(entry, checksumFile))
	if err != nil {
		return err
	}
	got, err := checksum(entry)
	if err == nil && got != string(want) {
		err = fmt.Errorf("%s is damaged", entry)
	}
	return err
}

// checksum lists the CRC, size and name of every other file of an entry.
// wazero's own check leaves out the offsets that it jumps to.
func checksum(entry string) (string, error) {
	var list strings.Builder
	files := os.DirFS(entry)
	err := fs.WalkDir(files, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || name == checksumFile {
			return err
		}
		f, err := files.Open(name)
		if err != nil {
			return err
		}
		defer f.Close()
		crc := crc32.New(crc32.MakeTable(crc32.Castagnoli))
		size, err := io.Copy(crc, f)
		fmt.Fprintf(&list, "%08x %d %s\n", crc.Sum32(), size, name)
		return err
	})
	return list.String(), err
}

// prune removes, as far as it can, the entries and drafts that are long unused, and all but the latest used.
func (c *diskCache) prune() {
	listed, _ := os.ReadDir(c.dir)
	var entries []fs.FileInfo
	for _, e := range listed {
		if info, err := e.Info(); err == nil && e.IsDir() && strings.HasPrefix(e.Name(), entryPrefix) {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for rank, entry := range entries {
		if rank >= maxEntries || time.Since(entry.ModTime()) > maxEntryAge {
			_ = os.RemoveAll(filepath.Join(c.dir, entry.Name()))
		}
	}
}
