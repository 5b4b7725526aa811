// Package privatefile writes files that only their owner may read.
package privatefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Write leaves either the whole content at path, synced, or what was there before.
func Write(path string, content []byte) error {
	return Stream(path, func(file io.Writer) error {
		_, err := file.Write(content)
		return err
	})
}

// Stream is [Write] for content that is made as it is written.
func Stream(path string, write func(io.Writer) error) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, ".partial-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	// The name is durable only once its directory is synced, which Windows neither needs nor allows.
	if directory, err := os.Open(dir); err == nil {
		defer directory.Close()
		_ = directory.Sync()
	}
	return nil
}

// CheckReplaces fails if path holds anything but an earlier file of some kind, which starts in one of these ways.
func CheckReplaces(path, kind string, starts ...string) error {
	if strings.HasPrefix(path, "-") {
		return fmt.Errorf("%s is a flag or stdout, where the name of a file is needed", path)
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	// A device, such as /dev/null, would be replaced and not written to.
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		start, err := io.ReadAll(io.LimitReader(file, 64))
		if err != nil || len(start) == 0 || slices.ContainsFunc(starts, func(s string) bool { return strings.HasPrefix(string(start), s) }) {
			return err
		}
	}
	return fmt.Errorf("%s exists and is not %s; name another file, or remove it", path, kind)
}
