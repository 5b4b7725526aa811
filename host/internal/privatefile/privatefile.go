// Package privatefile writes files that only their owner may read.
package privatefile

import (
	"errors"
	"os"
	"path/filepath"
)

// Write leaves either the whole content at path, synced, or what was there before.
func Write(path string, content []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, ".partial-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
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
