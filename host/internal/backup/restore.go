package backup

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/skephost/skep/host/internal/privatefile"
	"github.com/skephost/skep/host/internal/store"
)

// Restore fills a data directory that has no database. That appears last, and whole or not at all.
func Restore(from io.Reader, dataDir string, log *slog.Logger) (*Summary, error) {
	database := filepath.Join(dataDir, store.Directory)
	if _, err := os.Lstat(database); err == nil {
		return nil, fmt.Errorf("%s holds data, which a restore never replaces; name a new directory with --data", dataDir)
	}
	file := bufio.NewReader(from)
	if line, _ := file.ReadSlice('\n'); !strings.HasPrefix(string(line), kindName) {
		return nil, errors.New("this is not a file that skep backup has made")
	} else if string(line) != firstLine {
		return nil, fmt.Errorf("%.30q is a format that this skep does not read; use the one that made it, or a later one", strings.TrimSpace(string(line)))
	}
	decompressed, _ := zstd.NewReader(file, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(64<<20)) // the options are valid
	defer decompressed.Close()
	r, err := newReader(decompressed)
	if err != nil {
		return nil, err
	}
	if err := r.checkKeysIn(dataDir); err != nil {
		return nil, err
	}

	partial := database + ".partial"
	defer os.RemoveAll(partial)
	if err := errors.Join(os.RemoveAll(partial), os.MkdirAll(partial, 0o700)); err != nil {
		return nil, err
	}
	keys, err := r.fill(partial, log)
	for name, content := range keys {
		err = errors.Join(err, privatefile.Write(filepath.Join(dataDir, name), content))
	}
	if err != nil {
		return nil, err
	}
	return r.summary(slices.Sorted(maps.Keys(keys))), os.Rename(partial, database)
}

func (r *reader) checkKeysIn(dataDir string) error {
	for name, sum := range r.KeyFiles {
		if content, err := os.ReadFile(filepath.Join(dataDir, name)); err == nil && digest(content) != sum {
			return fmt.Errorf("%s has another %s than the backup, and a key is never overwritten; name a new directory with --data", dataDir, name)
		}
	}
	return nil
}

// fill returns the key files, unless it fails.
func (r *reader) fill(dir string, log *slog.Logger) (map[string][]byte, error) {
	db, err := store.Open(dir, log)
	if err != nil {
		return nil, err
	}
	keys := map[string][]byte{}
	err = db.Fill(func(yield func(string, []byte) bool) {
		for next := range r.records() {
			if next.Kind == keyFileRecord {
				keys[next.Key] = next.Value
			} else if !yield(next.Key, next.Value) {
				return
			}
		}
	})
	if err := errors.Join(r.err, err, db.Close()); err != nil {
		return nil, err
	}
	return keys, nil
}
